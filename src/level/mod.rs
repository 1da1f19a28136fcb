//! Levels, and the files that hold them.
//!
//! Every format is read into a draft, and one validation turns a draft into a [`Level`].
//!
//! ```
//! use rpg_extreme::level::{Collection, Rules};
//!
//! let file = Collection::read(b"; Tiny\n#####\n#@$.#\n#####\n");
//! let level = file.level(0).unwrap();
//! assert_eq!((level.title(), level.rules()), ("Tiny", Rules::Sokoban));
//! ```

mod collection;
mod decode;
mod draft;
pub(crate) mod files;
mod fixtures;
mod floors;
pub(crate) mod format;
pub(crate) mod limits;
mod looks;
pub mod moves;
mod pack;
#[cfg(test)]
mod pack_tests;
mod problem;
mod reencode;
mod run_length;
#[cfg(test)]
pub(crate) mod samples;
mod source;
mod symmetry;
#[cfg(test)]
mod tests;
mod validate;

use std::sync::{Arc, LazyLock};

pub use collection::Collection;
pub(crate) use collection::{About, Entry, EntryView};
pub(crate) use decode::decode;
pub use draft::Rules;
pub(crate) use draft::{Content, Draft, Info, Monster, Occupant, Save};
pub(crate) use files::EXTENSIONS;
pub(crate) use fixtures::Fixtures;
pub(crate) use floors::Floor;
pub(crate) use looks::{Appearance, Look, Theme};
pub(crate) use pack::{Base, Pack, Saved, Slot};
pub use problem::Problem;
pub(crate) use problem::{Cause, ENGLISH_PROBLEMS, Spot, printable};
pub(crate) use source::{Source, Span};
pub(crate) use symmetry::Symmetry;

use crate::rules::{Cell, Dir, Foe, Grid, Terrain};

/// A level that is known to be valid. Cloning one is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    draft: Arc<Draft>,
    start: Cell,
    /// None unless it is a tower.
    fixtures: Option<Arc<Fixtures>>,
}

impl Level {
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

    /// The claim that [`moves`](Self::moves) wins, and in how many turns (pushes in Sokoban).
    pub fn par(&self) -> Option<u32> {
        self.draft.info.par
    }

    pub(crate) fn start(&self) -> Cell {
        self.start
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(crate) fn info(&self) -> &Info {
        &self.draft.info
    }

    pub(crate) fn terrain(&self) -> &Grid<Terrain> {
        &self.draft.terrain
    }

    pub(crate) fn is_tower(&self) -> bool {
        self.fixtures.is_some()
    }

    pub(crate) fn fixtures(&self) -> &Fixtures {
        static NONE: LazyLock<Fixtures> = LazyLock::new(Fixtures::default);
        self.fixtures.as_deref().unwrap_or(&NONE)
    }

    /// The cells that the player could reach or that hold something, floor by floor in reading order.
    pub(crate) fn cells_in_play(&self) -> impl Iterator<Item = Cell> {
        let (draft, inside) = (self.draft(), self.draft.inside(self.start));
        let matters = move |cell: &Cell| {
            inside[*cell] || draft.occupants.contains_key(cell) || draft.terrain[*cell].tower_name().is_some()
        };
        draft.all_floors().flat_map(Floor::cells).filter(matters)
    }

    /// Each cell in play, counted from the start, with all of it that bears on play.
    pub(crate) fn layout(&self) -> impl Iterator<Item = (Cell, Terrain, Option<Result<Foe, Occupant>>)> {
        let plain = |thing: &Occupant| thing.monster().map(|monster| monster.foe).ok_or_else(|| thing.clone());
        let from_start = |cell: Cell| cell.shifted(-i32::from(self.start.row), -i32::from(self.start.col));
        self.cells_in_play()
            .map(move |cell| (from_start(cell), self.terrain()[cell], self.draft.occupants.get(&cell).map(plain)))
    }

    /// The monster that the level puts at `cell`. Monsters never move, so a cell names one.
    pub(crate) fn monster(&self, cell: Cell) -> Option<&Monster> {
        self.draft.occupants.get(&cell)?.monster()
    }

    pub(crate) fn monster_name(&self, cell: Cell) -> &str {
        self.monster(cell).map_or("", |monster| &monster.name)
    }

    /// The same board under other words or moves.
    pub(crate) fn with_info(&self, change: impl FnOnce(&mut Info)) -> Self {
        let mut level = self.clone();
        change(&mut Arc::make_mut(&mut level.draft).info);
        level
    }
}
