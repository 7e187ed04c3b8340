//! Turning the pages of a list.

use crate::app::action::Action;
use crate::chat::{Button, say};

/// Previous and Next, for a list that has more than one page.
pub fn paging(page: u16, has_more: bool, action: impl Fn(u16) -> Action) -> Vec<Button> {
    if page == 0 && !has_more {
        return Vec::new();
    }
    vec![
        action(page.saturating_sub(1)).button(say!("button-previous")).enabled(page > 0),
        action(page.saturating_add(1)).button(say!("button-next")).enabled(has_more),
    ]
}
