mod coaching;
mod files;
mod proofs;
mod support;
