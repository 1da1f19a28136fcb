//! The index from a cell to its entities, and those entities as the rule of a step sees them.

use bevy_ecs::{prelude::*, query::QueryData};

use super::{
    components::{Crate, Door, Monster},
    tiles::{TileKind, TileKindItem},
};
use crate::rules::{BarePlates, Cell, Colour, Grid, Hero, Obstacle, Surroundings, Terrain};

#[derive(Resource)]
pub(super) struct Board {
    /// None outside the level.
    pub tiles: Grid<Option<Entity>>,
    /// Monsters, boxes, crates, doors, shops and signs. The player shares a cell with what they
    /// meet, and so is not among them.
    pub occupants: Grid<Option<Entity>>,
}

impl Board {
    pub fn tile(&self, cell: Cell) -> Option<Entity> {
        *self.tiles.get(cell)?
    }

    pub fn occupant(&self, cell: Cell) -> Option<Entity> {
        *self.occupants.get(cell)?
    }

    /// Returns the entity, whose `Position` is for the caller to change.
    pub fn move_occupant(&mut self, from: Cell, to: Cell) -> Option<Entity> {
        self.occupants[to] = self.occupants[from].take();
        self.occupants[to]
    }

    pub fn despawn_occupant(&mut self, cell: Cell, commands: &mut Commands) {
        if let Some(occupant) = self.occupants[cell].take() {
            commands.entity(occupant).despawn();
        }
    }
}

#[derive(QueryData)]
pub(super) struct OccupantKind {
    is_crate: Has<Crate>,
    door: Option<&'static Door>,
    monster: Option<&'static Monster>,
}

/// Answers the questions of [`Surroundings`] by asking the entities.
pub(super) struct BoardView<'a> {
    pub board: &'a Board,
    pub tiles: Query<'a, 'a, TileKind>,
    pub occupants: Query<'a, 'a, OccupantKind>,
    pub bare_plates: BarePlates,
    pub hero: Option<&'a Hero>,
    pub revival_cell: Option<Cell>,
}

impl BoardView<'_> {
    fn tile(&self, cell: Cell) -> Option<TileKindItem<'_, '_>> {
        self.tiles.get(self.board.tile(cell)?).ok()
    }
}

impl Surroundings for BoardView<'_> {
    fn terrain(&self, cell: Cell) -> Terrain {
        self.tile(cell).map_or(Terrain::Void, |tile| tile.terrain())
    }

    fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        let occupant = self.occupants.get(self.board.occupant(cell)?).ok()?;
        if let Some((Monster(foe), hero)) = occupant.monster.zip(self.hero) {
            return Some(Obstacle::of_monster(foe, hero));
        }
        Some(match occupant.door {
            Some(Door(colour)) => Obstacle::Door(*colour),
            None if occupant.is_crate => Obstacle::Crate,
            None => Obstacle::Encounter,
        })
    }

    fn bare_plates(&self) -> BarePlates {
        self.bare_plates
    }

    fn has_key(&self, colour: Colour) -> bool {
        self.hero.is_some_and(|hero| hero.keys_of(colour) > 0)
    }

    fn other_stairs(&self, cell: Cell) -> Cell {
        let stairs = self.tile(cell).and_then(|tile| tile.stairs);
        stairs.map_or(cell, |stairs| stairs.other_end)
    }

    fn revival_cell(&self) -> Option<Cell> {
        self.revival_cell
    }
}
