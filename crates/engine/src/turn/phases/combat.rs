//! The hero fights the monster on their cell to the end. A monster that wins is as whole as before.

use bevy_ecs::prelude::*;

use crate::{
    rules::Fight,
    turn::{
        board::Board,
        components::{Monster, Position, Stats},
        history::{happening::Happening, journal::Journal},
    },
};

pub(crate) fn fight(
    hero: Single<(&Position, &mut Stats)>,
    monsters: Query<&Monster>,
    mut board: ResMut<Board>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let (&Position(at), mut stats) = hero.into_inner();
    let Some(occupant) = board.occupant(at) else {
        return;
    };
    let Ok(Monster(foe)) = monsters.get(occupant) else {
        return;
    };
    let fight = Fight::new(&stats, foe);
    stats.hp = fight.hp_after;
    journal.note(Happening::Fought {
        at,
        fight,
        exp: foe.exp,
        gold: foe.gold,
        boss: foe.boss,
    });
    if fight.won() {
        board.despawn_occupant(at, &mut commands);
    }
}
