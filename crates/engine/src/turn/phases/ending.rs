//! The game ends when the boss dies, the hero dies, or a push leaves every crate on a goal.

use bevy_ecs::prelude::*;

use crate::turn::{
    components::Stats,
    history::{happening::Happening, journal::Journal},
    standing::{Outcome, Standing},
};

pub(crate) fn end_dungeon(
    hero: Single<&Stats>,
    mut standing: ResMut<Standing>,
    mut journal: ResMut<Journal>,
) {
    if hero.is_dead() {
        end(Outcome::Dead, &mut standing, &mut journal);
    } else if journal.kill().is_some_and(|kill| kill.is_boss) {
        end(Outcome::Won, &mut standing, &mut journal);
    }
}

pub(crate) fn end_sokoban(mut standing: ResMut<Standing>, mut journal: ResMut<Journal>) {
    if journal.pushed_to().is_some() && standing.loose_crates == 0 {
        end(Outcome::Won, &mut standing, &mut journal);
    }
}

fn end(outcome: Outcome, standing: &mut Standing, journal: &mut Journal) {
    standing.outcome = outcome;
    journal.note(Happening::Ended(outcome));
}
