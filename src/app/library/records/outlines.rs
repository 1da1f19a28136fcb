//! Plays a level's lines through, and keeps them few enough to read.
//!
//! A line goes if another does all that it does, walking aside. So do the oldest short dead ends. A
//! line with a name never goes, and a win only for one that differs from it in nothing but walking.

use std::{collections::HashMap, sync::Arc};

use super::{record::Run, stored_line::StoredLine};
use crate::{level::Level, solver::Outline};

/// A dead end is short if it has at most so many decisions or pushes that no other line shares.
pub const SHORT: usize = 5;
pub const MOST_DEAD_ENDS: usize = 10;
/// Setting a game up takes about as long as this many turns.
const TURNS_TO_START: usize = 500;

#[derive(Default)]
pub struct Outlines {
    /// By the moves of the line, and whether it is helped. None for a line that cannot be read.
    known: HashMap<(String, bool), Option<Arc<Outline>>>,
}

fn key_of(line: &StoredLine) -> (String, bool) {
    (line.moves.clone(), line.helped)
}

impl Outlines {
    pub fn of(&self, line: &StoredLine) -> Option<&Arc<Outline>> {
        self.known.get(&key_of(line))?.as_ref()
    }

    /// Forgets the lines that are gone, and has the others looked at again if they come back.
    fn forget_all_but(&mut self, lines: &[StoredLine]) {
        let is_there = |moves: &str| lines.iter().any(|line| line.moves == moves);
        self.known.retain(|(moves, _), _| is_there(moves));
    }

    /// Sorts in the lines that are new, for about `turns` turns of play. Says whether that was all.
    /// `runs` are the wins that an earlier release has numbered.
    pub fn tidy(
        &mut self,
        lines: &mut Vec<StoredLine>,
        level: &Level,
        runs: &[Run],
        mut turns: usize,
    ) -> bool {
        let is_new = |line: &&StoredLine| !self.known.contains_key(&key_of(line));
        let new_lines: Vec<StoredLine> = lines.iter().filter(is_new).cloned().collect();
        for new in new_lines {
            if turns == 0 {
                return false;
            }
            turns = turns.saturating_sub(TURNS_TO_START + new.moves.len());
            let outline = new.read(level).map(|line| Arc::new(line.outline(level)));
            self.known.insert(key_of(&new), outline);
            self.drop_covered(lines, &new);
        }
        self.drop_dead_ends(lines);
        self.number_wins(lines, runs);
        self.forget_all_but(lines);
        true
    }

    /// Drops `new` if another line covers it, or else the lines that it covers.
    fn drop_covered(&self, lines: &mut Vec<StoredLine>, new: &StoredLine) {
        let Some(outline) = self.of(new) else { return };
        let new = (new, &**outline);
        let is_bare = outline.steps.is_empty() && !outline.is_won() && !new.0.is_named();
        let is_covered = self.all(lines).any(|old| replaces(old, new));
        if is_bare || is_covered {
            lines.retain(|line| !line.is(new.0));
            return;
        }
        let covered = self.all(lines).filter(|&old| replaces(new, old));
        let covered: Vec<StoredLine> = covered.map(|(line, _)| line.clone()).collect();
        lines.retain(|line| !covered.contains(line));
        // A win that is only walked better is still the same run.
        if let Some(run) = covered.iter().filter_map(|line| line.run).min()
            && let Some(line) = lines.iter_mut().find(|line| line.is(new.0))
        {
            line.run = Some(run);
        }
    }

    fn all<'a>(&'a self, lines: &'a [StoredLine]) -> impl Iterator<Item = Outlined<'a>> {
        lines
            .iter()
            .filter_map(|line| Some((line, &**self.of(line)?)))
    }

    /// One at a time, since a line is short only for as long as the one that it parts from is there.
    fn drop_dead_ends(&self, lines: &mut Vec<StoredLine>) {
        loop {
            let all: Vec<Outlined> = self.all(lines).collect();
            let short = all.iter().filter(|&&one| is_short_dead_end(one, &all));
            let short: Vec<&StoredLine> = short.map(|&(line, _)| line).collect();
            if short.len() <= MOST_DEAD_ENDS {
                return;
            }
            let oldest = short[0].clone();
            lines.retain(|line| *line != oldest);
        }
    }

    /// A win keeps its number, unless another copy of the game has given that to an earlier one.
    fn number_wins(&self, lines: &mut [StoredLine], runs: &[Run]) {
        let highest = lines.iter().filter_map(|line| line.run).max();
        let mut highest = highest.unwrap_or(0).max(runs.len());
        let mut taken = Vec::new();
        for line in lines {
            let Some(win) = self.of(line).filter(|outline| outline.is_won()) else {
                line.run = None;
                continue;
            };
            let earlier = runs.iter().position(|run| run.is(win.tally));
            let own = line.run.or(earlier.map(|index| index + 1));
            line.run = own.filter(|run| !taken.contains(run));
            if line.run.is_none() {
                highest = highest.saturating_add(1);
                line.run = Some(highest);
            }
            taken.extend(line.run);
        }
    }
}

type Outlined<'a> = (&'a StoredLine, &'a Outline);

/// Of two that cover each other, the same one stays in every copy of the game.
fn replaces(one: Outlined, other: Outlined) -> bool {
    if !covers(one, other) {
        return false;
    }
    let order = |line: &StoredLine| (line.moves.len(), line.moves.clone());
    !covers(other, one) || order(one.0) < order(other.0)
}

/// Whether the player would miss nothing of `other`.
pub fn covers((line, outline): Outlined, (other, its_outline): Outlined) -> bool {
    !other.is_named()
        && other.blocked.is_empty()
        && line.is_reversed() == other.is_reversed()
        && (other.helped || !line.helped)
        && outline.covers(its_outline)
}

fn is_short_dead_end((line, outline): Outlined, all: &[Outlined]) -> bool {
    if line.is_named() || outline.is_won() {
        return false;
    }
    let shared_at_least = outline.choices.len().saturating_sub(SHORT);
    let has_the_rest = |&(other, its_outline): &Outlined| {
        !other.is(line)
            && other.is_reversed() == line.is_reversed()
            && (line.helped || !other.helped)
            && outline.choices_shared_with(its_outline) >= shared_at_least
    };
    shared_at_least == 0 || all.iter().any(has_the_rest)
}
