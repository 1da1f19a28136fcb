//! Turns a pack into the bytes of a file. There is one way to change a file and one to write a new
//! one, and what either gives is read back before it is used.

use super::{reencode::reencode, splice::splice, verify::read_back};
use crate::level::{
    format::{Format, Written},
    model::draft::Draft,
    pack::{Base, Pack},
    problem::Cause,
};

pub struct Encoded {
    pub bytes: Vec<u8>,
    /// What the bytes do not hold, or hold altered.
    pub losses: Vec<Cause>,
}

impl Pack {
    /// The bytes of a file with this pack. In the format of `base`, all that has not changed keeps
    /// its bytes.
    pub fn encode(&self, format: Format, base: Option<&Base>) -> Result<Encoded, Cause> {
        if let Some(base) = base
            && base.can_be_changed_in_place(format)
        {
            return self.change_in_place(format, base);
        }
        let mut written = self.write_anew(format)?;
        if let Some(Base { file, .. }) = base {
            written.losses.extend(file.lost_comments());
            if file.parts.iter().any(|part| part.file.about.has_words()) {
                written.losses.push(Cause::WordsNotJoined);
            }
        }
        Ok(Encoded {
            bytes: written.text.into_bytes(),
            losses: written.losses,
        })
    }

    /// A whole new text, laid out our way.
    pub fn write_anew(&self, format: Format) -> Result<Written, Cause> {
        if let Some(index) = self.slots.iter().position(|slot| slot.get().is_none()) {
            return Err(Cause::FaultyKept { number: index + 1 });
        }
        let drafts: Vec<&Draft> = self.drafts();
        format.can_hold(&drafts)?;
        let mut written = Written::default();
        format.syntax().write(&mut written, &self.about, &drafts);
        read_back(format, &mut written, self)?;
        Ok(written)
    }

    fn change_in_place(&self, format: Format, base: &Base) -> Result<Encoded, Cause> {
        format.can_hold(&self.drafts())?;
        let mut spliced = splice(format, self, base);
        read_back(format, &mut spliced.written, self).map_err(|cause| match cause {
            Cause::WouldBeMisread { number } => Cause::DoesNotFitLayout { number },
            other => other,
        })?;
        let old_bytes = base
            .file
            .raw
            .as_deref()
            .unwrap_or(base.file.source.text.as_bytes());
        let in_old_encoding = reencode(old_bytes, &spliced.written.text, |offset| {
            spliced.origin_of(offset)
        });
        let Written { text, mut losses } = spliced.written;
        let Some(bytes) = in_old_encoding else {
            losses.push(Cause::BecomesUnicode);
            return Ok(Encoded {
                bytes: format.syntax().as_unicode(text).into_bytes(),
                losses,
            });
        };
        Ok(Encoded { bytes, losses })
    }
}

impl Base {
    /// A change in place needs to know where each level is in the text, which it does not where
    /// reading broke off.
    fn can_be_changed_in_place(&self, format: Format) -> bool {
        self.file.format == Some(format)
            && self.file.parts.is_empty()
            && self.file.count() == self.pack.slots.len()
            && self
                .file
                .entries
                .iter()
                .all(|entry| !entry.places.extent.is_empty())
    }
}
