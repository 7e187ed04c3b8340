mod coaching;
mod files;
mod ordering;
mod proofs;
mod support;
