//! Both folders are compiled into the binary by macros, which Cargo cannot see through.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
}
