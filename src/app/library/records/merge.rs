//! Puts two versions of a record together. Every write, every reading afresh and every import does
//! it this way.
//!
//! `base` is the version that both started from, which for an import is an empty one. What they have
//! changed since is taken in. Where both have played, our game stays and theirs becomes a line.

use super::{
    record::{Attempt, Record},
    stored_line::StoredLine,
};

impl Record {
    pub fn merge(&mut self, theirs: Self, base: &Self) {
        // Their file is gone or was set aside, which takes nothing back.
        if theirs == Self::default() {
            return;
        }
        if theirs.counts_hp != base.counts_hp {
            self.counts_hp = theirs.counts_hp;
        }
        self.was_helped |= theirs.was_helped;
        let runs = news(&mut self.runs, theirs.runs, &base.runs, PartialEq::eq);
        self.runs.extend(runs);
        let claims = news(
            &mut self.unconfirmed,
            theirs.unconfirmed,
            &base.unconfirmed,
            PartialEq::eq,
        );
        self.unconfirmed.extend(claims);
        for solution in news(
            &mut self.solutions,
            theirs.solutions,
            &base.solutions,
            PartialEq::eq,
        ) {
            self.add(self.objective(), solution);
        }
        self.attempt.merge(theirs.attempt, &base.attempt);
    }
}

impl Attempt {
    pub fn merge(&mut self, theirs: Self, base: &Self) {
        let mut other_games = Vec::new();
        if theirs.game() != base.game() {
            if self.game().is_none() || self.game() == base.game() {
                self.moves.clone_from(&theirs.moves);
                self.redo.clone_from(&theirs.redo);
                self.blocked.clone_from(&theirs.blocked);
                self.helped = theirs.helped;
            } else {
                other_games.extend(theirs.game());
            }
        }
        if theirs.reverse != base.reverse {
            if self.reverse.is_none() || self.reverse == base.reverse {
                self.reverse.clone_from(&theirs.reverse);
            } else {
                other_games.extend(theirs.reverse_game());
            }
        }
        let lines = news(&mut self.lines, theirs.lines, &base.lines, StoredLine::is);
        let games = self.games();
        for line in lines.into_iter().chain(other_games) {
            line.add_to(&mut self.lines, &games);
        }
    }
}

/// Drops from `ours` what they have dropped, and returns what they have added that we lack.
fn news<T>(ours: &mut Vec<T>, mut theirs: Vec<T>, base: &[T], is: fn(&T, &T) -> bool) -> Vec<T> {
    let has = |list: &[T], item: &T| list.iter().any(|other| is(other, item));
    ours.retain(|item| has(&theirs, item) || !has(base, item));
    theirs.retain(|item| !has(ours, item) && !has(base, item));
    theirs
}
