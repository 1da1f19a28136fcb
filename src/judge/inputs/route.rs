//! A dungeon that is drawn while it is played: each cell is decided just before the hero enters it.

use super::foes::{Aim, Names, random_foe};
use crate::{
    level::{Draft, Monster, Occupant, Rules},
    rules::{Accessory, Cell, Dir, Foe, Grid, Hero, Item, Terrain},
    solver::Dice,
    turn::Game,
};

pub(super) const LARGEST_GEAR: usize = 10;

pub(super) struct Route<'a> {
    pub dice: &'a mut Dice,
    draft: Draft,
    /// The cells whose content is settled. The others are floor for now.
    decided: Grid<bool>,
    boss: Cell,
    has_met_boss: bool,
    names: Names,
    /// The draft after its moves so far.
    game: Game,
}

impl<'a> Route<'a> {
    pub fn new(dice: &'a mut Dice, rows: usize, cols: usize) -> Self {
        let mut draft = Draft::filled(Rules::Dungeon, rows, cols, Terrain::Floor);
        let mut cells: Vec<Cell> = draft.terrain.cells().collect();
        // In a corridor, the boss would otherwise often cut off most of it.
        if rows > 1 && cols > 1 || dice.one_in(4) {
            dice.shuffle(&mut cells);
        } else if dice.one_in(2) {
            cells.reverse();
        }
        let start = cells[0];
        let boss = cells[cells.len() - 1];
        let mut names = Names::new(dice);
        let foe = Foe {
            boss: true,
            ..random_foe(dice)
        };
        draft.occupants.insert(start, Occupant::Player);
        draft.occupants.insert(boss, monster(names.take(dice), foe));
        let mut decided = draft.terrain.like(false);
        decided[start] = true;
        decided[boss] = true;
        let game = replay(&draft);
        Self {
            dice,
            draft,
            decided,
            boss,
            has_met_boss: false,
            names,
            game,
        }
    }

    pub fn hero(&self) -> Hero {
        self.game.hero().unwrap_or_default()
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    pub fn open_box(&mut self, item: Item) {
        self.enter_new_cell(Terrain::Floor, Some(Occupant::Box(item)));
    }

    pub fn step_on(&mut self, terrain: Terrain) {
        self.enter_new_cell(terrain, None);
    }

    pub fn fight(&mut self, aim: Aim) {
        let Some((cell, dir)) = self.approach_new_cell() else {
            return;
        };
        let hero = self.hero();
        let foe = aim.foe(self.dice, &hero, false);
        let name = self.names.take(self.dice);
        self.decide(cell, Terrain::Floor, Some(monster(name, foe)));
        self.play(dir);
    }

    /// The aim counts only at the first meeting, after which the boss's values are settled.
    pub fn fight_boss(&mut self, aim: Aim) {
        let Some(dir) = self.approach(self.boss) else {
            return;
        };
        if !self.has_met_boss {
            self.has_met_boss = true;
            let hero = self.hero();
            let foe = aim.foe(self.dice, &hero, true);
            let name = self.names.take(self.dice);
            self.decide(self.boss, Terrain::Floor, Some(monster(name, foe)));
        }
        self.play(dir);
    }

    /// Meets again a monster that has killed the hero, or else goes back to some earlier cell.
    pub fn go_back(&mut self) {
        let is_victor = |cell: &Cell| *cell != self.boss || self.has_met_boss;
        let victor = self.game.monsters().map(|(cell, _)| cell).find(is_victor);
        let cells = self.draft.terrain.cells();
        let earlier: Vec<Cell> = cells
            .filter(|&cell| self.decided[cell] && self.is_clear(cell))
            .collect();
        if let Some(cell) = victor.or_else(|| self.dice.pick(&earlier))
            && let Some(dir) = self.approach(cell)
        {
            self.play(dir);
        }
    }

    /// Moves into the edge or a wall, which is built if there is none.
    pub fn bump(&mut self) {
        for dir in self.shuffled_dirs() {
            let cell = self.game.position().toward(dir);
            if self.decided.get(cell) == Some(&false) {
                self.decide(cell, Terrain::Wall, None);
            }
            if !self.draft.terrain.is_open(cell) {
                self.play(dir);
                return;
            }
        }
    }

    /// Puts something random on each cell that the hero has not been to.
    pub fn fill_the_rest(&mut self) {
        for cell in self.draft.terrain.cells() {
            if self.decided[cell] {
                continue;
            }
            self.decided[cell] = true;
            match self.dice.below(10) {
                0 => self.draft.terrain[cell] = Terrain::Wall,
                1 => self.draft.terrain[cell] = Terrain::SPIKES,
                2 => {
                    let item = random_item(self.dice);
                    self.draft.occupants.insert(cell, Occupant::Box(item));
                }
                3 | 4 => {
                    let foe = random_foe(self.dice);
                    let name = self.names.take(self.dice);
                    self.draft.occupants.insert(cell, monster(name, foe));
                }
                _ => {}
            }
        }
        self.game = replay(&self.draft);
    }

    /// Walks at random until there are `total` moves, and ends the game only if it has no choice.
    pub fn wander(&mut self, total: usize) {
        while self.draft.info.moves.len() < total && !self.is_over() {
            let dirs = self.shuffled_dirs();
            let safe = dirs.into_iter().find(|&dir| self.survives(dir));
            self.play(safe.unwrap_or(dirs[0]));
        }
    }

    /// Adds moves whatever they lead to, and even after the end.
    pub fn finish(mut self, more_moves: usize) -> Draft {
        for _ in 0..more_moves {
            self.draft.info.moves.push(Dir::ALL[self.dice.below(4)]);
        }
        self.draft
    }

    fn survives(&mut self, dir: Dir) -> bool {
        let turns = self.game.turns();
        self.game.play(dir);
        let goes_on = !self.game.is_over();
        self.game.rewind(turns);
        goes_on
    }

    fn enter_new_cell(&mut self, terrain: Terrain, occupant: Option<Occupant>) {
        if let Some((cell, dir)) = self.approach_new_cell() {
            self.decide(cell, terrain, occupant);
            self.play(dir);
        }
    }

    /// Walks up to one of the nearest undecided cells. Returns it, and the move into it.
    fn approach_new_cell(&mut self) -> Option<(Cell, Dir)> {
        let here = self.game.position();
        let mut cells: Vec<Cell> = self
            .decided
            .cells()
            .filter(|&cell| !self.decided[cell])
            .collect();
        self.dice.shuffle(&mut cells);
        cells.sort_by_key(|&cell| here.steps_to(cell));
        let cell = cells
            .into_iter()
            .find(|&cell| self.path_to(cell).is_some())?;
        let dir = self.approach(cell)?;
        // The way there may have led over the cell itself, after a revival.
        (!self.decided[cell]).then_some((cell, dir))
    }

    /// Walks up to `cell`, and returns the move into it. None if the hero does not get there.
    fn approach(&mut self, cell: Cell) -> Option<Dir> {
        let mut path = self.path_to(cell)?;
        let last = path.pop()?;
        for dir in path {
            let next = self.game.position().toward(dir);
            self.decided[next] = true;
            self.play(dir);
            // A trap on the way has killed the hero.
            if self.game.position() != next {
                return None;
            }
        }
        (!self.is_over()).then_some(last)
    }

    fn path_to(&self, to: Cell) -> Option<Vec<Dir>> {
        self.draft.terrain.path(self.game.position(), to, |cell| {
            cell == to || self.is_clear(cell)
        })
    }

    fn is_clear(&self, cell: Cell) -> bool {
        let holds_thing = matches!(
            self.game.occupant(cell),
            Some(Occupant::Monster(_) | Occupant::Box(_))
        );
        self.draft.terrain.is_open(cell) && !holds_thing
    }

    fn decide(&mut self, cell: Cell, terrain: Terrain, occupant: Option<Occupant>) {
        self.draft.put(cell, terrain, occupant);
        self.decided[cell] = true;
        self.game = replay(&self.draft);
    }

    fn play(&mut self, dir: Dir) {
        if !self.is_over() {
            self.draft.info.moves.push(dir);
            self.game.play(dir);
        }
    }

    fn shuffled_dirs(&mut self) -> [Dir; 4] {
        let mut dirs = Dir::ALL;
        self.dice.shuffle(&mut dirs);
        dirs
    }
}

fn replay(draft: &Draft) -> Game {
    let Ok(level) = draft.clone().validate() else {
        unreachable!("a route has one hero and one boss, and values within the limits");
    };
    Game::replay(&level, level.moves())
}

fn monster(name: String, foe: Foe) -> Occupant {
    Occupant::Monster(Monster {
        name: name.into(),
        foe,
        look: None,
        tint: None,
    })
}

pub(super) fn random_item(dice: &mut Dice) -> Item {
    let value = dice.between(1, LARGEST_GEAR) as u32;
    match dice.below(4) {
        0 => Item::Weapon(value),
        1 => Item::Armor(value),
        _ => Item::Accessory(Accessory::ALL[dice.below(Accessory::ALL.len())]),
    }
}
