//! The commands that need no Discord, as scripts use them.

#[path = "cli/review.rs"]
mod review;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

/// North loses by 6, with the only move that it has.
const FORCED: &str = "0,0,0,0,0,2/25/1,0,0,0,0,0/20/north";
const FINISHED: &str = "0,0,0,0,0,0/21/0,0,0,0,0,0/27/over";
/// The start under `quick`, which South wins by 10.
const QUICK: &str = "2,2,2,2,2,2/0/2,2,2,2,2,2/0/south";

fn start(folder: &Path, arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    command.args(arguments.split(' ')).current_dir(folder).env_clear();
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn mancala_reading(folder: &Path, arguments: &str, input: &[u8]) -> (i32, String, String) {
    let mut child = start(folder, arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn mancala(folder: &Path, arguments: &str) -> (i32, String, String) {
    mancala_reading(folder, arguments, b"")
}

/// What `solve --json` prints, an object a line.
fn solutions(folder: &Path, arguments: &str, input: &[u8]) -> Vec<Value> {
    let (status, stdout, stderr) =
        mancala_reading(folder, &format!("solve --json {arguments}"), input);
    assert_eq!((status, stderr.as_str()), (0, ""));
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn sow_prints_the_position_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, position) in [
        ("sow C", "4,4,0,5,5,5/1/4,4,4,4,4,4/0/south"),
        ("sow c, f", "4,4,0,5,5,0/2/4,4,5,5,5,5/0/north"),
        ("sow `1. ｃ–f…`", "4,4,0,5,5,0/2/4,4,5,5,5,5/0/north"),
        ("sow 4,4,0,5,5,5/1/4,4,4,4,4,4/0/south 6", "4,4,0,5,5,0/2/4,4,5,5,5,5/0/north"),
        ("sow --from “4,4,0,5,5,5/1/4,4,4,4,4,4/0/South” F", "4,4,0,5,5,0/2/4,4,5,5,5,5/0/north"),
        ("sow --rules young C", "4,4,0,5,5,5/1/4,4,4,4,4,4/0/north"),
        ("sow --rules oware Ff", "5,5,5,5,4,0/0/0,4,5,5,5,5/0/south"),
        ("sow --rules congkak G", "8,8,8,8,8,8,0/1/7,7,7,7,7,7,7/0/south"),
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
        ("sow --rules bao A", 2, "'bao' is not a rule set"),
        ("sow --rules oware --stones 3 A", 2, "it has no overrides"),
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

#[test]
fn solve_prints_the_board_and_the_margin_of_each_move() {
    let folder = tempfile::tempdir().unwrap();
    let page = [
        "            A  B  C  D  E  F",
        "North [20]  1  0  0  0  0  0",
        "            0  0  0  0  0  2 [25] South",
        "",
        "North to move. Final margin after each move:",
        "  A   -6",
        "Best: A. Proven result: South wins by 6.\n",
    ];
    let wanted = (0, page.join("\n"), String::new());
    assert_eq!(mancala(folder.path(), &format!("solve {FORCED}")), wanted);
    assert_eq!(mancala_reading(folder.path(), "solve -", FORCED.as_bytes()), wanted);
}

#[test]
fn solve_gives_every_json_field() {
    let folder = tempfile::tempdir().unwrap();
    // E captures 5 and wins by 2. After A, North sows that pit first.
    let choice = "1,0,0,0,1,0/19/0,0,0,0,0,4/23/south";
    let input = [choice, FORCED, FINISHED].join("\n");
    let mut found = solutions(folder.path(), "--threads 1 -", input.as_bytes());
    for (solution, is_searched) in found.iter_mut().zip([true, true, false]) {
        let fields = solution.as_object_mut().unwrap();
        assert!((0.0..60.0).contains(&fields.remove("seconds").unwrap().as_f64().unwrap()));
        assert_eq!(fields.remove("nodes").unwrap().as_u64().unwrap() > 0, is_searched);
    }
    let wanted = [
        json!({ "margin": 2, "exact": true, "best": "E" }),
        json!({ "margin": -6, "exact": true, "best": "A" }),
        json!({ "margin": -6, "exact": true, "best": null }),
    ];
    assert_eq!(found, wanted);
}

#[test]
fn the_opening_comes_from_the_book_unless_that_is_turned_off() {
    let folder = tempfile::tempdir().unwrap();
    let booked = &solutions(folder.path(), "--threads 1 --seconds 1", b"")[0];
    assert_eq!([&booked["margin"], &booked["nodes"]], [10, 0]);
    assert_eq!((&booked["exact"], &booked["best"]), (&json!(true), &json!("C")));

    let searched = &solutions(folder.path(), "--threads 1 --seconds 1 --no-book", b"")[0];
    assert!(searched["nodes"].as_u64().unwrap() > 0, "{searched}");
}

#[test]
fn a_position_that_outlasts_the_time_limit_is_marked_as_an_estimate() {
    let folder = tempfile::tempdir().unwrap();
    let found = &solutions(folder.path(), "--threads 1 --seconds 1 --rules young,stones=6", b"")[0];
    assert!(found["exact"] == false && found["best"].is_string(), "{found}");
    assert!(found["seconds"].as_f64().unwrap() >= 1.0, "{found}");
}

#[test]
fn solve_takes_moves_in_place_of_a_position_in_every_game() {
    let folder = tempfile::tempdir().unwrap();
    for rules in ["quick", "avalanche,stones=2", "congkak,pits=5,stones=3"] {
        let (_, position, _) = mancala(folder.path(), &format!("sow --rules {rules} 1-1"));
        let input = format!("{position}1-1\n1, 1\n");
        let mut found = solutions(folder.path(), &format!("--rules {rules} -"), input.as_bytes());
        found.extend(solutions(folder.path(), &format!("--rules {rules} 1 1"), b""));
        assert_eq!(found.len(), 4);
        for solution in &found {
            assert_eq!(
                [&solution["margin"], &solution["exact"]],
                [&found[0]["margin"], &json!(true)]
            );
        }
        // What the first line taught the hash is still there for the second. The other games
        // search in slices of time, so their counts depend on the machine's load.
        if rules == "quick" {
            assert!(found[1]["nodes"].as_u64() < found[0]["nodes"].as_u64());
        }
    }
}

#[test]
fn solve_takes_moves_in_every_form_as_an_argument_and_on_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let forms = ["EF", "e–f", "5-6", "`1. Ｅ F…`", "“E, F”.", &format!("{QUICK} E → F")];
    let input = forms.join("\n");
    let mut found = solutions(folder.path(), "--rules quick -", input.as_bytes());
    for form in forms {
        found.extend(solutions(folder.path(), &format!("--rules quick {form}"), b""));
    }
    let (_, position, _) = mancala(folder.path(), "sow --rules quick EF");
    let wanted = &solutions(folder.path(), "--rules quick -", position.as_bytes())[0]["margin"];
    assert_eq!(found.iter().map(|it| &it["margin"]).collect::<Vec<_>>(), [wanted; 12]);
}

#[test]
fn solve_prints_the_seven_pits_of_congkak_and_counts_a_pass_as_the_movers_turn() {
    let folder = tempfile::tempdir().unwrap();
    let page = [
        "            A  B  C  D  E  F  G",
        "North [48]  0  0  0  0  0  0  0",
        "            0  0  0  0  0  0  2 [48] South",
        "",
        "South to move. Final margin after each move:",
        "  G   +2",
        "Best: G. Proven result: South wins by 2.\n",
    ];
    let arguments = "solve --rules congkak 0,0,0,0,0,0,2/48/0,0,0,0,0,0,0/48/south";
    assert_eq!(mancala(folder.path(), arguments), (0, page.join("\n"), String::new()));
}

#[test]
fn a_fraction_of_a_second_gives_an_estimate_of_a_deep_relay_game() {
    let folder = tempfile::tempdir().unwrap();
    let found = &solutions(folder.path(), "--seconds 0.05 --rules avalanche,stones=6", b"")[0];
    assert!(found["exact"] == false && found["best"].is_string(), "{found}");
    assert!(found["seconds"].as_f64().unwrap() >= 0.05, "{found}");
}

#[test]
fn solve_draws_a_fair_start_and_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let (status, stdout, stderr) =
        mancala(folder.path(), "solve --json --rules quick,start=shuffled");
    let found: Value = serde_json::from_str(&stdout).unwrap();
    assert!(status == 0 && found["margin"].as_i64().unwrap().abs() <= 2, "{stderr} {found}");
    assert!(stderr.starts_with("The shuffled start is "), "{stderr}");
}

#[test]
fn the_engines_commands_refuse_what_they_cannot_do_and_say_what_they_can() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, remedy) in [
        ("solve --seconds 0", "write a number above 0"),
        ("solve --seconds=-1", "write a number above 0"),
        ("solve --seconds NaN", "write a number above 0"),
        ("solve --seconds 1e300", "write a number above 0"),
        ("solve --rules kalah,start=shuffled C", "give the position"),
        ("solve ...", "is not a position"),
        ("solve --rules avalanche G", "'G' is not a move"),
        ("trial master --rules congkak", "measure congkak with 'trial levels'"),
    ] {
        let (status, stdout, stderr) = mancala(folder.path(), arguments);
        assert_eq!((status, stdout.as_str()), (2, ""), "{arguments}");
        assert!(stderr.contains(remedy), "{arguments}: {stderr}");
    }
    let said = "congkak keeps no tables on disk: nothing to build\n".to_owned();
    assert_eq!(mancala(folder.path(), "tables build --rules congkak"), (0, said, String::new()));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn trials_play_a_relay_game() {
    let folder = tempfile::tempdir().unwrap();
    let trial = |subject| {
        let arguments = format!("trial {subject} --games 2 --rules congkak,pits=5,stones=2");
        let (status, stdout, stderr) = mancala(folder.path(), &arguments);
        assert_eq!((status, stderr.as_str()), (0, ""));
        stdout
    };
    let levels = trial("levels");
    let lines: Vec<_> = levels.lines().flat_map(|line| line.split(':').next()).collect();
    assert_eq!(lines[3..], ["master against hard", "slowest move"]);
    assert!(trial("reviews").contains(", 0 of "));
    let analysis = trial("analysis");
    assert!(analysis.contains("% proven within 1 s, median "), "{analysis}");
    assert!(analysis.ends_with(", 0 left as estimates\n"), "{analysis}");
}

#[test]
fn solve_reads_standard_input_as_people_save_it() {
    let folder = tempfile::tempdir().unwrap();
    let plain = format!("{QUICK}\n\n  {FORCED} \n");
    let windows = format!("\u{FEFF}{}", plain.replace('\n', "\r\n"));
    for (name, input) in [
        ("plain", plain.clone().into_bytes()),
        ("no last newline", plain.trim_end().into()),
        ("CRLF", plain.replace('\n', "\r\n").into()),
        ("CR", plain.replace('\n', "\r").into()),
        ("byte order mark", windows.clone().into()),
        ("joined files", format!("\u{FEFF}{QUICK}\r\n\u{FEFF}{FORCED}\r\n").into()),
        ("UTF-16LE", utf16(&windows, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&windows, u16::to_be_bytes)),
    ] {
        let found = solutions(folder.path(), "--threads 1 -", &input);
        assert_eq!(found.iter().map(|it| &it["margin"]).collect::<Vec<_>>(), [10, -6], "{name}");
    }
    assert!(solutions(folder.path(), "-", b"").is_empty());
}

#[test]
fn solve_answers_each_line_before_the_next_arrives() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = start(folder.path(), "solve --json -");
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (report, answers) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| report.send(line))
    });
    for position in [FORCED, FINISHED] {
        writeln!(input, "{position}").unwrap();
        assert!(answers.recv_timeout(Duration::from_secs(60)).unwrap().contains("\"margin\":-6"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn solve_stops_at_a_bad_line_and_names_it() {
    let folder = tempfile::tempdir().unwrap();
    for (line, cause) in [
        (b"4,4,4".to_vec(), "line 3: '4,4,4' is not a position"),
        (b"CC".to_vec(), "line 3: move 2 (C) cannot be played"),
        (b"3,3,3,3,3/0/3,3,3,3,3/0/south".to_vec(), "line 3: the position has 5 pits"),
        ([QUICK.as_bytes(), b"\xA0"].concat(), "line 3 is not UTF-8 text: save"),
        (utf16(QUICK, u16::to_le_bytes), "line 3 is not UTF-8 text: save"),
        (vec![b'4'; 20_000], "line 3 is too long"),
    ] {
        let input = [FORCED.as_bytes(), b"", &line, FORCED.as_bytes()].join(&b'\n');
        let (status, stdout, stderr) = mancala_reading(folder.path(), "solve --json -", &input);
        assert_eq!((status, stdout.lines().count()), (2, 1), "{cause}");
        assert!(stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn tables_build_fills_the_cache_mends_it_and_shortens_a_proof() {
    let folder = tempfile::tempdir().unwrap();
    let rules = "--rules chakot --stones 2 --threads 1";
    let build = || {
        let (status, stdout, stderr) = mancala(folder.path(), &format!("tables build {rules}"));
        assert_eq!((status, stderr.as_str()), (0, ""));
        let start = "chakot,stones=2: endings of up to 10 stones are in mancala-cache (";
        assert!(stdout.starts_with(start), "{stdout}");
    };
    build();
    let cache = folder.path().join("mancala-cache");
    assert_eq!(cache.read_dir().unwrap().count(), (2..=10).count());

    let largest = cache.join("endgame-5-extra-opposite-only-10.table");
    let sound = fs::read(&largest).unwrap();
    fs::write(&largest, &sound[..sound.len() / 2]).unwrap();
    build();
    assert!(fs::read(&largest).unwrap() == sound);

    // No move leaves more than 10 stones, so each search looks at the first position alone.
    let ending = format!("{rules} 1,1,1,1,1/5/1,1,1,1,1/5/south");
    let with_tables = &solutions(folder.path(), &ending, b"")[0];
    let without = &solutions(tempfile::tempdir().unwrap().path(), &ending, b"")[0];
    assert_eq!(with_tables["margin"], without["margin"]);
    assert!(with_tables["nodes"].as_u64() < without["nodes"].as_u64(), "{with_tables} {without}");
}

#[test]
fn tables_build_says_when_it_cannot_keep_the_tables() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mancala-cache"), "a file").unwrap();
    let (status, stdout, stderr) = mancala(folder.path(), "tables build --stones 1");
    assert_eq!((status, stdout.as_str()), (1, ""));
    assert!(stderr.contains("could not keep the tables in mancala-cache"), "{stderr}");
}

#[test]
fn a_setting_that_does_not_decode_is_refused_and_read_once_it_is_saved_as_unicode() {
    let folder = tempfile::tempdir().unwrap();
    let build_with = |file: &[u8]| {
        fs::write(folder.path().join(".env"), file).unwrap();
        mancala(folder.path(), "tables build --pits 4 --stones 1")
    };
    let (status, _, stderr) = build_with(b"MANCALA_CACHE_DIR=caf\xE9\n");
    assert_eq!(status, 2);
    assert!(
        stderr.contains("MANCALA_CACHE_DIR must be UTF-8 text: save .env as UTF-8"),
        "{stderr}"
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);

    let line = "\u{FEFF}MANCALA_CACHE_DIR=café\r\n";
    for file in [[line.as_bytes(), b"# caf\xE9"].concat(), utf16(line, u16::to_le_bytes)] {
        let (status, stdout, _) = build_with(&file);
        assert!(status == 0 && stdout.contains(" are in café ("), "{stdout}");
    }

    let (status, _, stderr) = build_with(b"MANCALA_CACHE_DIR=cache\nDATABASE_URL=sqlite:caf\xE9\n");
    assert_eq!(status, 0, "a setting that the command does not use stopped it: {stderr}");
}
