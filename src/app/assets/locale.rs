//! The window's strings in the chosen language, and its typeface.

use bevy::{prelude::*, text::FontCx};

use crate::{
    advice::ENGLISH_REVIEW,
    app::{
        platform::{has_hangul, set_page_language},
        settings::{Language, Settings},
        state::{Notice, NoticeKind, Phase},
    },
    art::ENGLISH_GAME,
    level::ENGLISH_PROBLEMS,
    words::{HasWords, Words},
};

pub const ENGLISH: [&str; 9] = [
    ENGLISH_PROBLEMS,
    ENGLISH_GAME,
    include_str!("../../../assets/locales/en/editor.ftl"),
    include_str!("../../../assets/locales/en/files.ftl"),
    include_str!("../../../assets/locales/en/levels.ftl"),
    include_str!("../../../assets/locales/en/lines.ftl"),
    include_str!("../../../assets/locales/en/planning.ftl"),
    include_str!("../../../assets/locales/en/walking.ftl"),
    ENGLISH_REVIEW,
];
pub const KOREAN: [&str; 9] = [
    include_str!("../../../assets/locales/ko/problems.ftl"),
    include_str!("../../../assets/locales/ko/game.ftl"),
    include_str!("../../../assets/locales/ko/editor.ftl"),
    include_str!("../../../assets/locales/ko/files.ftl"),
    include_str!("../../../assets/locales/ko/levels.ftl"),
    include_str!("../../../assets/locales/ko/lines.ftl"),
    include_str!("../../../assets/locales/ko/planning.ftl"),
    include_str!("../../../assets/locales/ko/walking.ftl"),
    include_str!("../../../assets/locales/ko/review.ftl"),
];

pub fn plugin(app: &mut App) {
    let typeface = app.world_mut().add_asset(Font::from_bytes(
        damascene_fonts_inter::INTER_VARIABLE.to_vec(),
    ));
    set_page_language("en");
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

fn follow_settings(
    settings: Res<Settings>,
    mut locale: ResMut<Locale>,
    mut fonts: ResMut<FontCx>,
    mut notices: MessageWriter<Notice>,
) {
    if settings.language == locale.wanted {
        return;
    }
    let korean = match settings.language {
        Language::English => Some(false),
        Language::Korean => has_hangul(&mut fonts),
    };
    let Some(korean) = korean else { return };
    locale.wanted = settings.language;
    locale.words = if korean {
        Words::new("ko", &[ENGLISH, KOREAN].concat())
    } else {
        Words::new("en", &ENGLISH)
    };
    set_page_language(if korean { "ko" } else { "en" });
    if settings.language == Language::Korean && !korean {
        notices.write(Notice {
            kind: NoticeKind::Warning,
            words: locale.words.say("no-korean-font", &default()),
        });
    }
}
