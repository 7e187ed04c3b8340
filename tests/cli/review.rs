//! `mancala review`.

use serde_json::{Value, json};

use crate::mancala;

/// E captures 5 and wins by 2. After A, North sows that pit first.
const CHOICE: &str = "1,0,0,0,1,0/19/0,0,0,0,0,4/23/south";

fn review(arguments: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let (status, stdout, stderr) = mancala(folder.path(), &format!("review --json {arguments}"));
    assert_eq!((status, stderr.as_str(), stdout.lines().count()), (0, "", 1), "{arguments}");
    serde_json::from_str(&stdout).unwrap()
}

#[test]
fn the_page_has_each_move_the_accuracies_and_the_turning_points() {
    let folder = tempfile::tempdir().unwrap();
    let page = [
        "Move  Side   Pit  Margin  Best  Cost",
        "   1  South    A      -6     E     8",
        "   2  North    F      +6     F     0",
        "",
        "The game stops at 0,0,0,0,1,0/20/0,0,1,1,1,0/24/south. Proven result: North wins by 6.",
        "Accuracy: South 15%, North had no choices.",
        "",
        "Turning points:",
        "  Move 1: South played A. E was better by 8. This decided the result.",
        "    E would have captured 5 stones.\n",
    ];
    for arguments in [format!("review --from {CHOICE} AF"), format!("review {CHOICE} a, f")] {
        assert_eq!(mancala(folder.path(), &arguments), (0, page.join("\n"), String::new()));
    }
}

#[test]
fn the_json_form_has_every_field() {
    let wanted = json!({
        "rules": "traditional",
        "start": CHOICE,
        "position": "0,0,0,0,1,0/20/0,0,1,1,1,0/24/south",
        "over": false,
        "south_margin": -6,
        "exact": true,
        "accuracy": { "south": 15, "north": null },
        "moves": [
            {
                "number": 1, "side": "south", "pit": "A",
                "margin": -6, "best": "E", "cost": 8, "exact": true,
            },
            {
                "number": 2, "side": "north", "pit": "F",
                "margin": 6, "best": "F", "cost": 0, "exact": true,
            },
        ],
        "turning_points": [{
            "number": 1, "side": "south", "pit": "A",
            "margin": -6, "best": "E", "cost": 8, "exact": true, "decided": true,
            "refutation": {
                "text": "E would have captured 5 stones.",
                "line": "AFE", "best_line": "E", "exact": true,
            },
        }],
    });
    assert_eq!(review(&format!("--from {CHOICE} AF")), wanted);
}

#[test]
fn a_whole_game_of_each_family_ends_with_its_real_margin() {
    for arguments in [
        "--rules quick BEECDFEAADBBFEFFAAECCDDB",
        "--rules oware --from 0,0,0,0,1,1/23/0,0,0,0,1,1/21/south EEF",
        "--rules avalanche,pits=4,stones=2 ACBDCCDCCADBADBACCB",
        "--rules congkak,pits=5,stones=1 AECBECBDAE",
    ] {
        let found = review(arguments);
        assert_eq!([&found["over"], &found["exact"]], [true, true], "{arguments}");
        let parts: Vec<&str> = found["position"].as_str().unwrap().split('/').collect();
        let lead = parts[1].parse::<i64>().unwrap() - parts[3].parse::<i64>().unwrap();
        assert_eq!(found["south_margin"], lead);
        // Each cost is what its move takes from the margin that the move before left.
        let for_south = |it: &Value, field| {
            it[field].as_i64().unwrap() * if it["side"] == "south" { 1 } else { -1 }
        };
        for pair in found["moves"].as_array().unwrap().windows(2) {
            let before = for_south(&pair[1], "margin") + for_south(&pair[1], "cost");
            assert_eq!(for_south(&pair[0], "margin"), before, "{arguments}: {pair:?}");
        }
    }
}

#[test]
fn what_is_too_deep_to_prove_is_marked() {
    let folder = tempfile::tempdir().unwrap();
    let (status, stdout, _) = mancala(folder.path(), "review --rules oware Ff");
    assert_eq!((status, stdout.matches("  (estimate)\n").count()), (0, 2), "{stdout}");
    assert!(stdout.contains("Estimated result: ") && stdout.contains("South about "), "{stdout}");
}

#[test]
fn a_game_that_cannot_be_reviewed_is_status_2_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        ("review", "<MOVES>"),
        ("review -", "there are no moves to review"),
        ("review CCX", "move 2 (C) cannot be played"),
        ("review --from CF E", "'CF' is not a position"),
        ("review --rules kalah,start=shuffled C", "give the position"),
    ] {
        let (status, stdout, stderr) = mancala(folder.path(), arguments);
        assert_eq!((status, stdout.as_str()), (2, ""), "{arguments}");
        assert!(stderr.contains(cause), "{arguments}: {stderr}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
