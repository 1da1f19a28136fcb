//! The ways to make an input smaller. A cut may leave it invalid, and is then not tried.

use std::ops::Range;

use super::edits::{self, Axis};
use crate::{
    judge::case::{Case, LineOrder},
    level::{Draft, Occupant},
    rules::{Cell, Terrain},
};

pub(super) enum Cut {
    DropGames(Range<usize>),
    ReadingOrder,
    /// Of the game with this index.
    Edit(usize, Edit),
}

pub(super) enum Edit {
    KeepMoves(usize),
    DropMoves(Range<usize>),
    Straighten,
    SkipFirstMove,
    DropLines(Axis, Range<usize>),
    /// Leaves bare floor.
    Clear(Vec<Cell>),
    DropCrateAndGoal {
        crate_at: Cell,
        goal: Cell,
    },
    Replace(Cell, Occupant),
}

/// Those that take away the most come first.
pub(super) const KINDS: [fn(&Case) -> Vec<Cut>; 7] = [
    whole_input,
    |case| each_game(case, last_moves),
    |case| each_game(case, lines),
    |case| each_game(case, moves),
    |case| each_game(case, cells),
    |case| each_game(case, crates),
    |case| each_game(case, values),
];

impl Cut {
    pub fn apply(&self, case: &Case) -> Option<Case> {
        let mut drafts = case.drafts();
        let mut order = case.order;
        match self {
            Self::DropGames(games) => _ = drafts.drain(games.clone()),
            Self::ReadingOrder => order = LineOrder::Reading,
            Self::Edit(index, edit) => {
                let level = &case.games[*index];
                let draft = &mut drafts[*index];
                match edit {
                    Edit::KeepMoves(count) => draft.info.moves.truncate(*count),
                    Edit::DropMoves(moves) => _ = draft.info.moves.drain(moves.clone()),
                    Edit::Straighten => *draft = edits::straightened(level)?,
                    Edit::SkipFirstMove => *draft = edits::after_first_move(level)?,
                    Edit::DropLines(axis, lines) => {
                        *draft = edits::without_lines(level, *axis, lines)?;
                    }
                    Edit::Clear(cells) => {
                        for &cell in cells {
                            draft.put(cell, Terrain::Floor, None);
                        }
                    }
                    Edit::DropCrateAndGoal { crate_at, goal } => {
                        draft.occupants.remove(crate_at);
                        draft.terrain[*goal] = Terrain::Floor;
                    }
                    Edit::Replace(cell, occupant) => {
                        _ = draft.occupants.insert(*cell, occupant.clone());
                    }
                }
            }
        }
        Case::new(drafts, order)
    }
}

fn each_game(case: &Case, edits_of: fn(&Draft) -> Vec<Edit>) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for (index, level) in case.games.iter().enumerate() {
        for edit in edits_of(level.draft()) {
            cuts.push(Cut::Edit(index, edit));
        }
    }
    cuts
}

/// All of `0..count`, then its halves, its quarters and so on. Pairs start at every index, since a
/// step there and back again may start anywhere.
fn chunks(count: usize) -> Vec<Range<usize>> {
    let mut chunks = Vec::new();
    let mut length = count.next_power_of_two();
    while length > 0 {
        let stride = if length == 2 { 1 } else { length };
        for start in (0..count).step_by(stride) {
            chunks.push(start..count.min(start + length));
        }
        length /= 2;
    }
    chunks
}

fn whole_input(case: &Case) -> Vec<Cut> {
    let mut cuts: Vec<Cut> = chunks(case.games.len())
        .into_iter()
        .map(Cut::DropGames)
        .collect();
    cuts.push(Cut::ReadingOrder);
    cuts
}

/// The shortest start of the moves that fails holds the fewest other mistakes.
fn last_moves(draft: &Draft) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut count = 1;
    while count < draft.info.moves.len() {
        edits.push(Edit::KeepMoves(count));
        count += 1 + count / 16;
    }
    edits.push(Edit::Straighten);
    edits.push(Edit::SkipFirstMove);
    edits
}

fn moves(draft: &Draft) -> Vec<Edit> {
    chunks(draft.info.moves.len())
        .into_iter()
        .map(Edit::DropMoves)
        .collect()
}

fn lines(draft: &Draft) -> Vec<Edit> {
    let mut edits = Vec::new();
    for axis in [Axis::Rows, Axis::Columns] {
        for lines in chunks(axis.count(draft)) {
            edits.push(Edit::DropLines(axis, lines));
        }
    }
    edits
}

/// Walls, traps, boxes and monsters other than the boss.
fn cells(draft: &Draft) -> Vec<Edit> {
    let mut cells = Vec::new();
    for cell in draft.terrain.cells() {
        let (terrain, occupant) = draft.content(cell);
        let can_go = match occupant {
            Some(Occupant::Box(_)) => true,
            Some(Occupant::Monster(monster)) => !monster.foe.boss,
            Some(
                Occupant::Player
                | Occupant::Crate
                | Occupant::Door(_)
                | Occupant::Shop(_)
                | Occupant::Sign(_),
            ) => false,
            None if terrain == Terrain::Wall => {
                !(draft.rules.has_goals() && draft.terrain.is_edge(cell))
            }
            None => terrain.is_trap(),
        };
        if can_go {
            cells.push(cell);
        }
    }
    chunks(cells.len())
        .into_iter()
        .map(|chunk| Edit::Clear(cells[chunk].to_vec()))
        .collect()
}

/// Each crate goes with one of the goals that are nearest to it.
fn crates(draft: &Draft) -> Vec<Edit> {
    const GOALS_TRIED: usize = 3;
    let mut edits = Vec::new();
    for crate_at in draft.crates() {
        let mut goals: Vec<Cell> = draft.goals().collect();
        goals.sort_by_key(|&goal| crate_at.steps_to(goal));
        for goal in goals.into_iter().take(GOALS_TRIED) {
            edits.push(Edit::DropCrateAndGoal { crate_at, goal });
        }
    }
    edits
}

/// Smaller values and shorter names.
fn values(draft: &Draft) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (index, (&cell, occupant)) in draft.occupants.iter().enumerate() {
        for simpler in edits::simpler_occupants(occupant, index) {
            edits.push(Edit::Replace(cell, simpler));
        }
    }
    edits
}
