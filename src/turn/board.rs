//! The entities of a game, and the ground under them with an index from cell to entity.

use bevy::{
    ecs::prelude::*,
    prelude::{Deref, DerefMut},
};

use super::outcome::Standing;
use crate::{
    level::{Level, Occupant, Rules},
    rules::{BarePlates, Cell, Colour, Foe, Grid, Hero, Item, Obstacle, Surroundings, Terrain},
};

/// The hero or the worker. It is not in the index, since it shares a cell with what it meets.
#[derive(Component, Clone, Copy)]
pub(super) struct Player {
    pub cell: Cell,
}

/// The player's numbers, which only a dungeon gives.
#[derive(Component, Deref, DerefMut)]
pub(super) struct Stats(pub Hero);

#[derive(Component)]
pub(super) struct Monster(pub Foe);

#[derive(Component)]
pub(super) struct ItemBox(pub Item);

#[derive(Component)]
pub(super) struct Crate;

#[derive(Component)]
pub(super) struct Door(pub Colour);

#[derive(Resource)]
pub(super) struct Board {
    pub level: Level,
    /// The level's, less the traps that are jammed.
    pub terrain: Grid<Terrain>,
    pub occupants: Grid<Option<(Entity, Obstacle)>>,
    pub player: Entity,
}

impl Board {
    pub fn occupant(&self, cell: Cell) -> Option<Entity> {
        self.occupants.get(cell)?.map(|(entity, _)| entity)
    }

    pub fn shift(&mut self, from: Cell, to: Cell) {
        self.occupants[to] = self.occupants[from].take();
    }

    pub fn remove(&mut self, cell: Cell, commands: &mut Commands) {
        if let Some((occupant, _)) = self.occupants[cell].take() {
            commands.entity(occupant).despawn();
        }
    }
}

/// The board, and the hero whose keys count on it.
pub(super) struct Position<'a>(pub &'a Board, pub Option<&'a Stats>, pub BarePlates);

impl Surroundings for Position<'_> {
    fn terrain(&self, cell: Cell) -> Terrain {
        *self.0.terrain.get(cell).unwrap_or(&Terrain::Void)
    }

    fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        self.0.occupants.get(cell)?.map(|(_, obstacle)| obstacle)
    }

    fn bare_plates(&self, colour: Colour) -> u32 {
        self.2.of(colour)
    }

    fn has_key(&self, colour: Colour) -> bool {
        self.1.is_some_and(|hero| hero.keys_of(colour) > 0)
    }

    fn other_stairs(&self, stairs: Cell) -> Cell {
        self.0.level.fixtures().landing(stairs)
    }

    fn revival_cell(&self) -> Option<Cell> {
        self.1.map(|_| self.0.level.start())
    }
}

pub(super) fn spawn(world: &mut World, level: &Level) {
    let (draft, terrain) = (level.draft(), level.terrain());
    let mut occupants = terrain.like(None);
    // Monsters can be thousands, and are much quicker to spawn together.
    let monsters = || draft.occupants.iter().filter_map(|(&cell, thing)| Some((cell, thing.monster()?.foe)));
    let foes: Vec<Monster> = monsters().map(|(_, foe)| Monster(foe)).collect();
    for (entity, (cell, _)) in world.spawn_batch(foes).zip(monsters()) {
        occupants[cell] = Some((entity, Obstacle::Encounter));
    }
    for (&cell, thing) in draft.occupants.iter().filter(|(_, thing)| thing.monster().is_none()) {
        occupants[cell] = spawn_occupant(world, thing);
    }
    let mut player = world.spawn(Player { cell: level.start() });
    let loose_crates = match level.rules() {
        Rules::Dungeon => {
            player.insert(Stats(Hero::default()));
            0
        }
        Rules::Sokoban => draft.crates().filter(|&cell| terrain[cell] != Terrain::Goal).count(),
    };
    let board = Board { level: level.clone(), terrain: terrain.clone(), occupants, player: player.id() };
    let bare_plates = BarePlates::count(&Position(&board, None, BarePlates::default()), &level.fixtures().plates);
    let open_gates = Colour::ALL.map(|colour| Position(&board, None, bare_plates).is_gate_open(colour, level.start()));
    world.insert_resource(board);
    world.insert_resource(Standing { loose_crates, bare_plates, open_gates, ..Standing::default() });
}

pub(super) fn spawn_occupant(world: &mut World, occupant: &Occupant) -> Option<(Entity, Obstacle)> {
    let entity = match occupant {
        Occupant::Player => return None,
        Occupant::Monster(monster) => world.spawn(Monster(monster.foe)),
        Occupant::Box(item) => world.spawn(ItemBox(*item)),
        Occupant::Crate => world.spawn(Crate),
        Occupant::Door(colour) => world.spawn(Door(*colour)),
    };
    Some((entity.id(), occupant.obstacle()?))
}
