//! The daily puzzle's post.

pub async fn run(_: super::sender::Sender) {}
