//! Where the tests start from.

use serde_json::Value;
use tempfile::TempDir;

use super::{Demo, demo_command};

pub async fn fresh() -> (TempDir, Demo) {
    let folder = TempDir::new().unwrap();
    let demo = Demo::start(folder.path(), 0).await;
    (folder, demo)
}

pub async fn fresh_with_a_clock() -> (TempDir, Demo) {
    let folder = TempDir::new().unwrap();
    let mut command = demo_command(folder.path());
    let demo =
        Demo::run(command.args(["--port", "0"]).env("MANCALA_TEST_CLOCK_FILE", "skip")).await;
    (folder, demo)
}

pub fn skip_to_the_reminder(folder: &TempDir) {
    std::fs::write(folder.path().join("skip"), (70 * 3600).to_string()).unwrap();
}

/// Gives the board, which is alone in the chat: with reminders off, Amara is not told that it has begun.
pub async fn begin_game(demo: &Demo) -> Value {
    let set_reminders = async |label| {
        let preferences = demo.type_in("Amara", "/mancala preferences").await;
        demo.press("Amara", &preferences, label).await;
        demo.dismiss("Amara", &preferences).await;
    };
    set_reminders("Turn reminders off").await;
    let challenge = demo.type_in("Amara", "/mancala challenge opponent:@Theo").await;
    let board = demo.press("Theo", &challenge, "Accept").await;
    set_reminders("Turn reminders on").await;
    board
}
