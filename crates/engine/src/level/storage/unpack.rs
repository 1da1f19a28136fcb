//! Takes the files of levels out of a zip file or out of links.

use std::borrow::Cow;

use super::{
    archive::{Archive, broken, starts_as_archive},
    decode::decode,
    link::{Link, is_address},
};
use crate::level::{limits, problem::Cause};

/// What the smallest file counts for, since each takes memory of its own.
const LEAST_SIZE: usize = 256;

pub(crate) enum Unpacked<'a> {
    One { bytes: Cow<'a, [u8]>, text: String },
    Several(Vec<InnerFile>),
}

pub struct InnerFile {
    /// Its path in a zip file. A link has none.
    pub name: String,
    pub bytes: Result<Vec<u8>, Cause>,
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<Unpacked<'_>, Cause> {
    if starts_as_archive(bytes) {
        let mut archive = Archive::open(bytes)?;
        let members = archive.level_files.clone();
        return gather(members.into_iter().map(|member| {
            let bytes = archive.read(member.index, limits::FILE_BYTES);
            InnerFile {
                name: member.path,
                bytes: bytes.map_err(broken),
            }
        }));
    }
    let text = decode(bytes)?;
    let links = Link::all_in(&text);
    if !links.is_empty() {
        return gather(links.iter().map(|link| InnerFile {
            name: String::new(),
            bytes: link.unpack(),
        }));
    }
    if is_address(&text) {
        return Err(Cause::OtherAddress);
    }
    Ok(Unpacked::One {
        bytes: bytes.into(),
        text,
    })
}

/// Whether its levels are inside something else: a zip file, or links.
pub(crate) fn is_packed(bytes: &[u8]) -> bool {
    starts_as_archive(bytes) || decode(bytes).is_ok_and(|text| !Link::all_in(&text).is_empty())
}

/// Together they have the limit of one file.
fn gather<'a>(inner: impl Iterator<Item = InnerFile>) -> Result<Unpacked<'a>, Cause> {
    let mut files = Vec::new();
    let mut size = 0;
    for file in inner {
        size += match &file.bytes {
            Ok(bytes) => bytes.len().max(LEAST_SIZE),
            // It was inflated before it was refused.
            Err(Cause::TooLargeForLink) => limits::LINKED_BYTES,
            Err(_) => LEAST_SIZE,
        };
        if size > limits::FILE_BYTES {
            return Err(Cause::FILE_TOO_LARGE);
        }
        files.push(file);
    }
    if files.len() > 1 {
        return Ok(Unpacked::Several(files));
    }
    let bytes = files.pop().ok_or(Cause::NoLevel)?.bytes?;
    Ok(Unpacked::One {
        text: decode(&bytes)?,
        bytes: bytes.into(),
    })
}
