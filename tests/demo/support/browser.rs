//! Headless Chromium, driven over WebDriver.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use reqwest::Client;
use rustix::process::{Signal, geteuid, kill_process_group};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::{PATIENCE, client, pid, start_server};

pub const ENTER: char = '\u{E007}';
pub const ESCAPE: char = '\u{E00C}';
pub const TAB: char = '\u{E004}';
pub const DOWN: char = '\u{E015}';

const ELEMENT_KEY: &str = "element-6066-11e4-a52e-4f735466cecf";
const FLAGS: [&str; 7] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub struct Browser {
    driver: Child,
    client: Client,
    /// The address to which a command's path is added.
    base: String,
    _profile: TempDir,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub x: f64,
    pub y: f64,
}

/// Places are the same to within the browser's rounding.
impl PartialEq for Place {
    fn eq(&self, other: &Place) -> bool {
        (self.x - other.x).hypot(self.y - other.y) < 1.0
    }
}

/// JavaScript for the last element that matches `selector` and shows `text`.
pub fn last(selector: &str, text: &str) -> String {
    format!(
        "[...document.querySelectorAll({selector:?})].findLast(e => e.checkVisibility() && e.innerText.includes({text:?}))"
    )
}

fn on_path(program: &str) -> PathBuf {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .map(|folder| folder.join(program))
        .find(|path| path.is_file())
        .unwrap_or_else(|| panic!("{program} is not on PATH: install chromium and chromium-driver"))
}

impl Browser {
    pub async fn open(address: &str) -> Browser {
        let profile = TempDir::new().unwrap();
        let mut command = Command::new(on_path("chromedriver"));
        command.arg("--port=0").env("TMPDIR", profile.path()).process_group(0);
        let (driver, port) =
            start_server(&mut command, "ChromeDriver was started successfully on port ").await;
        let base = format!("http://127.0.0.1:{}/session", port.trim_end_matches('.'));
        let mut browser = Browser { driver, client: client(), base, _profile: profile };
        let is_root = geteuid().is_root();
        let flags: Vec<&str> = FLAGS.into_iter().chain(is_root.then_some("--no-sandbox")).collect();
        let wanted = json!({
            "goog:chromeOptions": { "binary": on_path("chromium"), "args": flags },
            "goog:loggingPrefs": { "browser": "SEVERE" },
        });
        let session = browser.call("", json!({ "capabilities": { "alwaysMatch": wanted } })).await;
        browser.base += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser.call("/url", json!({ "url": address })).await;
        browser
    }

    async fn call(&self, path: &str, body: Value) -> Value {
        let request = self.client.post(format!("{}{path}", self.base)).json(&body);
        let response = request.send().await.unwrap();
        let status = response.status();
        let mut answer: Value = response.json().await.unwrap();
        assert!(status.is_success(), "{path} {body}: {answer}");
        answer["value"].take()
    }

    pub async fn resize(&self, width: u32, height: u32) {
        let size =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", size).await;
    }

    pub async fn devtools(&self, command: &str, parameters: Value) {
        self.call("/goog/cdp/execute", json!({ "cmd": command, "params": parameters })).await;
    }

    pub async fn reload(&self) {
        self.call("/refresh", json!({})).await;
    }

    pub async fn evaluate(&self, expression: &str) -> Value {
        let script = format!("return {expression}");
        self.call("/execute/sync", json!({ "script": script, "args": [] })).await
    }

    /// Waits until a JavaScript expression is neither false nor null, and gives its value.
    pub async fn until(&self, expression: &str) -> Value {
        let start = Instant::now();
        loop {
            let value = self.evaluate(expression).await;
            if !value.is_null() && value != false {
                return value;
            }
            if start.elapsed() > PATIENCE {
                panic!(
                    "never true: {expression}\n{}",
                    self.evaluate("document.body.innerText").await
                );
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    /// Waits for the last element that matches `selector` and shows `text`.
    pub async fn find(&self, selector: &str, text: &str) {
        self.until(&last(selector, text)).await;
    }

    pub async fn click(&self, selector: &str, text: &str) {
        let element = self.until(&last(selector, text)).await;
        let id = element[ELEMENT_KEY].as_str().unwrap();
        self.call(&format!("/element/{id}/click"), json!({})).await;
    }

    /// The middle of an element, in pixels of the window.
    pub async fn place(&self, selector: &str, text: &str) -> Place {
        let sides = self.until(&format!("{}?.getBoundingClientRect()", last(selector, text))).await;
        let middle =
            |a: &str, b: &str| sides[a].as_f64().unwrap().midpoint(sides[b].as_f64().unwrap());
        Place { x: middle("left", "right"), y: middle("top", "bottom") }
    }

    pub async fn point_at(&self, Place { x, y }: Place) {
        let event = json!({ "type": "mouseMoved", "x": x, "y": y });
        self.devtools("Input.dispatchMouseEvent", event).await;
    }

    /// Clicks whatever is there. A `count` of 2 makes it the second half of a double click.
    pub async fn click_at(&self, Place { x, y }: Place, count: u8) {
        for kind in ["mousePressed", "mouseReleased"] {
            let event =
                json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": count });
            self.devtools("Input.dispatchMouseEvent", event).await;
        }
    }

    /// Presses keys wherever the focus is.
    pub async fn keys(&self, keys: &str) {
        let strokes = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        let keyboard =
            json!({ "type": "key", "id": "keys", "actions": strokes.collect::<Vec<_>>() });
        self.call("/actions", json!({ "actions": [keyboard] })).await;
    }

    /// Script errors, failed loads and breaches of the content security policy since the last call.
    pub async fn errors(&self) -> Value {
        self.call("/se/log", json!({ "type": "browser" })).await
    }
}

impl Drop for Browser {
    /// Ends the driver's whole process group, so that a failed test leaves no browser behind.
    fn drop(&mut self) {
        if let Some(group) = pid(&self.driver) {
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}
