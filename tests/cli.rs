//! `mancala sow` and `mancala render`, as scripts use them.

use std::path::Path;
use std::process::Command;

/// The exit status, standard output and standard error.
fn mancala(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    let output =
        command.args(arguments.split(' ')).current_dir(folder).env_clear().output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn sow_prints_the_position_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, position) in [
        ("sow C", "4,4,0,5,5,5/1/4,4,4,4,4,4/0/south"),
        ("sow c, f", "4,4,0,5,5,0/2/4,4,5,5,5,5/0/north"),
        ("sow --rules young C", "4,4,0,5,5,5/1/4,4,4,4,4,4/0/north"),
        ("sow --rules young --extra-turn yes --pits 4 A", "0,5,5,5/1/4,4,4,4/0/south"),
        ("sow --rules young,extra-turn=yes,pits=4 A", "0,5,5,5/1/4,4,4,4/0/south"),
        ("sow --from 0,0,0,0,0,1/20/1,0,0,0,0,2/24/south F", "0,0,0,0,0,0/21/0,0,0,0,0,0/27/over"),
    ] {
        assert_eq!(mancala(folder.path(), arguments), (0, format!("{position}\n"), String::new()));
    }
}

#[test]
fn render_chooses_the_kind_by_the_files_ending() {
    let folder = tempfile::tempdir().unwrap();
    for (file, magic) in [("b.png", &b"\x89PNG"[..]), ("b.GIF", b"GIF89a"), ("b.pdf", b"%PDF")] {
        assert_eq!(mancala(folder.path(), &format!("render --rules chakot CE --out {file}")).0, 0);
        assert!(std::fs::read(folder.path().join(file)).unwrap().starts_with(magic));
    }
}

#[test]
fn bad_input_is_status_2_and_a_failure_status_1_each_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, status, cause) in [
        ("sow CC", 2, "move 2 (C) cannot be played"),
        ("sow CX", 2, "'X' is not a move"),
        ("sow --rules oware A", 2, "'oware' is not a rule set"),
        ("sow --stones 7 A", 2, "from 1 to 6"),
        ("sow --rules chakot F", 2, "no pit F"),
        ("sow --from 3,3,3,3,3/0/3,3,3,3,3/0/south A", 2, "5 pits a side but the rules have 6"),
        ("render --out b.bmp", 2, "end the name in .png, .webp or .jpg for a board, .gif for"),
        ("render --out png", 2, "end the name in .png"),
        ("render --out nowhere/b.png", 1, "check that its folder exists"),
    ] {
        let (found, stdout, stderr) = mancala(folder.path(), arguments);
        assert_eq!((found, stdout.as_str()), (status, ""), "{arguments}");
        assert!(stderr.contains(cause), "{arguments}: {stderr}");
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}
