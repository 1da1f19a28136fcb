//! The file formats: reading a text in any of them, and writing each.

mod contest;
mod detect;
mod kind;
mod markup;
mod reading;
mod ron;
mod slc;
mod splice;
mod verify;
mod written;
mod xsb;

pub(crate) use contest::{Alphabet, is_contest_name};
pub(crate) use kind::Format;
pub(crate) use reading::number;
pub(crate) use ron::draft_to_ron;
pub(crate) use written::Written;

use super::{About, Base, Cause, Draft, Level, Pack, Slot, Source};

/// A pack of one draft, valid or not, which is not read back.
pub(crate) fn pack_to_ron(about: &About, draft: &Draft) -> String {
    let mut out = Written::default();
    ron::write(&mut out, about, &[draft]);
    out.text
}

/// Hands over each level as soon as it is known whether it is the last.
pub(super) fn read(source: &Source, visit: reading::Visit) -> (Format, About) {
    let found = detect::detect(&source.text);
    let mut file = reading::File::new(source, visit);
    match found.format {
        Format::Ron => ron::read(&mut file, found.body),
        Format::Text => contest::read(&mut file, found.body, found.heading),
        Format::Xsb => xsb::read(&mut file, found.body),
        Format::Slc => slc::read(&mut file, found.body),
    }
    (found.format, file.finish(found.ignored))
}

impl Format {
    /// Writes a whole file, which is known to read back as the same levels.
    pub fn write(self, about: &About, levels: &[Level]) -> Result<Written, Cause> {
        let slots = levels.iter().map(|level| Slot::holding(Ok(level.draft.clone())));
        self.write_pack(&Pack { about: about.clone(), slots: slots.collect() })
    }

    pub fn write_pack(self, pack: &Pack) -> Result<Written, Cause> {
        let readable = pack.slots.iter().zip(1..).map(|(slot, number)| slot.get().ok_or(Cause::FaultyKept { number }));
        let (drafts, about) = (readable.collect::<Result<Vec<&Draft>, _>>()?, &pack.about);
        self.can_hold(drafts.iter().copied())?;
        let mut out = Written::default();
        match self {
            Self::Ron => ron::write(&mut out, about, &drafts),
            Self::Text => contest::write(&mut out, about, &drafts),
            Self::Xsb => xsb::write(&mut out, about, &drafts),
            Self::Slc => slc::write(&mut out, about, &drafts),
        }
        verify::read_back(self, &mut out, pack)?;
        Ok(out)
    }

    /// The text of `base` with the changes that make it `pack`, if that reads back.
    pub(super) fn splice(self, pack: &Pack, base: &Base) -> Option<(Written, splice::Copies)> {
        self.can_hold(pack.slots.iter().filter_map(Slot::get)).ok()?;
        let altered = |out: &Written| out.losses.iter().filter(|it| matches!(it, Cause::TextChanged { .. })).count();
        [true, false].into_iter().find_map(|is_thrifty| {
            let (mut out, copies) = splice::splice(self, pack, base, is_thrifty)?;
            verify::read_back(self, &mut out, pack).ok()?;
            // Text may change only as far as the format itself cannot hold it.
            let must_alter = || self.write_pack(pack).ok().is_none_or(|whole| altered(&whole) >= altered(&out));
            (altered(&out) == 0 || !is_thrifty && must_alter()).then_some((out, copies))
        })
    }

    /// The text of a file that is no longer in the encoding that it may declare.
    pub(super) fn as_unicode(self, text: String) -> String {
        if self == Self::Slc { slc::declaring_unicode(text) } else { text }
    }
}
