//! A private question that stands between a press and something that cannot be undone.

use crate::app::action::SWAPPED;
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
    pub fn ask_again(self, request: &Request, why: Text) -> Message {
        let buttons = arranged(self.buttons, !request.is_marked(SWAPPED));
        request.private(body![why, self.text]).with_buttons(buttons)
    }

    /// The buttons stay, disabled, so that nothing slides under a second tap.
    pub fn close(self, request: &Request, outcome: Text) -> Message {
        let buttons = arranged(self.buttons, request.is_marked(SWAPPED));
        request.private(outcome).with_buttons(buttons).disabled()
    }
}

fn arranged([first, second]: [Button; 2], is_swapped: bool) -> [Button; 2] {
    if is_swapped {
        [second, first].map(|button| Button { id: button.id + SWAPPED, ..button })
    } else {
        [first, second]
    }
}
