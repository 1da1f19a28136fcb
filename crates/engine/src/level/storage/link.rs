//! A level as a link. It is compressed into the address's fragment, which a browser sends to no
//! server.

use std::io::{Read, Write};

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use crate::{
    level::{
        format::{draft_to_ron, has_level},
        limits,
        model::draft::Draft,
        problem::Cause,
    },
    rules::Dir,
};

/// What links start with. It is set when the game is built. Without it a link is its fragment alone.
const ADDRESS: Option<&str> = option_env!("RPG_EXTREME_ADDRESS");
const VERSION: u32 = 1;
const MARK: &str = "rpg";
/// Words that follow a link are decoded with it, so its last letter may be any.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::URL_SAFE,
    NO_PAD.with_decode_allow_trailing_bits(true),
);
const PLAY: &str = "play";
const REPLAY: &str = "replay";

/// A link, found but not yet unpacked: `ADDRESS#rpg1.play.DATA`.
#[derive(Clone, Copy)]
pub struct Link<'a> {
    version: u32,
    /// Its level has moves that are meant to be watched.
    pub is_replay: bool,
    /// The data, and whatever follows it.
    rest: &'a str,
}

impl<'a> Link<'a> {
    /// Each link in `text`, whatever its address and whatever stands round it. A text with a level
    /// of its own has none, since a link there is only a note.
    pub fn all_in(text: &'a str) -> Vec<Self> {
        // Most texts have none, and this search is much the quicker.
        if !text.contains(MARK) {
            return Vec::new();
        }
        let starts = text.match_indices(MARK);
        let found: Vec<Self> = starts
            .filter_map(|(at, _)| Self::at_start_of(&text[at..]))
            .collect();
        let mut links = Vec::new();
        for (index, link) in found.iter().enumerate() {
            let before = index.checked_sub(1).map(|before| &found[before]);
            let after = found.get(index + 1);
            // Markdown and HTML may have a link twice, once as a label that is perhaps cut short.
            let repeats = before.is_some_and(|before| {
                before.shares_line_with(link) && before.first_word().starts_with(link.first_word())
            });
            let is_cut_label = after.is_some_and(|after| {
                let rest_of_data = after.first_word().strip_prefix(link.first_word());
                link.shares_line_with(after) && rest_of_data.is_some_and(|rest| !rest.is_empty())
            });
            if !repeats && !is_cut_label {
                links.push(*link);
            }
        }
        if !links.is_empty() && has_level(text) {
            links.clear();
        }
        links
    }

    fn at_start_of(text: &'a str) -> Option<Self> {
        let after_mark = text.strip_prefix(MARK)?;
        let after_version = after_mark.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = &after_mark[..after_mark.len() - after_version.len()];
        let from_purpose = after_version.strip_prefix('.')?;
        let purpose = [PLAY, REPLAY]
            .into_iter()
            .find(|purpose| from_purpose.starts_with(purpose))?;
        Some(Self {
            version: digits.parse().ok()?,
            is_replay: purpose == REPLAY,
            rest: from_purpose[purpose.len()..].trim_start_matches('.'),
        })
    }

    fn shares_line_with(&self, later: &Self) -> bool {
        let between = &self.rest[..self.rest.len() - later.rest.len()];
        !between.contains('\n')
    }

    /// Its data, up to where anything interrupts it.
    fn first_word(&self) -> &'a str {
        let end = self.rest.find(|letter| !is_data(letter));
        &self.rest[..end.unwrap_or(self.rest.len())]
    }

    /// The level's file. The compressed data says where it ends, so words after it do no harm.
    pub(crate) fn unpack(&self) -> Result<Vec<u8>, Cause> {
        if self.version > VERSION {
            return Err(Cause::NewerLink);
        }
        // Mail breaks a long line and quotes it, and Markdown escapes an underscore.
        let is_filler = |letter: &char| letter.is_whitespace() || matches!(letter, '>' | '\\');
        let letters = self.rest.chars().filter(|letter| !is_filler(letter));
        let mut data: String = letters.take_while(|&letter| is_data(letter)).collect();
        // One letter more than whole groups of four makes no byte.
        if data.len() % 4 == 1 {
            data.pop();
        }
        let packed = BASE64.decode(data).map_err(|_| Cause::BrokenLink)?;
        let mut bytes = Vec::new();
        ZlibDecoder::new(packed.as_slice())
            .take(limits::LINKED_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| Cause::BrokenLink)?;
        if bytes.len() > limits::LINKED_BYTES {
            return Err(Cause::TooLargeForLink);
        }
        if bytes.is_empty() {
            return Err(Cause::BrokenLink);
        }
        Ok(bytes)
    }
}

fn is_data(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

/// Whether `text` is one line that gives the address of a web page, and no level.
pub fn is_address(text: &str) -> bool {
    let line = text.trim();
    if line.contains('\n') {
        return false;
    }
    let has_scheme = line.contains("http://") || line.contains("https://");
    let has_host = line.split_whitespace().any(|word| word.starts_with("www."));
    (has_scheme || has_host) && !has_level(line)
}

/// A link that plays the level or, with `moves`, replays those. The level's own solutions stay behind.
pub fn link_to(draft: &Draft, moves: Option<&[Dir]>) -> Result<String, Cause> {
    let mut draft = draft.clone();
    draft.info.moves = moves.unwrap_or_default().to_vec();
    draft.info.saves.clear();
    let text = draft_to_ron(&draft);
    if text.len() > limits::LINKED_BYTES {
        return Err(Cause::TooLargeForLink);
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = encoder
        .write_all(text.as_bytes())
        .and_then(|()| encoder.finish());
    let data = BASE64.encode(packed.map_err(|_| Cause::TooLargeForLink)?);
    let purpose = if moves.is_some() { REPLAY } else { PLAY };
    let mut link = format!("{MARK}{VERSION}.{purpose}.{data}");
    if let Some(address) = ADDRESS.filter(|address| !address.is_empty()) {
        link = format!("{address}#{link}");
    }
    if link.len() > limits::LINK_LETTERS {
        return Err(Cause::TooLargeForLink);
    }
    Ok(link)
}

/// What whoever sends `link`, of the level `draft`, should know.
pub fn link_warnings(draft: &Draft, link: &str) -> Vec<Cause> {
    let mut warnings = Vec::new();
    if !draft.pictures().is_empty() {
        warnings.push(Cause::PicturesNotLinked);
    }
    if link.len() > limits::CHAT_LETTERS {
        warnings.push(Cause::LongLink {
            count: link.len(),
            limit: limits::CHAT_LETTERS,
        });
    }
    warnings
}
