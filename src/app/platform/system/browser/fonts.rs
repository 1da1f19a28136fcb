//! A page cannot read the system's fonts. A Korean typeface is fetched when Hangul first comes up.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::{
    prelude::*,
    text::{EditableText, FontCx},
};
use fontique::{FallbackKey, Script};

use super::host;

static HAS_COME: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, watch_for_hangul.run_if(|| !HAS_COME.load(Relaxed)));
}

/// None until the typeface has come. The page warns if it fails, and tries again.
pub fn has_hangul(_fonts: &mut FontCx) -> Option<bool> {
    host::load_korean();
    HAS_COME.load(Relaxed).then_some(true)
}

fn watch_for_hangul(texts: Query<&Text, Changed<Text>>, fields: Query<&EditableText>) {
    let texts = texts.iter().map(|text| text.as_str());
    let fields = fields.iter().map(|field| field.editor().raw_text());
    let mut letters = texts.chain(fields).flat_map(str::chars);
    if letters.any(|letter| ('가'..='힣').contains(&letter)) {
        host::load_korean();
    }
}

/// One weight of the typeface.
pub(super) fn add(world: &mut World, bytes: Vec<u8>) {
    let collection = &mut world.resource_mut::<FontCx>().into_inner().collection;
    let families = collection.register_fonts(bytes.into(), None);
    let hangul = FallbackKey::new(Script::from_bytes(*b"Hang"), None);
    collection.set_fallbacks(hangul, families.into_iter().map(|(family, _)| family));
    HAS_COME.store(true, Relaxed);
    // All text is shaped again.
    for mut font in world.query::<&mut TextFont>().iter_mut(world) {
        font.set_changed();
    }
}
