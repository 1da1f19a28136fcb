//! Who owns the text between two boards.
//!
//! One rule decides. A board's heading is the last paragraph above it, if that paragraph stands
//! apart and opens with a name. Where the paragraph is shared with what is above, the board takes
//! as much of its end as the file's other headings have. All before a heading belongs to the board
//! above or, at the top of the file, to the collection.
//!
//! The collection always shares the first stretch of text. So the first board has a heading only if
//! another has a name, and a line above untitled levels names the collection.

use std::ops::Range;

use super::lines::Line;
use crate::{
    level::{model::draft::Draft, moves},
    rules::{Step, Terrain},
};

/// No name is this long and made of move letters alone.
const LONGEST_WORD: usize = 12;

/// The lines between two boards, or between a board and an end of the file.
pub(super) type Gap<'a> = &'a [Line<'a>];

/// What a heading is made of.
#[derive(Clone, Copy)]
struct Shape {
    is_numbered: bool,
    free_lines: usize,
}

/// What stands above a gap, which tells a short game from a name such as `Dull`.
#[derive(Clone, Copy)]
pub(super) enum Above<'a> {
    Nothing,
    Board {
        draft: Option<&'a Draft>,
        has_heading: bool,
    },
}

/// For a look at a gap before the board above it has been read.
const ANY_BOARD: Above = Above::Board {
    draft: None,
    has_heading: true,
};

/// How one file heads its boards.
pub(super) struct Style {
    /// `Title:` names the board below it. Usually it names the one above.
    titles_lead: bool,
    /// None where the boards have no headings.
    shape: Option<Shape>,
}

impl Style {
    /// `gaps` are all of the file's, so there is one more than there are boards.
    pub fn of(gaps: &[Gap]) -> Self {
        let between = between_boards(gaps);
        let example = between
            .iter()
            .find_map(|gap| Some(Shape::of(&gap[own_paragraph(gap, ANY_BOARD)?..])));
        // Where no paragraph stands apart, the only example is the text that the first board
        // touches.
        let has_captions = starts_with_caption(gaps[gaps.len() - 1]);
        let shape = if example.is_some() || has_captions {
            example
        } else {
            Shape::at_end_of(gaps[0])
        };
        Self {
            titles_lead: titles_lead(gaps),
            shape,
        }
    }

    /// Where the first board's heading starts in the first gap.
    pub fn first_cut(&self, gaps: &[Gap]) -> usize {
        let header = gaps[0];
        let between = between_boards(gaps);
        if between.is_empty() {
            // A solution above the only board can be no other board's.
            let text = &header[..solution_above(header).unwrap_or(header.len())];
            return self.cut(text, Above::Nothing);
        }
        if let Some(cut) = self
            .leading_cut(header, Above::Nothing)
            .or_else(|| line_numbered_one(header))
        {
            return cut;
        }
        let others_have_headings = between
            .iter()
            .any(|gap| self.cut(gap, ANY_BOARD) < gap.len());
        let has_title_field = |gap: &Gap| gap.iter().any(Line::is_title_field);
        let only_others_have_titles =
            !has_title_field(&gaps[1]) && gaps[2..].iter().any(has_title_field);
        let shape = if others_have_headings || only_others_have_titles {
            self.shape
        } else {
            None
        };
        let cut = shape.and_then(|shape| shared_end(header, shape, Above::Nothing));
        cut.unwrap_or(header.len())
    }

    /// Where the heading of the board below starts, which is the end of `gap` if it has none.
    pub fn cut(&self, gap: Gap, above: Above) -> usize {
        self.leading_cut(gap, above)
            .or_else(|| own_paragraph(gap, above))
            .or_else(|| shared_end(gap, self.shape.unwrap_or(Shape::NUMBER), above))
            .unwrap_or(gap.len())
    }

    /// In a file whose titles lead, the name that opens a heading is its `Title:` field.
    fn leading_cut(&self, gap: Gap, above: Above) -> Option<usize> {
        if !self.titles_lead {
            return None;
        }
        let title = gap.iter().rposition(Line::is_title_field)?;
        let start = paragraph(gap, title).start;
        let is_shared = touches_board_above(start, above)
            || gap[start..title].iter().any(Line::names_collection);
        Some(if is_shared { title } else { start })
    }
}

impl Shape {
    /// A number alone, which is a heading in any file.
    const NUMBER: Self = Self {
        is_numbered: true,
        free_lines: 0,
    };

    fn of(heading: &[Line]) -> Self {
        Self {
            is_numbered: heading.first().is_some_and(Line::is_number),
            free_lines: heading.iter().filter(|line| line.is_free()).count(),
        }
    }

    /// The least that the end of `header` could be, as a heading.
    fn at_end_of(header: Gap) -> Option<Self> {
        let lines = &header[last_paragraph(header)?];
        let is_numbered = lines.iter().any(Line::is_number);
        let touches_board = header.last().is_some_and(|line| !line.is_break());
        let has_name = touches_board && lines.iter().any(Line::is_free);
        (is_numbered || has_name).then_some(Self {
            is_numbered,
            free_lines: 1,
        })
    }
}

/// The gaps that have a board on both sides. Where the last board has a caption, theirs are left
/// out.
fn between_boards<'a>(gaps: &[Gap<'a>]) -> Vec<Gap<'a>> {
    let has_captions = starts_with_caption(gaps[gaps.len() - 1]);
    let without_caption = |gap: &Gap<'a>| {
        if has_captions && starts_with_caption(gap) {
            &gap[1..]
        } else {
            *gap
        }
    };
    gaps[1..gaps.len() - 1]
        .iter()
        .map(without_caption)
        .collect()
}

/// The start of the last paragraph, if it stands apart from what is above and is a heading.
fn own_paragraph(gap: Gap, above: Above) -> Option<usize> {
    let lines = last_paragraph(gap)?;
    let name = &gap[lines.start];
    let is_only_text = gap.iter().filter(|line| !line.is_break()).count() == 1;
    let stands_apart = !touches_board_above(lines.start, above) || is_only_text;
    // Several lines of prose that touch no board are notes.
    let is_prose =
        Shape::of(&gap[lines.clone()]).free_lines > 1 && !name.is_number() && lines.end < gap.len();
    (stands_apart && !is_prose && is_heading(gap, lines.clone(), above)).then_some(lines.start)
}

/// Where the part of the last paragraph starts that has the `shape` of the file's headings.
fn shared_end(gap: Gap, shape: Shape, above: Above) -> Option<usize> {
    let lines = last_paragraph(gap)?;
    let free = lines.clone().rev().filter(|&at| gap[at].is_free());
    let number = free
        .clone()
        .find(|&at| shape.is_numbered && gap[at].is_number());
    let start = number.or_else(|| free.take(shape.free_lines).last())?;
    let touches_board = lines.end == gap.len();
    let is_name = touches_board || gap[start].could_be_name();
    (is_name && is_heading(gap, start..lines.end, above)).then_some(start)
}

/// The line `1` or `Level 1` heads the first board even where no other has a heading.
fn line_numbered_one(header: Gap) -> Option<usize> {
    let start = shared_end(header, Shape::NUMBER, Above::Nothing)?;
    let name = header[start].bare();
    (name == "1" || name.eq_ignore_ascii_case("level 1")).then_some(start)
}

/// A heading opens with free text, and holds nothing that is plainly the board above's.
fn is_heading(gap: Gap, mut lines: Range<usize>, above: Above) -> bool {
    gap[lines.start].is_free()
        && lines.all(|at| !gap[at].is_title_field() && !is_game(gap, at, above))
}

fn touches_board_above(start: usize, above: Above) -> bool {
    start == 0 && matches!(above, Above::Board { .. })
}

/// The paragraph that holds the line `at`.
fn paragraph(gap: Gap, at: usize) -> Range<usize> {
    let start = gap[..at]
        .iter()
        .rposition(Line::is_break)
        .map_or(0, |before| before + 1);
    let end = gap[at..]
        .iter()
        .position(Line::is_break)
        .map_or(gap.len(), |after| at + after);
    start..end
}

fn last_paragraph(gap: Gap) -> Option<Range<usize>> {
    let last_line = gap.iter().rposition(|line| !line.is_break())?;
    Some(paragraph(gap, last_line))
}

/// The paragraph that holds the last `Title:` field.
fn title_paragraph(gap: Gap) -> Option<Range<usize>> {
    let title = gap.iter().rposition(Line::is_title_field)?;
    Some(paragraph(gap, title))
}

/// Whether `Title:` names the board below it. It usually names the one above, or before the first
/// the collection.
fn titles_lead(gaps: &[Gap]) -> bool {
    let [header, between @ .., footer] = gaps else {
        return false;
    };
    if footer
        .iter()
        .take_while(|line| !line.reads_as_moves())
        .any(Line::is_title_field)
    {
        return false;
    }
    let mut has_titles_between = false;
    let mut all_touch_only_below = true;
    for gap in between {
        let Some(lines) = title_paragraph(gap) else {
            continue;
        };
        let touches_above = lines.start == 0;
        let touches_below = lines.end == gap.len();
        if touches_above && !touches_below {
            return false;
        }
        has_titles_between = true;
        all_touch_only_below &= touches_below && !touches_above;
    }
    let Some(first_title) = title_paragraph(header) else {
        return has_titles_between && all_touch_only_below;
    };
    // A name of its own under the first `Title:` shows that field to be the collection's.
    let last_line = header[first_title.end..]
        .iter()
        .rfind(|line| !line.is_break());
    let has_other_name = last_line.is_some_and(|line| line.is_free() && !line.reads_as_moves());
    let has_title_to_spare = header.iter().filter(|line| line.names_collection()).count() > 1;
    has_titles_between || (between.is_empty() || has_title_to_spare) && !has_other_name
}

/// Where the paragraph starts that holds a solution.
fn solution_above(gap: Gap) -> Option<usize> {
    let solution = (0..gap.len()).find(|&at| opens_solution(&gap[at..]))?;
    Some(paragraph(gap, solution).start)
}

fn opens_solution(lines: &[Line]) -> bool {
    let is_keyed = lines[0]
        .text
        .split_once(':')
        .is_some_and(|(_, value)| Line::new(value).reads_as_moves());
    lines[0].announces_moves() && (is_keyed || lines.get(1).is_some_and(Line::reads_as_moves))
}

/// Whether a line is a game of the board above, and not a name such as `L2` or `Dull`.
fn is_game(gap: Gap, at: usize, above: Above) -> bool {
    let line = &gap[at];
    if line.opens_reverse_game() {
        return true;
    }
    if !line.reads_as_moves() {
        return false;
    }
    if line.text.trim().len() > LONGEST_WORD || is_announced(gap, at) || continues_game(gap, at) {
        return true;
    }
    let Above::Board { draft, has_heading } = above else {
        return false;
    };
    let Ok(moves) = moves::parse(line.text) else {
        return false;
    };
    let hangs_under_board = at == 0 && gap.get(1).is_some_and(Line::is_break);
    if hangs_under_board {
        return true;
    }
    let Some(draft) = draft else { return false };

    let trial = moves::try_out(draft, &moves);
    let ends_in_push = matches!(trial.steps.last(), Some(Step::Push { .. }));
    let wins = ends_in_push
        && trial
            .crates
            .iter()
            .all(|&cell| draft.terrain[cell] == Terrain::Goal);
    let touched = line_touching_above(gap, at);
    // A number above it would be the next board's, with this line as its name.
    let has_own_name = touched.is_some_and(|line| line.is_free() && !line.is_number());
    let is_playable = !trial.steps.contains(&Step::Blocked);
    wins || has_own_name || is_playable && (touched.is_some() || !has_heading)
}

fn line_touching_above<'a>(gap: Gap<'a>, at: usize) -> Option<&'a Line<'a>> {
    gap[..at].last().filter(|line| !line.is_break())
}

/// Whether the text before the line `at` says that moves follow.
fn is_announced(gap: Gap, at: usize) -> bool {
    let Some(before) = gap[..at].iter().rfind(|line| !line.is_break()) else {
        return false;
    };
    let holds_its_moves = before
        .value(&["solution"])
        .is_some_and(|value| !value.is_empty());
    before.announces_moves() && !holds_its_moves || before.text.trim() == "Moves"
}

fn continues_game(gap: Gap, at: usize) -> bool {
    line_touching_above(gap, at)
        .is_some_and(|line| line.reads_as_reverse_moves() && !line.is_number())
}

/// The lines of a heading that are its title: its number with the name under it, or else its first
/// free line.
pub(super) fn title_lines(heading: &[Line]) -> Range<usize> {
    if heading.iter().any(Line::is_title_field) {
        return 0..0;
    }
    let mut names =
        (0..heading.len()).filter(|&at| heading[at].is_free() && !is_part_of_solution(heading, at));
    let number = names.clone().find(|&at| heading[at].is_number());
    let Some(first) = number.or_else(|| names.next()) else {
        return 0..0;
    };
    let has_name_below = number.is_some()
        && heading
            .get(first + 1)
            .is_some_and(|name| name.is_free() && name.is_short() && !name.announces_moves());
    first..first + 1 + usize::from(has_name_below)
}

fn is_part_of_solution(heading: &[Line], at: usize) -> bool {
    let follows_opening =
        at > 0 && heading[at].reads_as_moves() && solution_above(&heading[..=at]).is_some();
    follows_opening || opens_solution(&heading[at..])
}

/// Whether a `;` line hangs right under a board, with a gap after it.
pub(super) fn starts_with_caption(below: &[Line]) -> bool {
    let has_comment = below
        .first()
        .is_some_and(|line| line.text.starts_with(';') && line.is_free());
    has_comment && below.get(1).is_none_or(Line::is_break)
}
