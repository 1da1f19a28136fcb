//! A level that is known to be valid.

#![warn(missing_docs)]

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Arc, LazyLock},
};

use super::model::{
    draft::{Draft, Info, Monster, Occupant},
    fixtures::Fixtures,
    floor::Floor,
    objective::Objective,
    rule_set::Rules,
};
use crate::rules::{Cell, Dir, Foe, Grid, Terrain};

/// A level that is known to be valid. Cloning one is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    draft: Arc<Draft>,
    start: Cell,
    /// None unless it is a tower.
    fixtures: Option<Arc<Fixtures>>,
    /// In a level that is played in reverse: where the worker starts in the real one.
    home: Option<Cell>,
}

/// What stands on a cell, without what does not bear on play.
#[derive(PartialEq, Eq, Hash)]
pub enum InPlay {
    Foe(Foe),
    Other(Occupant),
}

impl Level {
    /// Only validation calls this.
    pub(super) fn new(draft: Draft, start: Cell, fixtures: Option<Fixtures>) -> Self {
        Self {
            draft: Arc::new(draft),
            start,
            fixtures: fixtures.map(Arc::new),
            home: None,
        }
    }

    pub(super) fn with_home(self, home: Option<Cell>) -> Self {
        Self { home, ..self }
    }

    /// None unless the level is played in reverse.
    #[doc(hidden)]
    pub fn home(&self) -> Option<Cell> {
        self.home
    }

    #[doc(hidden)]
    pub fn is_reversed(&self) -> bool {
        self.home.is_some()
    }

    pub(super) fn shared_draft(&self) -> Arc<Draft> {
        self.draft.clone()
    }

    /// Which game this is.
    pub fn rules(&self) -> Rules {
        self.draft.rules
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.draft.info.title
    }

    /// The level's own move string: what `run` and `replay` play.
    pub fn moves(&self) -> &[Dir] {
        &self.draft.info.moves
    }

    /// The claim that [`moves`](Self::moves) wins, and in how many turns. In Sokoban it is
    /// pushes, and under the classic rules the HP left.
    pub fn par(&self) -> Option<u32> {
        self.draft.info.par
    }

    #[doc(hidden)]
    pub fn objective(&self) -> Objective {
        self.rules().objective()
    }

    #[doc(hidden)]
    pub fn start(&self) -> Cell {
        self.start
    }

    #[doc(hidden)]
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    #[doc(hidden)]
    pub fn info(&self) -> &Info {
        &self.draft.info
    }

    #[doc(hidden)]
    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.draft.terrain
    }

    #[doc(hidden)]
    pub fn is_tower(&self) -> bool {
        self.fixtures.is_some()
    }

    #[doc(hidden)]
    pub fn fixtures(&self) -> &Fixtures {
        static NONE: LazyLock<Fixtures> = LazyLock::new(Fixtures::default);
        self.fixtures.as_deref().unwrap_or(&NONE)
    }

    /// The cells that the player could reach or that hold something, floor by floor in reading
    /// order.
    #[doc(hidden)]
    pub fn cells_in_play(&self) -> impl Iterator<Item = Cell> {
        let draft = self.draft();
        let inside = self.draft.inside(self.start);
        let matters = move |cell: &Cell| {
            let occupant = draft.occupants.get(cell);
            inside[*cell]
                || occupant.is_some_and(|thing| !matches!(thing, Occupant::Sign(_)))
                || draft.terrain[*cell].tower_name().is_some()
        };
        draft.all_floors().flat_map(Floor::cells).filter(matters)
    }

    /// Each cell in play, counted from the start, with all of it that bears on play.
    #[doc(hidden)]
    pub fn layout(&self) -> impl Iterator<Item = (Cell, Terrain, Option<InPlay>)> {
        let plain = |thing: &Occupant| match thing.monster() {
            Some(monster) => InPlay::Foe(monster.foe),
            None => InPlay::Other(thing.clone()),
        };
        let from_start =
            |cell: Cell| cell.shifted(-i32::from(self.start.row), -i32::from(self.start.col));
        self.cells_in_play().map(move |cell| {
            (
                from_start(cell),
                self.terrain()[cell],
                self.draft.occupants.get(&cell).map(plain),
            )
        })
    }

    /// The same for two levels that play alike, whatever their margins and words. It is not to be
    /// stored.
    #[doc(hidden)]
    pub fn board_hash(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.draft.first_hero().hash(&mut hasher);
        for cell in self.layout() {
            cell.hash(&mut hasher);
        }
        hasher.finish()
    }

    /// The monster that the level puts at `cell`. Monsters never move, so a cell names one.
    #[doc(hidden)]
    pub fn monster(&self, cell: Cell) -> Option<&Monster> {
        self.draft.occupants.get(&cell)?.monster()
    }

    #[doc(hidden)]
    pub fn monster_name(&self, cell: Cell) -> &str {
        self.monster(cell).map_or("", |monster| &monster.name)
    }

    /// The same board under other words or moves.
    #[doc(hidden)]
    pub fn with_info(&self, change: impl FnOnce(&mut Info)) -> Self {
        let mut level = self.clone();
        change(&mut Arc::make_mut(&mut level.draft).info);
        level
    }
}
