//! Looks up sentences in the Fluent files under `assets/locales`.

pub(crate) use rpg_extreme_engine::words::Words;

/// A sentence from the Fluent files: `say!(world, "turn-of", turn = 3, turns = 27)`.
macro_rules! say {
    ($source:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_imports, reason = "the caller may have imported it too")]
        use $crate::words::HasWords as _;
        $source.words().say(
            AsRef::<str>::as_ref(&$id),
            &<[(&str, fluent_bundle::FluentValue); _]>::into_iter([$((stringify!($name), $value.into())),*]).collect(),
        )
    }};
}

/// What `say!` takes its sentences from.
pub(crate) trait HasWords {
    fn words(&self) -> &Words;
}

impl HasWords for Words {
    fn words(&self) -> &Words {
        self
    }
}

/// The id of the sentence for an enum's variant: `accessory-courage` for `Courage`.
pub(crate) fn sentence_id(kind: &str, variant: impl std::fmt::Debug) -> String {
    format!("{kind}-{variant:?}").to_lowercase()
}

/// The id of the translation of some English, by its first words: `floor-name-the-jetty`.
pub(crate) fn phrase_id(kind: &str, english: &str) -> String {
    const MOST_WORDS: usize = 8;
    let words = english.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words: Vec<&str> = words
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS)
        .collect();
    format!("{kind}-{}", words.join("-")).to_lowercase()
}
