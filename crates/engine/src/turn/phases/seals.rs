//! The seals of a floor open when its last guard falls, and are floor from then on.

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;

use crate::{
    level::{Level, Occupant},
    rules::Cell,
    turn::{
        board::Board,
        history::{happening::Happening, journal::Journal},
        tiles::Seal,
    },
};

#[derive(Resource)]
pub(crate) struct Guards {
    /// The index of each guard's floor.
    floor_of: FxHashMap<Cell, usize>,
    /// By floor.
    alive: Vec<u32>,
    level: Level,
}

impl Guards {
    pub fn new(level: &Level) -> Self {
        let draft = level.draft();
        let mut guards = Self {
            floor_of: FxHashMap::default(),
            alive: vec![0; draft.floor_count()],
            level: level.clone(),
        };
        for cell in draft.cells_of(Occupant::is_guard) {
            let floor = draft.floor_of(cell);
            guards.floor_of.insert(cell, floor);
            guards.alive[floor] += 1;
        }
        guards
    }

    /// Takes back the death of the monster on `cell`.
    pub fn revive(&mut self, cell: Cell) {
        if let Some(&floor) = self.floor_of.get(&cell) {
            self.alive[floor] += 1;
        }
    }
}

pub(crate) fn open(
    mut guards: ResMut<Guards>,
    board: Res<Board>,
    mut journal: ResMut<Journal>,
    mut commands: Commands,
) {
    let Some(&floor) = journal
        .kill()
        .and_then(|kill| guards.floor_of.get(&kill.at))
    else {
        return;
    };
    guards.alive[floor] -= 1;
    if guards.alive[floor] == 0
        && let Some(seals) = guards.level.fixtures().seals.get(&floor)
    {
        for tile in seals.iter().filter_map(|&cell| board.tile(cell)) {
            commands.entity(tile).remove::<Seal>();
        }
        journal.note(Happening::Unsealed { floor });
    }
}
