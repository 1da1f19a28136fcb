//! What only a web page has. `browser/page.rs` says what each does there.

use std::path::{Path, PathBuf};

use bevy::prelude::Entity;

pub fn throw_panics() {}

pub fn take_link() -> Option<String> {
    None
}

pub fn page_address() -> Option<String> {
    None
}

pub fn set_history_depth(_depth: usize) {}

pub fn has_touch_screen() -> bool {
    false
}

pub fn is_browser_key(_name: &str) -> bool {
    false
}

pub fn is_page_full_screen() -> Option<bool> {
    None
}

pub fn set_page_full_screen(_is_on: bool) {}

pub fn browser_prefers_korean() -> bool {
    false
}

pub fn set_page_language(_tag: &str) {}

pub fn mirror_text(_text: &str) {}

pub fn mirror_buttons(_buttons: &[(Entity, String)]) {}

pub fn pick_files() -> bool {
    false
}

pub fn adopt_picked(_file: &Path) -> Option<PathBuf> {
    None
}

pub fn download(_file: &Path) {}

pub fn protect_storage() {}

pub fn ask_for_text(_label: &str, _text: &str) -> Option<String> {
    None
}

pub fn copy_on_page(_text: &str, _done: &str) -> bool {
    false
}

pub fn has_share_sheet() -> bool {
    false
}

pub fn share_link(_link: &str, _title: &str) {}

/// The terminal is all that is left to speak through.
pub fn show_stopped(cause: &str) {
    eprintln!("error: the game has stopped, since {cause}");
}
