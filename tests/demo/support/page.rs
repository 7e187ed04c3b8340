//! What the tests ask of the demo's page in particular.

use serde_json::Value;

use super::Demo;
use super::browser::{Browser, ENTER, TAB, last};

pub const PHONE: (u32, u32) = (360, 640);
pub const DESKTOP: (u32, u32) = (1000, 800);
/// Two boards do not fill it.
pub const TALL: (u32, u32) = (1000, 2400);

/// A selector for parts of one message.
pub fn within(message: &Value, selector: &str) -> String {
    format!("#message-{} {selector}", message["id"])
}

impl Browser {
    /// The page as it is on loading, with nothing pressed yet.
    pub async fn visit(demo: &Demo, person: &str, (width, height): (u32, u32)) -> Browser {
        let browser = Browser::open(&demo.origin()).await;
        browser.resize(width, height).await;
        browser.evaluate(&format!("sessionStorage.setItem('person', {person:?})")).await;
        browser.reload().await;
        browser.find("#people [aria-pressed=true]", person).await;
        browser
    }

    pub async fn switch_to(&self, name: &str) {
        self.click("#people button", name).await;
    }

    /// Sends a command as it stands.
    pub async fn send(&self, line: &str) {
        self.click("#line", "").await;
        self.keys(&format!("{line} {ENTER}")).await;
    }

    /// How many elements stick out of the window's side.
    pub async fn too_wide(&self) -> Value {
        let sticks_out = "e => e.getBoundingClientRect().right > innerWidth";
        self.evaluate(&format!(
            "[...document.querySelectorAll('body *')].filter({sticks_out}).length"
        ))
        .await
    }

    /// Waits for this revision of a message that has a picture.
    pub async fn until_shown(&self, message: &Value) {
        self.find(&within(message, &format!("img[src$='/{}']", message["revision"])), "").await;
    }

    pub async fn until_gone(&self, selector: &str) {
        self.until(&format!("!{}", last(selector, ""))).await;
    }

    /// Whether an element is on the screen, with nothing over its middle.
    pub async fn can_see(&self, selector: &str, text: &str) -> bool {
        let place = self.place(selector, text).await;
        let there = format!("document.elementFromPoint({}, {})", place.x, place.y);
        self.evaluate(&format!("{}.contains({there})", last(selector, text))).await == true
    }

    pub async fn focus(&self, selector: &str, text: &str) {
        self.find(selector, text).await;
        self.evaluate(&format!("{}.focus()", last(selector, text))).await;
    }

    pub async fn tab_to(&self, label: &str) {
        for _ in 0..20 {
            self.keys(&TAB.to_string()).await;
            if self.focused().await.starts_with(label) {
                return;
            }
        }
        panic!("Tab does not reach {label}");
    }

    /// The id of what has the focus, or else its text.
    pub async fn focused(&self) -> String {
        let name = self.evaluate("document.activeElement.id || document.activeElement.innerText");
        name.await.as_str().unwrap().to_owned()
    }
}
