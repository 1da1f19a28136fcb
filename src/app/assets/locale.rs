//! The window's strings in the chosen language, and its typeface.

use bevy::{prelude::*, text::FontCx};

use crate::{
    app::{
        platform::has_hangul,
        settings::{Language, Settings},
        state::{Notice, NoticeKind, Phase},
    },
    level::ENGLISH_PROBLEMS,
    words::Words,
};

/// A sentence from the Fluent files: `say!(world, "turn-of", turn = 3, turns = 27)`.
macro_rules! say {
    ($source:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_imports, reason = "the caller may have imported it too")]
        use $crate::app::assets::HasWords as _;
        $source.words().say(
            AsRef::<str>::as_ref(&$id),
            &<[(&str, fluent_bundle::FluentValue); _]>::into_iter([$((stringify!($name), $value.into())),*]).collect(),
        )
    }};
}

pub const ENGLISH: [&str; 4] = [
    ENGLISH_PROBLEMS,
    include_str!("../../../assets/locales/en/game.ftl"),
    include_str!("../../../assets/locales/en/editor.ftl"),
    include_str!("../../../assets/locales/en/levels.ftl"),
];
pub const KOREAN: [&str; 4] = [
    include_str!("../../../assets/locales/ko/problems.ftl"),
    include_str!("../../../assets/locales/ko/game.ftl"),
    include_str!("../../../assets/locales/ko/editor.ftl"),
    include_str!("../../../assets/locales/ko/levels.ftl"),
];

pub fn plugin(app: &mut App) {
    let typeface = app.world_mut().add_asset(Font::from_bytes(
        damascene_fonts_inter::INTER_VARIABLE.to_vec(),
    ));
    app.insert_resource(Locale {
        wanted: Language::English,
        words: Words::new("en", &ENGLISH),
        typeface,
    });
    app.add_systems(
        Update,
        follow_settings.after(Phase::Input).before(Phase::Advance),
    );
    app.add_systems(PreStartup, follow_settings);
}

#[derive(Resource)]
pub struct Locale {
    wanted: Language,
    words: Words,
    pub typeface: Handle<Font>,
}

/// What `say!` takes its sentences from.
pub trait HasWords {
    fn words(&self) -> &Words;
}

impl HasWords for Locale {
    fn words(&self) -> &Words {
        &self.words
    }
}

impl HasWords for World {
    fn words(&self) -> &Words {
        self.resource::<Locale>().words()
    }
}

/// The id of the sentence for an enum's variant: `accessory-courage` for `Courage`.
pub fn sentence_id(kind: &str, variant: impl std::fmt::Debug) -> String {
    format!("{kind}-{variant:?}").to_lowercase()
}

fn follow_settings(
    settings: Res<Settings>,
    mut locale: ResMut<Locale>,
    mut fonts: ResMut<FontCx>,
    mut notices: MessageWriter<Notice>,
) {
    if settings.language == locale.wanted {
        return;
    }
    let korean = settings.language == Language::Korean && has_hangul(&mut fonts);
    locale.wanted = settings.language;
    locale.words = if korean {
        Words::new("ko", &[ENGLISH, KOREAN].concat())
    } else {
        Words::new("en", &ENGLISH)
    };
    if settings.language == Language::Korean && !korean {
        notices.write(Notice {
            kind: NoticeKind::Warning,
            words: locale.words.say("no-korean-font", &default()),
        });
    }
}
