//! The text between boards: titles, `Key: value` lines, comment blocks and saved moves.

use std::ops::Range;

use crate::{
    level::{
        About, Cause, Save, Theme,
        format::reading::{Reading, is_digits},
        moves,
    },
    rules::Dir,
};

/// The title of the block that holds the level's own moves.
pub(super) const OWN_MOVES: &str = "Moves";

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// Inside a `Comment:` block or one of its two ends, where nothing has a meaning.
    pub is_comment: bool,
}

impl<'a> Line<'a> {
    pub fn is_blank(&self) -> bool {
        !self.is_comment && self.text.trim().is_empty()
    }

    /// The value, if this is a `Key: value` line with one of `keys`.
    fn value(&self, keys: &[&str]) -> Option<&'a str> {
        let (key, value) = self.text.split_once(':')?;
        let key = key.trim_start_matches(';').trim();
        keys.iter().any(|known| known.eq_ignore_ascii_case(key)).then(|| value.trim())
    }

    fn opens_comment(&self) -> bool {
        self.value(&["comment"]) == Some("")
    }

    fn closes_comment(&self) -> bool {
        self.value(&["comment-end", "comment_end"]).is_some()
    }

    fn is_moves(&self) -> bool {
        !self.is_comment
            && self.text.chars().all(moves::is_symbol)
            && self.text.chars().any(|c| Dir::from_letter(c).is_some())
    }

    fn can_be_title(&self) -> bool {
        const KEYS: [&str; 18] = [
            "title",
            "author",
            "collection",
            "set",
            "copyright",
            "email",
            "homepage",
            "website",
            "id",
            "view",
            "time",
            "solver",
            "date",
            "hint",
            "par",
            "theme",
            "solution",
            "comment",
        ];
        !self.is_comment && !self.text.starts_with("::") && !self.text.starts_with("```") && self.value(&KEYS).is_none()
    }
}

/// Marks comment blocks. One that is never closed is no block, so that it cannot swallow the levels after it.
pub(super) fn lines<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = texts.map(|text| Line { text, is_comment: false }).collect();
    let mut open = None;
    for at in 0..lines.len() {
        if lines[at].opens_comment() {
            open = Some(at);
        } else if lines[at].value(&["comment"]).is_some() {
            open = None;
        } else if let Some(from) = open.take_if(|_| lines[at].closes_comment()) {
            lines[from..=at].iter_mut().for_each(|line| line.is_comment = true);
        }
    }
    lines
}

/// Whether a line would open or close a comment block.
pub(super) fn is_comment_mark(text: &str) -> bool {
    let line = Line { text, is_comment: false };
    line.value(&["comment"]).is_some() || line.closes_comment()
}

/// Whether a line, written above a block of moves, is read back as its title.
pub(super) fn reads_as_title(text: &str) -> bool {
    let line = Line { text, is_comment: false };
    line.can_be_title()
        && !line.is_moves()
        && title_of(&[line]) == text
        && text.contains(|c: char| c.is_alphabetic() && !"obBpPmM".contains(c))
        && !text.starts_with(['>', '[', '#'])
}

/// The paragraph that ends `above`, if it has a `Title:` and nothing of the board before touches it.
pub(super) fn titled_paragraph(above: &[Line], first_in_file: bool) -> Option<Range<usize>> {
    let start = above.iter().rposition(Line::is_blank).map(|blank| blank + 1).or(first_in_file.then_some(0))?;
    has_title(&above[start..]).then_some(start..above.len())
}

pub(super) fn has_title(lines: &[Line]) -> bool {
    lines.iter().any(|line| !line.is_comment && line.value(&["title"]).is_some())
}

/// The lines at the end of `above` that name what follows. Empty, at the end, where none do.
pub(super) fn heading(above: &[Line], first_in_file: bool) -> Range<usize> {
    let end =
        above.iter().rposition(|line| !line.is_blank() && !line.text.starts_with("```")).map_or(0, |last| last + 1);
    let start = above[..end]
        .iter()
        .rposition(|line| line.is_blank() || line.text.starts_with("```"))
        .map_or(0, |blank| blank + 1);
    // A short word of move letters right above a board is a name, like "Lulu".
    let is_moves =
        |line: &Line| line.is_moves() && !first_in_file && !(start > 0 && end == above.len() && line.text.len() < 8);
    let names = match &above[start..end] {
        [line] => line.can_be_title() && !is_moves(line),
        // A number, and under it a name in quotes.
        [number, name] => number.text.starts_with(';') && number.can_be_title() && name.text.starts_with(['\'', '"']),
        _ => false,
    };
    let is_numbered =
        |line: &Line| !line.is_comment && line.text.strip_prefix(';').is_some_and(|rest| is_digits(rest.trim()));
    match above[start..end].last() {
        _ if names => start..end,
        Some(last) if is_numbered(last) => end - 1..end,
        _ => above.len()..above.len(),
    }
}

pub(super) fn title_of(lines: &[Line]) -> String {
    let bare = |line: &Line<'_>| line.text.trim().trim_start_matches(';').trim_start_matches("//").trim().to_owned();
    lines.iter().map(bare).collect::<Vec<_>>().join(" ")
}

/// Whether a `;` line hangs right under a board, with a gap after it.
pub(super) fn starts_with_caption(below: &[Line]) -> bool {
    below.first().is_some_and(|line| line.text.starts_with(';') && line.can_be_title())
        && below.get(1).is_none_or(Line::is_blank)
}

/// Reads the text above the first board.
pub(super) fn about(lines: &[Line]) -> About {
    let mut about = About::default();
    let mut notes = Vec::new();
    for line in lines {
        if !take(line, &["title", "collection", "set"], &mut about.title) && !take(line, &["author"], &mut about.author)
        {
            notes.push(*line);
        }
    }
    About { notes: joined(&notes), ..about }
}

/// Reads the text under a board. `text` is the file, of which a block of moves is one slice.
pub(super) fn read(reading: &mut Reading, lines: &[Line], text: &str) {
    let (mut title, mut notes, mut at) = (String::new(), Vec::new(), 0);
    while let Some(line) = lines.get(at) {
        let keyed = line.text.split_once(':').filter(|(key, _)| names_solution(key)).map(|(_, value)| value.trim());
        let keyed =
            keyed.or(line.value(&["moves"])).filter(|_| !line.is_comment).map(|text| Line { text, is_comment: false });
        let reverse = line.text.trim_start().starts_with('[') && !line.is_comment;
        let wrapped = lines[at + 1..]
            .iter()
            .take_while(|next| !next.is_blank() && !next.is_comment && next.text.chars().all(moves::is_symbol));
        if reverse {
            // Moves played backward from the goals are kept as text.
            let count = 1 + wrapped.count();
            notes.extend(&lines[at..at + count]);
            at += count;
        } else if let Some(first) = keyed.or(Some(*line)).filter(Line::is_moves) {
            let count = 1 + wrapped
                .enumerate()
                .filter(|(_, next)| next.is_moves() || next.text.contains('*'))
                .last()
                .map_or(0, |(last, _)| last + 1);
            let span = reading.span(first.text).start..reading.span(lines[at + count - 1].text).end;
            let base = reading.span(text).start;
            let block = text[span.start - base..span.end - base].replace('>', " ");
            let name = if keyed.is_some() { "Solution".to_owned() } else { take_block_title(&mut notes) };
            let save = Save { title: name, ..reading.moves_at(&block, span.start) };
            reading.places.moves.get_or_insert(span);
            reading.info.saves.push(save);
            at += count;
        } else {
            let is_announced = notes.last().is_some_and(|above: &Line| names_solution(above.text));
            let word = keyed
                .or(Some(*line).filter(|line| is_announced && !line.is_comment))
                .map_or("", |line| line.text.trim());
            if 2 * word.matches(|c| Dir::from_letter(c).is_some()).count() > word.len() && !word.contains(' ') {
                reading.report(Cause::NotMoves, word);
            }
            if !take(line, &["title"], &mut title) && !take_field(reading, line) {
                notes.push(*line);
            }
            at += 1;
        }
    }
    let info = &mut reading.info;
    info.notes = joined(&notes);
    if !title.is_empty() {
        let heading = std::mem::replace(&mut info.title, title);
        if heading.contains(char::is_alphabetic) && !heading.contains(&info.title) && !info.title.contains(&heading) {
            info.notes = format!("{heading}\n{}", info.notes).trim_end().to_owned();
        }
    }
    match info.saves.iter().position(|save| save.title == OWN_MOVES && save.redo.is_empty()) {
        Some(own) => info.moves = info.saves.remove(own).moves,
        None => {
            let solution = info.saves.iter().find(|save| save.title.to_lowercase().contains("solution"));
            info.moves = solution.or(info.saves.first()).map(|save| save.moves.clone()).unwrap_or_default();
        }
    }
}

fn names_solution(text: &str) -> bool {
    text.trim_start_matches([';', ' ']).get(..8).is_some_and(|word| word.eq_ignore_ascii_case("solution"))
}

fn take_block_title(notes: &mut Vec<Line>) -> String {
    while notes.pop_if(|line| line.is_blank()).is_some() {}
    match notes.last().copied() {
        Some(line) if line.can_be_title() || line.value(&["solution"]).is_some() => {
            notes.pop();
            title_of(&[line])
        }
        _ => String::new(),
    }
}

fn take_field(reading: &mut Reading, line: &Line) -> bool {
    let value = |key| line.value(&[key]).filter(|_| !line.is_comment);
    if let Some(par) = value("par").and_then(|par| par.parse().ok()) {
        (reading.info.par, reading.places.par) = (Some(par), Some(reading.span(line.text)));
    } else if let Some(theme) =
        value("theme").and_then(|name| Theme::ALL.into_iter().find(|t| format!("{t:?}") == name))
    {
        reading.info.theme = Some(theme);
    } else {
        return take(line, &["author"], &mut reading.info.author) || take(line, &["hint"], &mut reading.info.hint);
    }
    true
}

/// Fills an empty `field` from a line with one of `keys`.
fn take(line: &Line, keys: &[&str], field: &mut String) -> bool {
    line.value(keys).filter(|_| !line.is_comment && field.is_empty()).map(|value| *field = value.to_owned()).is_some()
}

fn joined(lines: &[Line]) -> String {
    let is_markup = |line: &Line| match line.is_comment {
        true => is_comment_mark(line.text),
        false => line.text.starts_with("::") || line.text.starts_with("```"),
    };
    let kept: Vec<&str> = lines.iter().filter(|line| !is_markup(line)).map(|line| line.text.trim_end()).collect();
    kept.join("\n").trim_matches('\n').to_owned()
}
