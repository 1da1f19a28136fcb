//! What the game asks of its page.

use std::{path::Path, sync::LazyLock};

use bevy::prelude::Entity;

use super::host;
pub use super::{
    host::{
        ask_for_text, browser_prefers_korean, has_share_sheet, has_touch_screen,
        is_page_full_screen, mirror_text, protect_storage, set_history_depth, set_page_full_screen,
        set_page_language, share_link, show_stopped, take_link,
    },
    picked::adopt_picked,
};
use crate::{app::platform::files, level::filesystem};

/// A panic would otherwise reach the page, or a worker's job, as no more than "unreachable".
pub fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(panic.payload_as_str().unwrap_or("panic"));
    }));
}

pub fn page_address() -> Option<String> {
    Some(host::page_address())
}

/// Whether the key with this name never reaches the game.
pub fn is_browser_key(name: &str) -> bool {
    static KEYS: LazyLock<Vec<String>> = LazyLock::new(host::browser_keys);
    KEYS.iter().any(|key| key == name)
}

/// Each with its label. A press is answered with `News::Pressed`.
pub fn mirror_buttons(buttons: &[(Entity, String)]) {
    let ids = buttons
        .iter()
        .map(|(entity, _)| entity.to_bits().to_string());
    let labels = buttons.iter().map(|(_, label)| label.clone());
    host::mirror_buttons(ids.collect(), labels.collect());
}

/// Says whether the system has a picker, which answers with `News::Picked`.
pub fn pick_files() -> bool {
    host::pick_files();
    true
}

/// Gives the player a file that has been written. One in the folder of downloads is not kept.
pub fn download(file: &Path) {
    if let Some(bytes) = filesystem::content(file) {
        host::download(&files::shown(file), &bytes);
    }
    if file.starts_with(files::DOWNLOADS) {
        filesystem::forget(file);
    }
}

/// Says whether there is a page to copy the text. It answers with the notice `done` once it has.
pub fn copy_on_page(text: &str, done: &str) -> bool {
    host::copy_text(text, done);
    true
}
