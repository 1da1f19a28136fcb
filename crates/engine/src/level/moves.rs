//! Move strings: `L`, `R`, `U` and `D` in either case, with run-length counts.

#![warn(missing_docs)]

use std::collections::HashSet;

use super::{
    limits,
    model::{
        draft::{Draft, Save},
        rule_set::Rules,
    },
    problem::{Cause, Problem, excerpt},
    run_length::{Fault, expand},
};
use crate::rules::{Cell, Dir, Obstacle, Step, Surroundings, Terrain};

/// Reads a move string. White space is ignored, and so is the redo list after a `*`.
pub fn parse(text: &str) -> Result<Vec<Dir>, Problem> {
    parse_at(text, 0).map(|save| save.moves)
}

/// Writes moves as plain capital letters.
pub fn letters(moves: &[Dir]) -> String {
    moves.iter().map(|dir| dir.letter()).collect()
}

/// Whether `c` may stand in a move string.
pub(super) fn is_symbol(c: char) -> bool {
    Dir::from_letter(c).is_some() || c.is_ascii_digit() || c.is_whitespace() || "()*".contains(c)
}

/// Reads a move string that starts `offset` bytes into its file.
pub(super) fn parse_at(text: &str, offset: usize) -> Result<Save, Problem> {
    if let Some((at, letter)) = first_stray(text) {
        let span = offset + at..offset + at + letter.len_utf8();
        return Err(Cause::UnknownMove {
            letter: excerpt(&letter.to_string()),
        }
        .at(span));
    }
    let (played, undone) = text.split_once('*').unwrap_or((text, ""));
    let moves = expand_moves(played, offset, limits::MOVES)?;
    let redo = expand_moves(
        undone,
        offset + played.len() + 1,
        limits::MOVES - moves.len(),
    )?;
    Ok(Save {
        moves,
        redo,
        ..Save::default()
    })
}

/// A character that no move string has, or else a second `*`.
fn first_stray(text: &str) -> Option<(usize, char)> {
    if let Some(stray) = text.char_indices().find(|&(_, letter)| !is_symbol(letter)) {
        return Some(stray);
    }
    let (at, _) = text.match_indices('*').nth(1)?;
    Some((at, '*'))
}

fn expand_moves(text: &str, offset: usize, limit: usize) -> Result<Vec<Dir>, Problem> {
    let symbols = (offset..)
        .zip(text.bytes())
        .filter(|(_, byte)| byte.is_ascii_graphic());
    match expand(symbols, limit) {
        Ok(letters) => Ok(letters
            .into_iter()
            .filter_map(|letter| Dir::from_letter(letter.into()))
            .collect()),
        Err(Fault::Dangling(at)) => Err(Cause::BrokenRunLength.at(at..at + 1)),
        Err(Fault::TooLong(at)) => Err(Cause::TOO_MANY_MOVES.at(at..at + 1)),
    }
}

/// Writes moves as each game's players do: Sokoban's with capitals for pushes only.
pub fn written(draft: &Draft, moves: &[Dir]) -> String {
    match draft.rules {
        Rules::Dungeon | Rules::Classic => letters(moves),
        Rules::Sokoban => moves
            .iter()
            .zip(try_out(draft, moves).steps)
            .map(|(&dir, step)| lurd(dir, step))
            .collect(),
    }
}

/// A stored game, with `*` where the moves that were taken back begin.
pub(super) fn written_with_redo(draft: &Draft, save: &Save) -> String {
    let mut letters = written(draft, &[&save.moves[..], &save.redo].concat());
    if !save.redo.is_empty() {
        letters.insert(save.moves.len(), '*');
    }
    letters
}

/// A move string in lines of at most `width` letters.
pub(super) fn wrapped(letters: &str, width: usize) -> Vec<String> {
    let letters: Vec<char> = letters.chars().collect();
    letters.chunks(width).map(String::from_iter).collect()
}

fn lurd(dir: Dir, step: Step) -> char {
    match step {
        Step::Push { .. } => dir.letter(),
        _ => dir.letter().to_ascii_lowercase(),
    }
}

/// Moves tried on a Sokoban board that need not be valid.
pub(super) struct Trial<'a> {
    draft: &'a Draft,
    /// What each move did.
    pub steps: Vec<Step>,
    /// Where the crates ended up.
    pub crates: HashSet<Cell>,
}

impl Trial<'_> {
    pub fn is_won(&self) -> bool {
        let mut crates = self.crates.iter();
        crates.all(|&cell| self.terrain(cell) == Terrain::Goal)
    }
}

impl Surroundings for Trial<'_> {
    fn terrain(&self, cell: Cell) -> Terrain {
        *self.draft.terrain.get(cell).unwrap_or(&Terrain::Void)
    }

    fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        self.crates.contains(&cell).then_some(Obstacle::Crate)
    }
}

pub(super) fn try_out<'a>(draft: &'a Draft, moves: &[Dir]) -> Trial<'a> {
    let mut trial = Trial {
        draft,
        steps: Vec::new(),
        crates: draft.crates().collect(),
    };
    let mut here = draft.player().unwrap_or_default();
    for &dir in moves {
        let step = Step::take(&trial, here, dir);
        if let Step::Push { from, to } = step {
            trial.crates.remove(&from);
            trial.crates.insert(to);
        }
        here = step.end().unwrap_or(here);
        trial.steps.push(step);
    }
    trial
}
