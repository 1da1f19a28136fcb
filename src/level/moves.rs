//! Move strings: `L`, `R`, `U` and `D` in either case, with run-length counts.
//!
//! ```
//! use rpg_extreme::level::moves;
//!
//! assert_eq!(moves::letters(&moves::parse("2(ur) 3D").unwrap()), "URURDDD");
//! ```

use std::collections::HashSet;

use super::{
    Cause, Draft, Occupant, Problem, Rules, Save, limits,
    problem::excerpt,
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
    let span = |at: usize, len: usize| offset + at..offset + at + len;
    let second_mark = text.match_indices('*').nth(1).map(|(at, _)| (at, '*'));
    if let Some((at, c)) = text.char_indices().find(|&(_, c)| !is_symbol(c)).or(second_mark) {
        return Err(Cause::UnknownMove { letter: excerpt(&c.to_string()) }.at(span(at, c.len_utf8())));
    }
    let read = |from: usize, to: usize, limit: usize| {
        let symbols = text[from..to].bytes().zip(from..).filter(|(byte, _)| byte.is_ascii_graphic());
        match expand(symbols.map(|(byte, at)| (at, byte)), limit) {
            Ok(letters) => Ok(letters.into_iter().filter_map(|letter| Dir::from_letter(letter.into())).collect()),
            Err(Fault::Dangling(at)) => Err(Cause::BrokenRunLength.at(span(at, 1))),
            Err(Fault::TooLong(at)) => Err(Cause::TOO_MANY_MOVES.at(span(at, 1))),
        }
    };
    let mark = text.find('*');
    let moves: Vec<Dir> = read(0, mark.unwrap_or(text.len()), limits::MOVES)?;
    let redo = mark.map_or(Ok(Vec::new()), |mark| read(mark + 1, text.len(), limits::MOVES - moves.len()))?;
    Ok(Save { moves, redo, ..Save::default() })
}

/// Writes moves as each game's players do: Sokoban's with capitals for pushes only.
pub(crate) fn written(draft: &Draft, moves: &[Dir]) -> String {
    match draft.rules {
        Rules::Dungeon => letters(moves),
        Rules::Sokoban => {
            let letter = |(dir, step): (&Dir, Step)| {
                if let Step::Push { .. } = step { dir.letter() } else { dir.letter().to_ascii_lowercase() }
            };
            moves.iter().zip(sokoban_steps(draft, moves).0).map(letter).collect()
        }
    }
}

/// What each move does on a Sokoban board, and where the crates end up.
pub(super) fn sokoban_steps(draft: &Draft, moves: &[Dir]) -> (Vec<Step>, HashSet<Cell>) {
    struct Warehouse<'a>(&'a Draft, HashSet<Cell>);

    impl Surroundings for Warehouse<'_> {
        fn terrain(&self, cell: Cell) -> Terrain {
            *self.0.terrain.get(cell).unwrap_or(&Terrain::Void)
        }

        fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
            self.1.contains(&cell).then_some(Obstacle::Crate)
        }
    }

    let mut warehouse = Warehouse(draft, draft.crates().collect());
    let mut here = draft.cells_of(|thing| *thing == Occupant::Player).next().unwrap_or_default();
    let take = |&dir: &Dir| {
        let step = Step::take(&warehouse, here, dir);
        if let Step::Push { from, to } = step {
            warehouse.1.remove(&from);
            warehouse.1.insert(to);
        }
        here = step.end().unwrap_or(here);
        step
    };
    (moves.iter().map(take).collect(), warehouse.1)
}
