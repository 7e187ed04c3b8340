mod events;
mod game_text;
mod support;
