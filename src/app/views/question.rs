//! A private question that stands between a press and something that cannot be undone.

use crate::chat::{Body, Button, Message, Request, Text, body};

pub struct Question {
    pub text: Body,
    pub buttons: [Button; 2],
}

impl Question {
    pub fn ask(self, request: &Request) -> Message {
        request.private(self.text).with_buttons(self.buttons)
    }

    /// Asks on new terms. The buttons change places, so that a double tap does not agree to them.
    pub fn ask_again(mut self, request: &Request, why: Text) -> Message {
        self.buttons.reverse();
        request.private(body![why, self.text]).with_buttons(self.buttons)
    }

    /// The buttons stay, disabled, so that nothing slides under a second tap.
    pub fn close(self, request: &Request, outcome: Text) -> Message {
        request.private(outcome).with_buttons(self.buttons).disabled()
    }
}
