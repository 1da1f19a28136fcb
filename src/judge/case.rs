//! One input of a contest, and the output that is right for it.

use crate::{
    check::contest_bounds,
    level::{Draft, Level, Pack, format::Format},
    rules::Terrain,
    turn::Game,
};

/// The order of a dungeon's monster lines, and of its box lines. The contest promises none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineOrder {
    Reading,
    Reversed,
}

/// An input that keeps to the contest's bounds.
#[derive(Clone)]
pub(crate) struct Case {
    /// A dungeon has one, and Sokoban one or more.
    pub games: Vec<Level>,
    pub order: LineOrder,
    pub input: String,
}

impl Case {
    /// None if the contest would not give this input.
    pub fn new(drafts: Vec<Draft>, order: LineOrder) -> Option<Self> {
        let mut games = Vec::new();
        for draft in &drafts {
            let level = draft.clone().validate().ok()?;
            if !contest_bounds(&level).is_empty() || is_disputable(draft) {
                return None;
            }
            games.push(level);
        }
        let mut input = Pack::of(drafts).write_anew(Format::Text).ok()?.text;
        let first = games.first()?;
        if order == LineOrder::Reversed && first.rules().has_fights() {
            input = with_lines_reversed(&input, first.draft());
        }
        Some(Self {
            games,
            order,
            input,
        })
    }

    pub fn drafts(&self) -> Vec<Draft> {
        self.games.iter().map(|game| game.draft().clone()).collect()
    }

    pub fn expected(&self) -> String {
        let mut output = String::new();
        for (index, level) in self.games.iter().enumerate() {
            output += &Game::replay(level, level.moves()).report(index + 1);
        }
        output
    }
}

/// Accepted solutions differ on a game with no moves, and on one that starts complete.
fn is_disputable(draft: &Draft) -> bool {
    let starts_complete = draft.rules.has_goals()
        && draft
            .crates()
            .all(|cell| draft.terrain[cell] == Terrain::Goal);
    starts_complete || draft.info.moves.is_empty()
}

fn with_lines_reversed(input: &str, dungeon: &Draft) -> String {
    let mut lines: Vec<&str> = input.lines().collect();
    // The size, the rows and the moves come first.
    let records = &mut lines[dungeon.terrain.rows() + 2..];
    let (monsters, boxes) = records.split_at_mut(dungeon.monsters().count());
    monsters.reverse();
    boxes.reverse();
    lines.join("\n") + "\n"
}
