//! A level as a link. It is compressed into the address's fragment, which a browser sends to no
//! server.

use std::io::{Read, Write};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use super::{draft::Draft, format::draft_to_ron, limits, problem::Cause};
use crate::rules::Dir;

/// What links start with. It is set when the game is built. Without it a link is its fragment alone.
const ADDRESS: Option<&str> = option_env!("RPG_EXTREME_ADDRESS");
const VERSION: u32 = 1;
const PLAY: &str = "play";
const REPLAY: &str = "replay";

/// A link, found but not yet unpacked: `ADDRESS#rpg1.play.DATA`.
pub(crate) struct Link<'a> {
    version: u32,
    /// Its level has moves that are meant to be watched.
    pub is_replay: bool,
    data: &'a str,
}

impl<'a> Link<'a> {
    /// None unless all of `text` is a link. Its address does not matter.
    pub fn parse(text: &'a str) -> Option<Self> {
        let text = text
            .trim()
            .trim_start_matches('<')
            .trim_end_matches(['>', '.']);
        let (address, fragment) = text.split_once('#').unwrap_or(("", text));
        if address.contains(char::is_whitespace) {
            return None;
        }
        let mut parts = fragment.strip_prefix("rpg")?.splitn(3, '.');
        let version = parts.next()?.parse().ok()?;
        let purpose = parts
            .next()
            .filter(|&purpose| purpose == PLAY || purpose == REPLAY)?;
        Some(Self {
            version,
            is_replay: purpose == REPLAY,
            data: parts.next().unwrap_or(""),
        })
    }

    /// The level's file.
    pub(super) fn unpack(&self) -> Result<Vec<u8>, Cause> {
        if self.version > VERSION {
            return Err(Cause::NewerLink);
        }
        // Mail breaks a long line.
        let data: String = self.data.split_whitespace().collect();
        let packed = BASE64_URL_SAFE_NO_PAD
            .decode(data)
            .map_err(|_| Cause::BrokenLink)?;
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

/// A link that plays the level or, with `moves`, replays those. The level's own solutions stay behind.
pub(crate) fn link_to(draft: &Draft, moves: Option<&[Dir]>) -> Result<String, Cause> {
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
    let data = BASE64_URL_SAFE_NO_PAD.encode(packed.map_err(|_| Cause::TooLargeForLink)?);
    let purpose = if moves.is_some() { REPLAY } else { PLAY };
    let mut link = format!("rpg{VERSION}.{purpose}.{data}");
    if let Some(address) = ADDRESS.filter(|address| !address.is_empty()) {
        link = format!("{address}#{link}");
    }
    if link.len() > limits::LINK_LETTERS {
        return Err(Cause::TooLargeForLink);
    }
    Ok(link)
}
