//! The cells that a hero might walk up to, kept up as the ways open.
//!
//! It takes gates for open and crates for absent, so a cell outside it is surely out of reach. That
//! spares a search of the whole tower for each step that waits.

use rpg_extreme_engine::rules::{Cell, Grid, Surroundings, Terrain};

use crate::tower::board::pathfinder::Pathfinder;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// Something stands on it, or it is a shut seal.
    Barred,
    Open,
}

pub(super) struct Reach {
    marks: Grid<Mark>,
    shut_seals: Vec<Cell>,
    /// How much of [`Pathfinder::met`] has been taken in.
    met: usize,
}

impl Reach {
    pub fn new(finder: &Pathfinder) -> Self {
        let position = finder.position();
        let mut reach = Self {
            marks: position.map.spots.like(Mark::Unseen),
            shut_seals: Vec::new(),
            met: 0,
        };
        reach.catch_up(finder);
        reach
    }

    pub fn touches(&self, cell: Cell) -> bool {
        let mark = self.marks.get(cell);
        mark.is_some_and(|&mark| mark != Mark::Unseen)
    }

    /// Takes in what has been cleared since the last call. Returns the work done.
    pub fn catch_up(&mut self, finder: &Pathfinder) -> usize {
        let position = finder.position();
        let mut frontier = std::mem::take(&mut self.shut_seals);
        frontier.extend(&finder.met[self.met..]);
        frontier.push(position.here);
        self.met = finder.met.len();
        let mut work = 0;
        while let Some(cell) = frontier.pop() {
            work += 1;
            if self.marks[cell] == Mark::Open {
                continue;
            }
            self.marks[cell] = Mark::Barred;
            if position.terrain(cell) == Terrain::Seal {
                self.shut_seals.push(cell);
            } else if finder.can_cross(cell) {
                self.marks[cell] = Mark::Open;
                let exits = position.map.exits[cell].into_iter();
                let around = exits.filter_map(|exit| exit.cell());
                frontier.extend(around.filter(|&next| self.marks[next] == Mark::Unseen));
            }
        }
        work
    }
}
