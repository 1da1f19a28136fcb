//! The file formats: which one a text is in, and writing each.

mod contest;
mod detect;
mod reading;
mod ron;
mod slc;
mod xsb;

use std::path::Path;

pub(crate) use contest::{Alphabet, is_contest_name};
pub(crate) use reading::number;
pub(crate) use ron::draft_to_ron;

use super::{About, Cause, Collection, Draft, Entry, Level, Rules, Source};
use crate::rules::{Cell, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// Our own format, which holds everything
    Ron,
    /// Contest text
    Text,
    /// Sokoban text, also known as SOK
    Xsb,
    /// Sokoban XML
    Slc,
}

/// A text, with a warning for each kind of thing that its format could not hold.
#[derive(Debug, Default)]
pub(crate) struct Written {
    pub text: String,
    pub losses: Vec<Cause>,
}

pub(super) fn read(source: Source) -> Collection {
    let found = detect::detect(&source.text);
    let mut file = reading::File::new(&source);
    match found.format {
        Format::Ron => ron::read(&mut file, found.body),
        Format::Text => contest::read(&mut file, found.body, found.heading),
        Format::Xsb => xsb::read(&mut file, found.body),
        Format::Slc => slc::read(&mut file, found.body),
    }
    let (about, mut entries) = (file.about, file.entries);
    match (entries.last_mut(), found.ignored) {
        (None, _) => entries.push(Entry::faulty(Cause::NoLevel.at(0..0))),
        (Some(last), Some(ignored)) => last.problems.push(Cause::IgnoredText.at(source.span(ignored))),
        (Some(_), None) => {}
    }
    Collection { format: Some(found.format), about, entries, source }
}

impl Format {
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "ron" => Some(Self::Ron),
            "txt" | "in" => Some(Self::Text),
            "xsb" | "sok" => Some(Self::Xsb),
            "slc" => Some(Self::Slc),
            _ => None,
        }
    }

    pub fn extension(self) -> &'static str {
        ["ron", "txt", "xsb", "slc"][self as usize]
    }

    /// The formats that can hold `draft`.
    pub fn all_for(draft: &Draft) -> &'static [Self] {
        &[Self::Ron, Self::Text, Self::Xsb, Self::Slc][..if draft.rules == Rules::Dungeon { 2 } else { 4 }]
    }

    /// The warning for writing anew what is now `text`, if comments would go with it.
    pub fn lost_comments(self, text: &str) -> Option<Cause> {
        let has_comments = self == Self::Ron && ron::has_comments(text) || self == Self::Slc && text.contains("<!--");
        has_comments.then_some(Cause::Dropped { what: "comments" })
    }

    /// Writes a whole file.
    pub fn write(self, about: &About, levels: &[Level]) -> Result<Written, Cause> {
        self.can_hold(levels.iter().map(Level::rules))?;
        let mut out = Written::default();
        match self {
            Self::Ron => ron::write(&mut out, about, levels),
            Self::Text => contest::write(&mut out, about, levels),
            Self::Xsb => xsb::write(&mut out, about, levels),
            Self::Slc => slc::write(&mut out, about, levels),
        }
        Ok(out)
    }

    fn can_hold(self, rules: impl Iterator<Item = Rules> + Clone) -> Result<(), Cause> {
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
        let (format, entry) = self.format.zip(self.entries.get(index)).ok_or(Cause::NoLevel)?;
        format.can_hold(entry.rules.into_iter().chain([level.rules()]))?;
        let (text, extent) = (&self.source.text, entry.places.extent.clone());
        if extent.is_empty() {
            return format.write(&About::default(), std::slice::from_ref(level));
        }
        let losses = format.lost_comments(&text[extent.clone()]).into_iter().collect();
        let mut out = Written { text: text[..extent.start].to_owned(), losses };
        match format {
            Format::Ron => ron::rewrite_level(&mut out, level),
            Format::Text => contest::rewrite_level(&mut out, level, &entry.title),
            Format::Xsb => xsb::write_level(&mut out, level),
            Format::Slc => slc::rewrite_level(&mut out, level, index),
        }
        out.text.truncate(out.text.trim_end_matches('\n').len());
        out.text += &text[extent.end..];
        Ok(out)
    }
}

impl Written {
    fn lose(&mut self, loss: Cause) {
        let renames = |cause: &Cause| matches!(cause, Cause::Renamed { .. });
        if !self.losses.iter().any(|known| *known == loss || renames(known) && renames(&loss)) {
            self.losses.push(loss);
        }
    }

    /// Warns of each field that is set, other than those the format `holds`.
    fn lose_fields(&mut self, level: &Level, holds: &[&str]) {
        let info = level.info();
        let fields = [
            ("title", !info.title.is_empty()),
            ("author", !info.author.is_empty()),
            ("hint", !info.hint.is_empty()),
            ("notes", !info.notes.is_empty()),
            ("theme", info.theme.is_some()),
            ("moves", !info.moves.is_empty()),
            ("par", info.par.is_some()),
            ("saves", !info.saves.is_empty()),
            ("look", level.draft().occupants.values().any(|o| o.monster().is_some_and(|m| m.look.is_some()))),
        ];
        self.lose_set(fields.into_iter().filter(|(what, _)| !holds.contains(what)));
    }

    fn lose_set(&mut self, fields: impl IntoIterator<Item = (&'static str, bool)>) {
        fields.into_iter().filter(|&(_, set)| set).for_each(|(what, _)| self.lose(Cause::Dropped { what }));
    }

    /// The level for a format that writes nothing like floor: wherever nothing blocks the player, a wall must.
    fn without_void(&mut self, level: &Level) -> Draft {
        let mut draft = level.draft().clone();
        let inside = draft.inside(level.start());
        let blocks = |cell: Cell| cell.neighbours().iter().any(|&next| inside.get(next) == Some(&true));
        for cell in draft.terrain.cells() {
            if draft.terrain[cell] == Terrain::Void && (draft.rules == Rules::Dungeon || blocks(cell)) {
                draft.terrain[cell] = Terrain::Wall;
                self.lose(Cause::VoidBecomesWall);
            }
        }
        draft
    }

    fn line(&mut self, line: impl AsRef<str>) {
        self.text += line.as_ref();
        self.text.push('\n');
    }
}

/// Each row of a draft, with a character for each cell.
fn picture(draft: &Draft, tile: impl Fn(Cell) -> char) -> Vec<String> {
    let row = |row| (0..draft.terrain.cols()).map(|col| tile(Cell::new(row, col))).collect();
    (0..draft.terrain.rows()).map(row).collect()
}
