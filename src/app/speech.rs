//! The language that the window speaks, and the typeface it writes in.

use bevy::{prelude::*, text::FontCx};
use serde::{Deserialize, Serialize};

use super::{Phase, settings::Settings, ui};
use crate::{level::ENGLISH_PROBLEMS, words::Words};

/// A sentence from the Fluent files: `say!(world, "turn-of", turn = 3, turns = 27)`.
macro_rules! say {
    ($world:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::speech::words($world).say(
            AsRef::<str>::as_ref(&$id),
            &<[(&str, fluent_bundle::FluentValue); _]>::into_iter([$((stringify!($name), $value.into())),*]).collect(),
        )
    };
}

pub(super) const ENGLISH: [&str; 4] = [
    ENGLISH_PROBLEMS,
    include_str!("../../assets/locales/en/game.ftl"),
    include_str!("../../assets/locales/en/editor.ftl"),
    include_str!("../../assets/locales/en/levels.ftl"),
];
pub(super) const KOREAN: [&str; 4] = [
    include_str!("../../assets/locales/ko/problems.ftl"),
    include_str!("../../assets/locales/ko/game.ftl"),
    include_str!("../../assets/locales/ko/editor.ftl"),
    include_str!("../../assets/locales/ko/levels.ftl"),
];

pub(super) fn plugin(app: &mut App) {
    let typeface = app.world_mut().add_asset(Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec()));
    app.insert_resource(Speech { wanted: Language::English, words: Words::new("en", &ENGLISH), typeface });
    app.add_systems(Update, follow_settings.after(Phase::Input).before(Phase::Advance));
    follow_settings(app.world_mut());
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Language {
    #[default]
    English,
    Korean,
}

#[derive(Resource)]
pub(super) struct Speech {
    wanted: Language,
    words: Words,
    pub typeface: Handle<Font>,
}

pub(super) fn words(world: &World) -> &Words {
    &world.resource::<Speech>().words
}

/// The id of the sentence for an enum's variant: `accessory-courage` for `Courage`.
pub(super) fn id_of(kind: &str, variant: impl std::fmt::Debug) -> String {
    format!("{kind}-{variant:?}").to_lowercase()
}

fn follow_settings(world: &mut World) {
    let wanted = world.resource::<Settings>().language;
    if wanted == world.resource::<Speech>().wanted {
        return;
    }
    let korean = wanted == Language::Korean && has_hangul(&mut world.resource_mut::<FontCx>());
    let mut speech = world.resource_mut::<Speech>();
    speech.wanted = wanted;
    speech.words = if korean { Words::new("ko", &[ENGLISH, KOREAN].concat()) } else { Words::new("en", &ENGLISH) };
    if wanted == Language::Korean && !korean {
        ui::warn(world, say!(world, "no-korean-font"));
    }
}

fn has_hangul(fonts: &mut FontCx) -> bool {
    let fonts = &mut fonts.context;
    let mut query = fonts.collection.query(&mut fonts.source_cache);
    query.set_fallbacks(fontique::FallbackKey::new(fontique::Script::from_bytes(*b"Hang"), None));
    let mut found = false;
    query.matches_with(|font| {
        found = font.charmap().and_then(|map| map.map('한')).is_some_and(|glyph| glyph != 0);
        if found { fontique::QueryStatus::Stop } else { fontique::QueryStatus::Continue }
    });
    found
}
