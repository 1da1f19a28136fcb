//! The least changes that make a level's typed text say something else, so that its heading and
//! notes stay.

use super::{
    headings::{starts_with_caption, title_lines},
    lines::{AUTHOR_KEYS, Line, lines},
    patch_board::patch_board,
    write::{self, TitlePlace, fields, games, notes_and_games},
};
use crate::level::{
    entry::Places,
    format::{
        syntax::{Edit, LevelChange, Patcher, Revision},
        written::{Written, without_controls},
    },
    model::draft::{Draft, Info},
    source::{Source, Span},
};

pub(super) struct XsbPatcher<'a> {
    revision: &'a Revision<'a>,
    /// Where the file puts its titles. A new level's goes there too, or its neighbours' would be
    /// misread.
    title_place: TitlePlace,
}

impl<'a> XsbPatcher<'a> {
    pub fn new(revision: &'a Revision) -> Self {
        let mut title_place = TitlePlace::FieldBelow;
        for entry in revision.entries {
            let board = board_lines(revision.source, &entry.places);
            let heading = lines(&revision.source.text[entry.places.extent.start..board.start]);
            if heading.iter().any(Line::is_title_field) {
                title_place = TitlePlace::FieldAbove;
                break;
            } else if !heading.is_empty() {
                title_place = TitlePlace::NameAbove;
            }
        }
        Self {
            revision,
            title_place,
        }
    }
}

impl Patcher for XsbPatcher<'_> {
    fn frame(&self, out: &mut Written) -> Vec<Edit> {
        let revision = self.revision;
        let about = revision.new_about;
        // A bare name above the only board would be read as that board's.
        let leaves_one_board =
            revision.count == 1 && revision.entries.len() > 1 && !about.title.is_empty();
        if about == revision.old_about && !leaves_one_board {
            return Vec::new();
        }
        let header = out.aside(|out| write::write_header(out, about));
        vec![Edit::replace(0..revision.levels_span.start, header)]
    }

    fn separator(&self) -> &'static str {
        "\n\n"
    }

    fn new_level(&self, out: &mut Written, draft: &Draft, index: usize) -> String {
        out.lines_aside(|out| write::write_level(out, draft, index, self.title_place))
    }

    fn changed_level(&self, out: &mut Written, change: &LevelChange) -> Vec<Edit> {
        let source = self.revision.source;
        let places = &change.entry.places;
        let board = board_lines(source, places);
        let mut edits = Vec::new();
        if !change.old.has_board_of(change.new) {
            edits = patch_board(out, source, &places.rows, board.clone(), change.new);
        }
        if change.old.info != change.new.info {
            edits.extend(TextPatch::new(source, change, board).run(out));
        }
        edits
    }
}

/// The whole lines that a level's rows are on.
fn board_lines(source: &Source, places: &Places) -> Span {
    let extent = &places.extent;
    let (Some(first), Some(last)) = (places.rows.first(), places.rows.last()) else {
        return extent.start..extent.start;
    };
    let start = source.text[..first.span.start]
        .rfind('\n')
        .map_or(0, |end| end + 1);
    let end = source.text[last.span.end..]
        .find('\n')
        .map_or(source.text.len(), |end| last.span.end + end);
    start.max(extent.start)..end.min(extent.end)
}

/// Changes the text round one board. A field is changed where it stands. All that is under the
/// board is written anew only if the notes or the games have changed.
struct TextPatch<'a> {
    source: &'a Source,
    change: &'a LevelChange<'a>,
    board: Span,
    /// A name above the board, or a number with a name under it.
    name: Vec<Line<'a>>,
    /// The other lines above and below the board that have not been dealt with yet.
    above: Vec<Line<'a>>,
    below: Vec<Line<'a>>,
    edits: Vec<Edit>,
}

impl<'a> TextPatch<'a> {
    fn new(source: &'a Source, change: &'a LevelChange, board: Span) -> Self {
        let extent = &change.entry.places.extent;
        let mut above = lines(&source.text[extent.start..board.start]);
        let after_board = &source.text[board.end..extent.end];
        let below = lines(after_board.strip_prefix('\n').unwrap_or(after_board));
        let name = above.drain(title_lines(&above)).collect();
        Self {
            source,
            change,
            board,
            name,
            above,
            below,
            edits: Vec::new(),
        }
    }

    fn run(mut self, out: &mut Written) -> Vec<Edit> {
        let LevelChange {
            entry, old, new, ..
        } = self.change;
        let has_other_games = old.info.moves != new.info.moves || old.info.saves != new.info.saves;
        let has_caption =
            self.above.is_empty() && self.name.is_empty() && starts_with_caption(&self.below);
        let rewrites_below = old.info.notes != new.info.notes
            || has_other_games && entry.places.moves.is_some()
            || has_caption && old.info.title != new.info.title;
        if rewrites_below {
            self.below.clear();
        }
        let keeps_caption = has_caption && !rewrites_below;
        self.patch_fields(&old.info, &new.info, keeps_caption);

        let end = entry.places.extent.end;
        if rewrites_below {
            let notes = self.notes_not_above(&old.info, &new.info);
            let text = out.lines_aside(|out| notes_and_games(out, notes, new));
            self.put_lines(self.board.end..end, &text);
        } else if has_other_games {
            let text = out.lines_aside(|out| games(out, new));
            self.put_lines(end..end, &text);
        }
        self.edits
    }

    fn name_text(&self) -> String {
        self.name
            .iter()
            .map(Line::bare)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn patch_fields(&mut self, old: &Info, new: &Info, keeps_caption: bool) {
        // A caption needs a blank line under it, so new fields go after that.
        let end = self.change.entry.places.extent.end;
        let mut added = Vec::new();
        for ((key, was), (_, now)) in fields(old).into_iter().zip(fields(new)) {
            let is_title = key == "Title";
            if let Some(line) = self.take_field(key, &was) {
                let is_heading = is_title && self.is_above(&line);
                let now = if is_heading {
                    self.title_or_number(now)
                } else {
                    now
                };
                if now.is_empty() {
                    self.remove(&line);
                } else if was != now {
                    self.replace(value(&line, key).unwrap_or(line.text), &now);
                }
            } else if is_title
                && !self.name.is_empty()
                && was == self.name_text()
                && self.rename(&now)
            {
                continue;
            } else if !(now.is_empty() || is_title && keeps_caption) {
                added.push(format!("{key}: {}", without_controls(&now)));
            }
        }
        if keeps_caption && !added.is_empty() {
            self.put_lines(end..end, &format!("\n{}", added.join("\n")));
        } else {
            self.put_lines(self.board.end..self.board.end, &added.join("\n"));
        }
    }

    /// A board that has a heading keeps one, so that the file's boards are still headed alike.
    fn title_or_number(&self, title: String) -> String {
        if title.is_empty() {
            (self.change.index + 1).to_string()
        } else {
            title
        }
    }

    /// Takes out the line that gives the field `key` the value `was`.
    fn take_field(&mut self, key: &str, was: &str) -> Option<Line<'a>> {
        let is_it = |line: &mut Line| !was.is_empty() && value(line, key) == Some(was);
        self.above
            .extract_if(.., is_it)
            .next()
            .or_else(|| self.below.extract_if(.., is_it).next())
    }

    /// Changes the name above the board. False if `title` cannot stand there, and a number does in
    /// its place.
    fn rename(&mut self, title: &str) -> bool {
        if title == self.name_text() {
            return true;
        }
        let name = self.name.clone();
        let fits = write::can_be_heading(title);
        let title = self.title_or_number(if fits {
            title.to_owned()
        } else {
            String::new()
        });
        if let [number, words] = name[..]
            && let Some(rest) = title.strip_prefix(&format!("{} ", number.bare()))
        {
            self.replace(words.bare(), rest);
        } else {
            self.replace(name[0].bare(), &title);
            for line in &name[1..] {
                self.remove(line);
            }
        }
        fits
    }

    /// The new notes, less those at their start that the heading already has. Its other notes are
    /// removed.
    fn notes_not_above<'n>(&mut self, old: &Info, new: &'n Info) -> &'n str {
        let mut notes = new.notes.as_str();
        let name = self.name_text();
        if name != old.title {
            notes = notes.strip_prefix(&name).unwrap_or(notes);
        }
        let mut above = std::mem::take(&mut self.above);
        // A blank line between the heading and the board is read as one in the notes.
        let joint = if above.last().is_some_and(Line::is_break) {
            "\n\n"
        } else {
            "\n"
        };
        above.retain(|line| !line.is_break());
        for (index, line) in above.iter().enumerate() {
            let wanted = if index + 1 == above.len() {
                joint
            } else {
                "\n"
            };
            match notes
                .trim_start_matches('\n')
                .strip_prefix(line.text.trim_end())
            {
                Some(rest) if rest.is_empty() || rest.starts_with(wanted) => notes = rest,
                _ => self.remove(line),
            }
        }
        notes.trim_start_matches('\n')
    }

    fn is_above(&self, line: &Line) -> bool {
        self.source.span(line.text).end < self.board.start
    }

    fn replace(&mut self, old: &str, new: &str) {
        self.edits
            .push(Edit::replace(self.source.span(old), without_controls(new)));
    }

    /// Puts `lines` in place of a span that starts at the end of a line.
    fn put_lines(&mut self, span: Span, lines: &str) {
        let text = if lines.is_empty() {
            String::new()
        } else {
            format!("\n{lines}")
        };
        self.edits.push(Edit::replace(span, text));
    }

    /// Removes a line with the line end on its side of the board.
    fn remove(&mut self, line: &Line) {
        let text = &self.source.text;
        let span = self.source.span(line.text);
        let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
        let end = text[span.end..]
            .find('\n')
            .map_or(text.len(), |length| span.end + length);
        let whole = if self.is_above(line) {
            start..text.len().min(end + 1)
        } else {
            start.saturating_sub(1)..end
        };
        self.edits.push(Edit::remove(whole));
    }
}

fn value<'a>(line: &Line<'a>, key: &str) -> Option<&'a str> {
    if key == "Author" {
        line.value(&AUTHOR_KEYS)
    } else {
        line.value(&[key])
    }
}
