//! Who owns the text between two boards.
//!
//! Each stretch of text is cut once. What is after the cut is the heading of the board below. What is before it belongs
//! to the board above, or to the collection. The cut is made in the last paragraph:
//!
//! - The board below gets all of a paragraph that stands apart from the board above, if that touches it or starts with
//!   its number, and any paragraph of one free line.
//! - Of a longer one that it shares, it gets the end: from its number on, or else the line that it touches.
//! - Fields, comment blocks and games are never a heading of their own, unless the file puts `Title:` above its boards.
//!
//! The first stretch has no board above to set its start, so it follows the example of the second.

use std::ops::Range;

use super::lines::Line;
use crate::{
    level::{Draft, moves},
    rules::{Step, Terrain},
};

/// No name is this long and made of move letters alone.
const LONGEST_WORD: usize = 12;
const LONGEST_NAME: usize = 60;

/// What stands above a stretch of text.
#[derive(Clone, Copy)]
pub(super) enum Above<'a> {
    /// With the second board's heading.
    Header {
        example: &'a [Line<'a>],
    },
    Board {
        draft: Option<&'a Draft>,
        has_heading: bool,
    },
}

/// The paragraph that holds the line `at`.
fn paragraph(gap: &[Line], at: usize) -> Range<usize> {
    let start = gap[..at].iter().rposition(Line::is_break).map_or(0, |before| before + 1);
    start..gap[at..].iter().position(Line::is_break).map_or(gap.len(), |after| at + after)
}

/// Whether `Title:` names the board below it. It usually names the one above, or before the first the collection.
pub(super) fn titles_lead<'a>(mut gaps: impl DoubleEndedIterator<Item = &'a [Line<'a>]> + ExactSizeIterator) -> bool {
    let (Some(first), Some(last)) = (gaps.next(), gaps.next_back()) else { return false };
    let is_only_board = gaps.len() == 0;
    let titled = |gap: &[Line]| gap.iter().rposition(Line::is_title_field).map(|at| paragraph(gap, at));
    let (mut all_touch_below, mut count) = (true, 0);
    for (gap, lines) in gaps.filter_map(|gap| Some((gap, titled(gap)?))) {
        if lines.start == 0 && lines.end < gap.len() {
            return false;
        }
        (all_touch_below, count) = (all_touch_below && lines.start > 0 && lines.end == gap.len(), count + 1);
    }
    // A name of its own under the first `Title:` shows that to be the collection's.
    let is_named = |lines: Range<usize>| {
        first[lines.end..]
            .iter()
            .rfind(|line| !line.is_break())
            .is_some_and(|line| line.is_free() && !line.reads_as_moves())
    };
    let names_collection =
        first.iter().filter(|line| line.value(&["title", "collection", "set"]).is_some()).count() == 1;
    let first_leads =
        titled(first).is_some_and(|lines| count > 0 || (is_only_board || !names_collection) && !is_named(lines));
    !last.iter().take_while(|line| !line.reads_as_moves()).any(Line::is_title_field)
        && (first_leads || count > 0 && all_touch_below)
}

/// Where the heading starts in a file whose titles lead: at the paragraph of its last `Title:`.
pub(super) fn leading_cut(gap: &[Line], is_first: bool) -> Option<usize> {
    let title = gap.iter().rposition(Line::is_title_field)?;
    let start = paragraph(gap, title).start;
    let is_shared = start == 0 && !is_first
        || gap[start..title].iter().any(|line| line.value(&["title", "collection", "set"]).is_some());
    Some(if is_shared { title } else { start })
}

/// Where the heading starts, which is the end of `gap` if there is none.
pub(super) fn cut(gap: &[Line], above: Above) -> usize {
    let Some(Range { start, end }) = gap.iter().rposition(|line| !line.is_break()).map(|last| paragraph(gap, last))
    else {
        return gap.len();
    };
    let is_name = |at: usize| gap[at].is_free() && !is_game(gap, at, above);
    let (touches_above, touches_below) = (start == 0, end == gap.len());
    let is_heading = |from: usize| (from..end).all(|at| !gap[at].is_title_field() && !is_game(gap, at, above));
    let is_own = !touches_above && (touches_below || gap[start].is_number()) && is_heading(start);
    let (example, example_lines) = match above {
        Above::Header { example } => (example.first(), example.iter().filter(|line| !line.is_break()).count()),
        Above::Board { .. } => (None, 0),
    };
    // A collection's name may end in a number too, as `Microban 2` does.
    let is_first_number = |line: &Line| {
        ["1", "level 1"].iter().any(|first| line.bare().eq_ignore_ascii_case(first))
            || line.number_prefix().is_some_and(|prefix| example.and_then(Line::number_prefix) == Some(prefix))
    };
    let first_number = (start..end)
        .filter(|_| matches!(above, Above::Header { .. }))
        .find(|&at| is_first_number(&gap[at]) && is_heading(at));
    let is_plain =
        |number: usize| touches_below || gap[number].text.starts_with(';') || !touches_above && number == start;
    let numbered = (start.max(end.saturating_sub(2))..end)
        .rfind(|&at| gap[at].is_number() && is_plain(at) && (at..end).all(is_name));
    let last = is_name(end - 1).then_some(end - 1);
    let found = match above {
        _ if end - start == 1 && last.is_some() => last,
        _ if first_number.is_some() && numbered.is_none() => first_number,
        _ if example_lines > 0 && numbered.is_none() && end - start > example_lines => {
            let is_short = |at: usize| {
                touches_below || gap[at].bare().len() <= LONGEST_NAME && !gap[at].text.trim_end().ends_with('.')
            };
            let over_fields = || (start..end).rfind(|&at| is_name(at)).filter(|&at| touches_below && is_heading(at));
            let like_example = last.filter(|&last| is_short(last) || is_own).map(|_| end - example_lines);
            like_example.or(is_own.then_some(start)).or_else(over_fields)
        }
        _ if example_lines > 1 && end - start > 1 && touches_below && numbered.is_none() => {
            Some(start).filter(|_| gap[start].is_free())
        }
        _ if is_own => Some(start),
        _ if numbered.is_some() => numbered,
        Above::Header { .. } => last.filter(|&last| touches_below && gap[last].text.starts_with(';')),
        Above::Board { has_heading, .. } => last.filter(|_| touches_below && has_heading),
    };
    found.unwrap_or(gap.len())
}

/// Where the paragraph starts that holds a solution. Above the only board, that can be no other board's.
pub(super) fn solution_above(gap: &[Line]) -> Option<usize> {
    (0..gap.len()).find(|&at| opens_solution(&gap[at..])).map(|at| paragraph(gap, at).start)
}

fn opens_solution(lines: &[Line]) -> bool {
    let is_keyed = lines[0].text.split_once(':').is_some_and(|(_, value)| Line::new(value).reads_as_moves());
    lines[0].announces_moves() && (is_keyed || lines.get(1).is_some_and(Line::reads_as_moves))
}

/// Whether a line of move letters is a game of the board above, and not a name such as `L2` or `Dull`.
fn is_game(gap: &[Line], at: usize, above: Above) -> bool {
    let line = &gap[at];
    if !line.reads_as_moves() || line.text.trim().len() > LONGEST_WORD {
        return line.reads_as_moves();
    }
    let before = gap[..at].iter().rfind(|line| !line.is_break());
    let touches_text = at > 0 && !gap[at - 1].is_break();
    let is_announced = before.is_some_and(|before| {
        before.announces_moves() && before.value(&["solution"]).is_none_or(str::is_empty)
            || before.text.trim() == "Moves"
    });
    let goes_on = touches_text
        && (gap[at - 1].reads_as_moves() || gap[at - 1].reads_as_reverse_moves() && !gap[at - 1].is_number());
    let Above::Board { draft, has_heading } = above else { return is_announced || goes_on };
    let hangs = at == 0 && gap.get(1).is_some_and(Line::is_break);
    let Ok(moves) = moves::parse(line.text) else { return is_announced || goes_on };
    let Some(draft) = draft.filter(|_| !is_announced && !goes_on && !hangs) else {
        return is_announced || goes_on || hangs;
    };
    let (steps, crates) = moves::sokoban_steps(draft, &moves);
    let wins = matches!(steps.last(), Some(Step::Push { .. }))
        && crates.iter().all(|&cell| draft.terrain[cell] == Terrain::Goal);
    // Under a name of its own it is a game, unless that name is the next board's number.
    wins || touches_text && !gap[at - 1].is_number() && gap[at - 1].is_free()
        || (touches_text || !has_heading) && !steps.contains(&Step::Blocked)
}

/// The lines of a heading that are its title: its number with the name under it, or else its first free line.
pub(super) fn title_lines(heading: &[Line]) -> Range<usize> {
    if heading.iter().any(Line::is_title_field) {
        return 0..0;
    }
    let is_name = |&at: &usize| {
        let goes_on = at > 0 && heading[at].reads_as_moves() && solution_above(&heading[..=at]).is_some();
        heading[at].is_free() && !opens_solution(&heading[at..]) && !goes_on
    };
    let names = || (0..heading.len()).filter(is_name);
    let Some(first) = names().find(|&at| heading[at].is_number()).or_else(|| names().next()) else {
        return 0..0;
    };
    let is_named = heading[first].is_number()
        && heading
            .get(first + 1)
            .is_some_and(|name| name.is_free() && !name.announces_moves() && name.bare().len() <= LONGEST_NAME);
    first..first + 1 + usize::from(is_named)
}

/// Whether a `;` line hangs right under a board, with a gap after it.
pub(super) fn starts_with_caption(below: &[Line]) -> bool {
    below.first().is_some_and(|line| line.text.starts_with(';') && line.is_free())
        && below.get(1).is_none_or(Line::is_break)
}
