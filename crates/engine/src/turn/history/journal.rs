//! The record of every turn, which is also the way back to any of them.

use bevy_ecs::prelude::*;

use super::happening::Happening;
use crate::{
    rules::{Cell, Dir, Hero},
    turn::standing::Standing,
};

#[derive(Resource, Default)]
pub(crate) struct Journal {
    happenings: Vec<Happening>,
    /// One for each turn.
    snapshots: Vec<Snapshot>,
}

/// How things stood before a turn.
#[derive(Clone, Copy)]
pub(crate) struct Snapshot {
    first_happening: usize,
    pub player: Cell,
    pub hero: Option<Hero>,
    pub standing: Standing,
}

pub(crate) struct Kill {
    pub at: Cell,
    /// Before accessories.
    pub exp: u32,
    pub gold: u32,
    pub is_boss: bool,
}

impl Journal {
    pub fn turns(&self) -> usize {
        self.snapshots.len()
    }

    /// Starts a turn, with how things stand before it.
    pub fn open_turn(&mut self, player: Cell, hero: Option<Hero>, standing: Standing) {
        self.snapshots.push(Snapshot {
            first_happening: self.happenings.len(),
            player,
            hero,
            standing,
        });
    }

    pub fn note(&mut self, happening: Happening) {
        self.happenings.push(happening);
    }

    /// The hero before the latest turn.
    pub fn hero_before(&self) -> Option<Hero> {
        self.snapshots.last()?.hero
    }

    /// How things stood after `turn`. None for the latest turn.
    pub fn after(&self, turn: usize) -> Option<&Snapshot> {
        self.snapshots.get(turn)
    }

    /// What happened in `turn`, counted from 1.
    pub fn of_turn(&self, turn: usize) -> &[Happening] {
        if turn == 0 {
            return &[];
        }
        &self.happenings[self.happenings_in_first(turn - 1)..self.happenings_in_first(turn)]
    }

    fn happenings_in_first(&self, turns: usize) -> usize {
        self.snapshots
            .get(turns)
            .map_or(self.happenings.len(), |next| next.first_happening)
    }

    fn this_turn(&self) -> &[Happening] {
        self.of_turn(self.turns())
    }

    /// Where a crate was pushed to in this turn.
    pub fn pushed_to(&self) -> Option<Cell> {
        match self.this_turn().first() {
            Some(&Happening::Pushed { to, .. }) => Some(to),
            _ => None,
        }
    }

    /// The move of this turn, if it was blocked.
    pub fn bumped(&self) -> Option<Dir> {
        match self.this_turn().first() {
            Some(&Happening::Bumped(dir)) => Some(dir),
            _ => None,
        }
    }

    /// Forgets all after the first `turns`. Returns how things stood then, and what happened since.
    pub fn cut(&mut self, turns: usize) -> Option<(Snapshot, Vec<Happening>)> {
        let snapshot = *self.snapshots.get(turns)?;
        self.snapshots.truncate(turns);
        Some((
            snapshot,
            self.happenings.split_off(snapshot.first_happening),
        ))
    }

    /// The monster that was beaten in this turn.
    pub fn kill(&self) -> Option<Kill> {
        self.this_turn()
            .iter()
            .find_map(|happening| match *happening {
                Happening::Fought {
                    at,
                    fight,
                    exp,
                    gold,
                    boss,
                } if fight.won() => Some(Kill {
                    at,
                    exp,
                    gold,
                    is_boss: boss,
                }),
                _ => None,
            })
    }
}
