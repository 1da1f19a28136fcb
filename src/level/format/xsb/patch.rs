//! The least changes that make a level's typed text say something else, so that its heading and notes stay.

use super::{
    headings::{starts_with_caption, title_lines},
    lines::{Line, lines},
    write::{board, fields, games, notes_and_games},
};
use crate::level::{
    Draft, Source, Span,
    collection::Places,
    format::written::{Edit, Written, without_controls},
};

struct Patch<'a> {
    source: &'a Source,
    /// Where the board starts.
    top: usize,
    edits: Vec<Edit>,
}

/// A field is changed where it stands. All under the board is written anew only if its notes or games have changed.
pub(crate) fn patch_level(
    out: &mut Written,
    source: &Source,
    places: &Places,
    old: &Draft,
    new: &Draft,
) -> Option<Vec<Edit>> {
    let (text, Span { start, end }) = (&source.text, places.extent.clone());
    let (first, last) = (&places.rows.first()?.0, &places.rows.last()?.0);
    let top = text[..first.start].rfind('\n').map_or(0, |end| end + 1).max(start);
    let bottom = text[last.end..].find('\n').map_or(text.len(), |end| last.end + end).min(end);
    let mut part = |write: &dyn Fn(&mut Written)| {
        write(out);
        std::mem::take(&mut out.text).trim_end_matches('\n').to_owned()
    };
    let mut patch = Patch { source, top, edits: Vec::new() };
    patch.edits.extend((!old.has_board_of(new)).then(|| (top..bottom, part(&|out| board(out, new)))));
    if old.info == new.info {
        return Some(patch.edits);
    }

    let (mut above, mut below) = (lines(&text[start..top]), lines(&text[(bottom + 1).min(end)..end]));
    let name: Vec<Line> = above.drain(title_lines(&above)).collect();
    let named = name.iter().map(Line::bare).collect::<Vec<_>>().join(" ");
    let has_other_games = (&old.info.moves, &old.info.saves) != (&new.info.moves, &new.info.saves);
    let keeps_below = old.info.notes == new.info.notes
        && !(has_other_games && places.moves.is_some())
        && !(above.is_empty() && name.is_empty() && starts_with_caption(&below));
    below.retain(|_| keeps_below);
    let mut added = String::new();
    for ((key, was), (_, now)) in fields(&old.info).into_iter().zip(fields(&new.info)) {
        let is_here = |line: &mut Line| !was.is_empty() && value(line, key) == Some(&was);
        let field = above.extract_if(.., is_here).next().or_else(|| below.extract_if(.., is_here).next());
        match field {
            Some(line) if was != now => patch.change(&line, value(&line, key)?, &now),
            None if key == "Title" && !name.is_empty() && was == named => patch.rename(&name, &was, &now),
            None if !now.is_empty() => added += &format!("\n{key}: {}", without_controls(&now)),
            _ => {}
        }
    }
    let mut left = new.info.notes.strip_prefix(&named).filter(|_| named != old.info.title).unwrap_or(&new.info.notes);
    for line in above.iter().filter(|line| !keeps_below && !line.is_break()) {
        match left.trim_start_matches('\n').strip_prefix(line.text.trim_end()) {
            Some(rest) if rest.is_empty() || rest.starts_with('\n') => left = rest,
            _ => patch.remove(line),
        }
    }
    let rest = part(&|out| {
        if !keeps_below {
            notes_and_games(out, left.trim_start_matches('\n'), new);
        } else if has_other_games {
            games(out, new);
        }
    });
    patch.edits.push((bottom..bottom, added));
    let rest = if rest.is_empty() { rest } else { format!("\n{rest}") };
    patch.edits.push((if keeps_below { end } else { bottom }..end, rest));
    Some(patch.edits)
}

fn value<'a>(line: &Line<'a>, key: &str) -> Option<&'a str> {
    if key == "Author" { line.value(&super::lines::AUTHOR_KEYS) } else { line.value(&[key]) }
}

impl Patch<'_> {
    fn change(&mut self, line: &Line, old: &str, new: &str) {
        match new {
            "" => self.remove(line),
            _ => self.edits.push((self.source.span(old), without_controls(new))),
        }
    }

    /// `lines` are a name, or a number with a name under it.
    fn rename(&mut self, lines: &[Line], old: &str, new: &str) {
        match (lines, new.strip_prefix(lines[0].bare()).and_then(|rest| rest.strip_prefix(' '))) {
            _ if old == new => {}
            ([_, name], Some(rest)) => self.change(name, name.bare(), rest),
            _ => {
                self.change(&lines[0], lines[0].bare(), new);
                lines[1..].iter().for_each(|line| self.remove(line));
            }
        }
    }

    fn remove(&mut self, line: &Line) {
        let Span { start, end } = self.source.span(line.text);
        self.edits.push((if end < self.top { start..end + 1 } else { start - 1..end }, String::new()));
    }
}
