//! The `mancala` binary.

fn main() -> std::process::ExitCode {
    mancala_bot::run_binary()
}
