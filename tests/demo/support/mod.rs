//! The real binary's demo, in a folder of its own.

pub mod browser;
pub mod page;
pub mod setup;

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use reqwest::{Client, Method, RequestBuilder, Response, StatusCode};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::timeout;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// `None` once the child has been reaped, after which its id may be another's.
fn pid(child: &Child) -> Option<Pid> {
    Pid::from_raw(child.id()?.cast_signed())
}

pub fn demo_command(folder: &Path) -> Command {
    // `.ci/install-check` names another binary.
    let installed = std::env::var_os("INSTALLED_MANCALA");
    let mut command = Command::new(installed.unwrap_or(env!("CARGO_BIN_EXE_mancala").into()));
    command.arg("demo").current_dir(folder).env_clear().kill_on_drop(true).envs([
        ("MANCALA_TEST_SEED", "1"),
        ("MANCALA_LOG", "error"),
        ("MANCALA_MEMORY_MIB", "128"),
        ("MANCALA_CLICKS_PER_SECOND", "0"),
    ]);
    command
}

fn client() -> Client {
    Client::builder().no_proxy().timeout(PATIENCE).build().unwrap()
}

/// Starts a server, and gives what follows `prefix` in the line with which it announces itself.
async fn start_server(command: &mut Command, prefix: &str) -> (Child, String) {
    let spawned = command.stdout(Stdio::piped()).kill_on_drop(true).spawn();
    let mut child = spawned.unwrap_or_else(|error| panic!("{command:?} did not start: {error}"));
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    loop {
        let line = timeout(PATIENCE, lines.next_line()).await.unwrap().unwrap();
        if let Some(rest) = line.expect("the server announces itself").strip_prefix(prefix) {
            return (child, rest.to_owned());
        }
    }
}

pub struct Demo {
    process: Child,
    client: Client,
    pub port: u16,
}

impl Demo {
    pub async fn start(folder: &Path, port: u16) -> Demo {
        Demo::run(demo_command(folder).args(["--port", &port.to_string()])).await
    }

    pub async fn run(command: &mut Command) -> Demo {
        let (process, port) = start_server(command, "http://127.0.0.1:").await;
        Demo { process, client: client(), port: port.trim_end_matches('/').parse().unwrap() }
    }

    /// Gives the exit status, if the signal left it time to choose one.
    pub async fn stop(mut self, signal: i32) -> Option<i32> {
        kill_process(pid(&self.process).unwrap(), Signal::from_named_raw(signal).unwrap()).unwrap();
        timeout(PATIENCE, self.process.wait()).await.unwrap().unwrap().code()
    }

    pub fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, self.origin() + path)
    }

    pub async fn get(&self, path: &str) -> Response {
        self.request(Method::GET, path).send().await.unwrap()
    }

    pub async fn post(&self, path: &str, body: Value) -> Response {
        self.request(Method::POST, path).json(&body).send().await.unwrap()
    }

    pub async fn patch(&self, path: &str, body: Value) -> Response {
        self.request(Method::PATCH, path).json(&body).send().await.unwrap()
    }

    /// Gives the new person's handle.
    pub async fn add_person(&self, name: &str) -> String {
        let response = self.post("/people", json!({ "name": name })).await;
        assert_eq!(response.status(), StatusCode::CREATED);
        response.json::<Value>().await.unwrap()["handle"].as_str().unwrap().to_owned()
    }

    pub async fn change_person(&self, person: &str, change: Value) {
        assert_eq!(self.patch(&format!("/people/{person}"), change).await.status(), StatusCode::OK);
    }

    pub async fn setup(&self) -> Value {
        self.get("/setup").await.json().await.unwrap()
    }

    /// Waits for a revision other than `seen`.
    pub async fn news(&self, person: &str, seen: u64) -> Value {
        self.get(&format!("/as/{person}/news?seen={seen}")).await.json().await.unwrap()
    }

    pub async fn messages(&self, person: &str) -> Vec<Value> {
        self.news(person, 0).await["changed"].as_array().unwrap().clone()
    }

    /// Follows the news as the page does, until the person's messages are as wanted.
    pub async fn until(&self, person: &str, wanted: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        let start = Instant::now();
        loop {
            let news = self.news(person, 0).await;
            let messages = news["changed"].as_array().unwrap();
            if wanted(messages) {
                return messages.clone();
            }
            assert!(start.elapsed() < PATIENCE, "it never came: {news}");
            self.news(person, news["revision"].as_u64().unwrap()).await;
        }
    }

    /// Gives the newest message afterwards.
    pub async fn type_in(&self, person: &str, line: &str) -> Value {
        self.send(person, json!({ "line": line })).await
    }

    pub async fn type_in_channel(&self, person: &str, channel: u64, line: &str) -> Value {
        self.send(person, json!({ "line": line, "channel": channel })).await
    }

    async fn send(&self, person: &str, command: Value) -> Value {
        let response = self.post(&format!("/as/{person}/commands"), command).await;
        assert_eq!(response.status(), StatusCode::NO_CONTENT, "{:?}", response.text().await);
        self.messages(person).await.pop().unwrap()
    }

    /// Presses the enabled button whose label starts with `label`, and gives the newest message.
    pub async fn press(&self, person: &str, message: &Value, label: &str) -> Value {
        let rows = message["content"]["rows"].as_array().unwrap();
        let button = rows
            .iter()
            .flat_map(|row| row["buttons"].as_array().unwrap())
            .filter(|button| button["enabled"] == true)
            .find(|button| button["label"].as_str().unwrap().starts_with(label))
            .unwrap_or_else(|| panic!("no {label} in {message}"));
        let path = format!("/as/{person}/messages/{}", message["id"]);
        let response = self.post(&path, json!({ "id": button["id"] })).await;
        assert_eq!(response.status(), StatusCode::NO_CONTENT);
        self.messages(person).await.pop().unwrap()
    }

    /// Sows the mover's first pit that can be sown, and gives the board afterwards.
    pub async fn sow(&self, board: &Value) -> Value {
        let (mover, _) = mover_and_waiter(text(board)).unwrap();
        let rows = board["content"]["rows"].as_array().unwrap();
        let pit = (rows.iter().flat_map(|row| row["buttons"].as_array().unwrap()))
            .filter(|button| button["enabled"] == true)
            .find_map(|button| button["label"].as_str().filter(|label| label.contains('·')));
        self.press(mover, board, pit.unwrap()).await;
        self.messages(mover).await.into_iter().find(|it| it["id"] == board["id"]).unwrap()
    }

    pub async fn dismiss(&self, person: &str, message: &Value) -> StatusCode {
        let path = format!("/as/{person}/messages/{}", message["id"]);
        self.request(Method::DELETE, &path).send().await.unwrap().status()
    }

    pub async fn file(&self, person: &str, message: &Value) -> Response {
        self.get(&format!("/as/{person}/files/{}", message["revision"])).await
    }
}

pub fn text(message: &Value) -> &str {
    message["content"]["text"].as_str().unwrap()
}

/// The player whose turn a board's text announces, then the other.
pub fn mover_and_waiter(text: &str) -> Option<(&'static str, &'static str)> {
    [("Amara", "Theo"), ("Theo", "Amara")]
        .into_iter()
        .find(|(mover, _)| text.contains(&format!("{mover}'s turn")))
}
