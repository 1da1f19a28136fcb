//! The file formats: reading a text in any of them, and writing each.

mod contest;
mod detect;
mod kind;
mod markup;
mod reading;
mod ron;
mod slc;
mod verify;
mod written;
mod xsb;

pub(crate) use contest::{Alphabet, is_contest_name};
pub(crate) use kind::Format;
pub(crate) use reading::number;
pub(crate) use ron::draft_to_ron;
pub(crate) use written::Written;

use super::{About, Cause, Collection, Entry, Level, Rules, Source};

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
    /// The warning for writing anew what is now `text`, if comments would go with it.
    pub fn lost_comments(self, text: &str) -> Option<Cause> {
        let has_comments = self == Self::Ron && ron::has_comments(text) || self == Self::Slc && text.contains("<!--");
        has_comments.then_some(Cause::Dropped { what: "comments" })
    }

    /// Writes a whole file, which is known to read back as the same levels.
    pub fn write(self, about: &About, levels: &[Level]) -> Result<Written, Cause> {
        self.can_hold(levels, levels.iter().map(Level::rules))?;
        let mut out = Written::default();
        match self {
            Self::Ron => ron::write(&mut out, about, levels),
            Self::Text => contest::write(&mut out, about, levels),
            Self::Xsb => xsb::write(&mut out, about, levels),
            Self::Slc => slc::write(&mut out, about, levels),
        }
        verify::read_back(self, &mut out, about, levels.len(), |index| levels.get(index))?;
        Ok(out)
    }

    /// `rules` are those of all the levels that the file would have.
    fn can_hold(self, levels: &[Level], rules: impl Iterator<Item = Rules> + Clone) -> Result<(), Cause> {
        let tower = levels.iter().find(|level| level.is_tower() && self != Self::Ron);
        tower.and_then(|tower| Cause::of_tower(tower.draft())).map_or(Ok(()), Err)?;
        let has = |wanted| rules.clone().any(|rules| rules == wanted);
        match self {
            Self::Xsb | Self::Slc if has(Rules::Dungeon) => Err(Cause::SokobanOnly),
            Self::Text if has(Rules::Dungeon) && has(Rules::Sokoban) => Err(Cause::MixedRules),
            _ => Ok(()),
        }
    }
}

impl Collection {
    /// This file with the level at `index` replaced. The text of every other level stays as it is, faulty or not.
    pub(crate) fn with_level(&self, index: usize, level: &Level) -> Result<Written, Cause> {
        let (format, Entry { rules, places, title, .. }) =
            self.format.zip(self.entries.get(index)).ok_or(Cause::NoLevel)?;
        format.can_hold(std::slice::from_ref(level), rules.iter().copied().chain([level.rules()]))?;
        let (text, extent) = (&self.source.text, places.extent.clone());
        if extent.is_empty() {
            return format.write(&About::default(), std::slice::from_ref(level));
        }
        let losses = format.lost_comments(&text[extent.clone()]).into_iter().collect();
        let mut out = Written { text: text[..extent.start].to_owned(), losses };
        match format {
            Format::Ron => ron::rewrite_level(&mut out, level),
            Format::Text => contest::rewrite_level(&mut out, level, title),
            Format::Xsb => xsb::write_level(&mut out, level, index),
            Format::Slc => slc::rewrite_level(&mut out, level, index),
        }
        out.text.truncate(out.text.trim_end_matches('\n').len());
        out.text += &text[extent.end..];
        if format == Format::Ron {
            ron::raise_version(&mut out.text, level.draft());
        }
        verify::read_back(format, &mut out, &self.about, self.count(), |each| {
            if each == index { Some(level) } else { self.level(each) }
        })?;
        Ok(out)
    }
}
