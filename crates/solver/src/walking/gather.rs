//! One walk that takes all that is free, and comes back.
//!
//! It goes only to cells from which a free walk leads back. So it ends in the position that it began
//! in, but for a hero who is no worse off and things that are out of the way. That leaves out what
//! lies beyond a trap, an aura, a gate that shuts behind the hero, or stairs with no free way back.
//!
//! It works in rounds, since a gem makes more fights free and a guard's death opens seals. Each
//! round finds the cells that it may go to, and takes their things, the nearest first.

use rpg_extreme_engine::{
    rules::{Cell, Dir, Passage, Step},
    turn::{Game, Happening},
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{fights::free::Freebies, search::distances::Dijkstra};

/// The cells that its searches may visit before it turns for home. It keeps the wait short on the
/// largest boards, where the player then asks again.
const MOST_WORK: usize = 300_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gathering {
    pub moves: Vec<Dir>,
    /// The cells of the boxes and monsters, in order.
    pub taken: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NothingFree {
    InReach,
    /// Something could be had for nothing, but the way back from it could not.
    WithWayBack,
}

/// The game is left as it was.
pub fn gather(game: &mut Game) -> Result<Gathering, NothingFree> {
    if game.is_over() {
        return Err(NothingFree::InReach);
    }
    let turns = game.turns();
    let found = Gatherer::new(game).run();
    game.rewind(turns);
    found
}

struct Gatherer<'a> {
    game: &'a mut Game,
    freebies: Freebies,
    home: Cell,
    /// With the cell and the direction of each last step.
    ways: Dijkstra<Cell, u32, (Cell, Dir)>,
    gathering: Gathering,
    work: usize,
}

/// The free things that a free walk leads to.
struct Survey {
    with_way_back: FxHashSet<Cell>,
    count: usize,
}

impl<'a> Gatherer<'a> {
    fn new(game: &'a mut Game) -> Self {
        Self {
            freebies: Freebies::of(game),
            home: game.position(),
            ways: Dijkstra::<Cell, _, _>::new(game.level().terrain()),
            gathering: Gathering {
                moves: Vec::new(),
                taken: Vec::new(),
            },
            work: 0,
            game,
        }
    }

    fn run(mut self) -> Result<Gathering, NothingFree> {
        let mut survey = self.survey();
        if survey.count == 0 {
            return Err(NothingFree::InReach);
        }
        if survey.with_way_back.is_empty() {
            return Err(NothingFree::WithWayBack);
        }
        while !survey.with_way_back.is_empty() && self.work < MOST_WORK {
            self.take_all(survey.with_way_back);
            survey = self.survey();
        }
        self.go_home();
        Ok(self.gathering)
    }

    fn survey(&mut self) -> Survey {
        let mut entries: FxHashMap<Cell, Vec<Cell>> = FxHashMap::default();
        let mut frontier = vec![self.home];
        entries.insert(self.home, Vec::new());
        while let Some(cell) = frontier.pop() {
            for next in self.free_steps(cell).into_iter().flatten() {
                if !entries.contains_key(&next) {
                    frontier.push(next);
                }
                entries.entry(next).or_default().push(cell);
            }
        }
        // The first survey is not counted, so that some work is left on a board of any size.
        if !self.gathering.moves.is_empty() {
            self.work += entries.len();
        }

        let mut leading_home = FxHashSet::from_iter([self.home]);
        frontier.push(self.home);
        while let Some(cell) = frontier.pop() {
            for &earlier in &entries[&cell] {
                if leading_home.insert(earlier) {
                    frontier.push(earlier);
                }
            }
        }
        let has_thing = |cell: &Cell| self.game.occupant(*cell).is_some();
        Survey {
            count: entries.into_keys().filter(has_thing).count(),
            with_way_back: leading_home.into_iter().filter(has_thing).collect(),
        }
    }

    /// Where each of [`Dir::ALL`] leads, if it is free.
    fn free_steps(&self, from: Cell) -> [Option<Cell>; 4] {
        let around = self.game.surroundings();
        Dir::ALL.map(|dir| {
            let next = Step::take(&around, from, dir).end_on_foot()?;
            self.freebies.lets_pass(self.game, next).then_some(next)
        })
    }

    fn take_all(&mut self, mut wanted: FxHashSet<Cell>) {
        while !wanted.is_empty() && self.work < MOST_WORK {
            let known = self.gathering.taken.len();
            for dir in self.way_to_nearest(|cell| wanted.contains(&cell)) {
                self.step(dir);
            }
            for cell in &self.gathering.taken[known..] {
                wanted.remove(cell);
            }
        }
    }

    /// Stairs are come back to only from their other end. So the walk stops short where it passes
    /// beside them, which is as good, since the rest of it is free.
    fn go_home(&mut self) {
        let home = self.home;
        let is_on_stairs = self.game.terrain(home).passage() == Passage::Jump;
        for dir in self.way_to_nearest(|cell| cell == home) {
            if is_on_stairs && self.game.position().steps_to(home) == 1 {
                return;
            }
            self.step(dir);
        }
    }

    fn step(&mut self, dir: Dir) {
        self.game.play(dir);
        self.gathering.moves.push(dir);
        let happenings = self.game.happenings(self.game.turns());
        let cleared = happenings.iter().filter_map(Happening::cleared);
        self.gathering.taken.extend(cleared);
    }

    /// A survey has shown that there is one.
    fn way_to_nearest(&mut self, is_end: impl Fn(Cell) -> bool) -> Vec<Dir> {
        self.ways.start_at(self.game.position());
        while let Some((cell, steps)) = self.ways.pop() {
            self.work += 1;
            if is_end(cell) {
                return self.moves_to(cell);
            }
            for (dir, next) in Dir::ALL.into_iter().zip(self.free_steps(cell)) {
                if let Some(next) = next {
                    self.ways.relax(next, steps + 1, (cell, dir));
                }
            }
        }
        Vec::new()
    }

    fn moves_to(&self, end: Cell) -> Vec<Dir> {
        let mut moves = Vec::new();
        let mut cell = end;
        while let Some((from, dir)) = self.ways.via(cell) {
            moves.push(dir);
            cell = from;
        }
        moves.reverse();
        moves
    }
}
