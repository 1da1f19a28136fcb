//! Puts two versions of a record together. Every write, every reading afresh and every import does
//! it this way.
//!
//! `base` is the version that both started from, which for an import is an empty one. What they have
//! changed since is taken in. Where both have played, our game stays and theirs becomes a bookmark.

use super::record::{Attempt, Bookmark, Record};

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
        let runs = news(&mut self.runs, theirs.runs, &base.runs);
        self.runs.extend(runs);
        let claims = news(&mut self.unconfirmed, theirs.unconfirmed, &base.unconfirmed);
        self.unconfirmed.extend(claims);
        for solution in news(&mut self.solutions, theirs.solutions, &base.solutions) {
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
        let bookmarks = news(&mut self.bookmarks, theirs.bookmarks, &base.bookmarks);
        for bookmark in bookmarks.into_iter().chain(other_games) {
            if bookmark.is_other_game() {
                self.keep_other_game(bookmark);
            } else {
                self.bookmarks.push(bookmark);
            }
        }
    }

    /// Two copies that are played in turn leave one bookmark, and not one for each move.
    fn keep_other_game(&mut self, game: Bookmark) {
        let own_games = self.game().into_iter().chain(self.reverse_game());
        let kept_games = self.bookmarks.iter().filter(|kept| kept.is_other_game());
        let mut known = own_games.chain(kept_games.cloned());
        if known.any(|known| known.continues(&game)) {
            return;
        }
        self.bookmarks
            .retain(|kept| !kept.is_other_game() || !game.continues(kept));
        self.bookmarks.push(game);
    }

    /// As a bookmark without a name. None if no move is played or taken back.
    fn game(&self) -> Option<Bookmark> {
        let moves = if self.redo.is_empty() {
            self.moves.clone()
        } else {
            format!("{}*{}", self.moves, self.redo)
        };
        (!moves.is_empty()).then(|| Bookmark::of_other_game(moves, self.helped))
    }

    fn reverse_game(&self) -> Option<Bookmark> {
        let reverse = self.reverse.clone()?;
        Some(Bookmark::of_other_game(reverse.moves, reverse.helped))
    }
}

impl Bookmark {
    /// Whether it has played all the moves of `other`, and with no more help.
    fn continues(&self, other: &Self) -> bool {
        let played = self.moves.split('*').next().unwrap_or_default();
        let has_moves =
            self.moves == other.moves || played.starts_with(&other.moves.replace('*', ""));
        has_moves && (other.helped || !self.helped)
    }
}

/// Drops from `ours` what they have dropped, and returns what they have added that we lack.
fn news<T: PartialEq>(ours: &mut Vec<T>, mut theirs: Vec<T>, base: &[T]) -> Vec<T> {
    ours.retain(|item| theirs.contains(item) || !base.contains(item));
    theirs.retain(|item| !ours.contains(item) && !base.contains(item));
    theirs
}
