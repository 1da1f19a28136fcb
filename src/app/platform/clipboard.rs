//! Text to and from the system's clipboard.

use bevy::{clipboard::Clipboard, ecs::system::SystemParam, prelude::*};

#[derive(SystemParam)]
pub struct SystemClipboard<'w>(ResMut<'w, Clipboard>);

impl SystemClipboard<'_> {
    pub fn write(&mut self, text: String) -> Result<(), String> {
        self.0.set_text(text).map_err(|error| error.to_string())
    }

    pub fn read(&mut self) -> Option<String> {
        self.0.fetch_text().poll_result().and_then(Result::ok)
    }
}
