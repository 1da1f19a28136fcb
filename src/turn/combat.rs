//! The hero fights the monster on their cell to the end. A monster that wins is as whole as before.

use bevy::ecs::prelude::*;

use super::{
    Happening,
    board::{Board, Monster, Player, Stats},
    journal::Journal,
};
use crate::rules::Fight;

pub(super) fn fight(
    hero: Single<(&Player, &mut Stats)>,
    monsters: Query<&Monster>,
    mut board: ResMut<Board>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let (&Player { cell: at }, mut stats) = hero.into_inner();
    let Some(Monster(foe)) = board.occupant(at).and_then(|occupant| monsters.get(occupant).ok()) else { return };
    let fight = Fight::new(&stats, foe);
    stats.hp = fight.hp_after;
    journal.note(Happening::Fought { at, fight, exp: foe.exp, boss: foe.boss });
    if fight.won() {
        board.remove(at, &mut commands);
    }
}
