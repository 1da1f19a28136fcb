//! The one way from a draft to a level.

use std::{ops::RangeInclusive, sync::Arc};

use super::{Cause, Draft, Fixtures, Level, Monster, Occupant, Problem, Rules, Spot, limits};
use crate::rules::{Cell, Colour, Terrain};

/// A draft that is no level, and why.
#[derive(Debug)]
pub(crate) struct Invalid {
    pub draft: Box<Draft>,
    pub problems: Vec<Problem>,
}

impl Draft {
    pub fn validate(mut self) -> Result<Level, Invalid> {
        let mut problems = Vec::new();
        let start = self.only(|o| *o == Occupant::Player, Cause::NoPlayer, Cause::SecondPlayer, &mut problems);
        match self.rules {
            Rules::Dungeon => drop(self.only(Occupant::is_boss, Cause::NoBoss, Cause::SecondBoss, &mut problems)),
            Rules::Sokoban => problems.extend(self.crate_count_problem()),
        }
        problems.extend(self.foreign_cells().map(|cell| Cause::WrongRuleSet.at(cell)));
        for (&cell, occupant) in self.occupants.iter().filter(|(_, occupant)| !occupant.is_sound()) {
            problems.extend(occupant.value_problems().map(|cause| cause.at(cell)));
        }
        let fixtures = self.first_tower_thing().map(|_| Arc::new(Fixtures::of(&self)));
        problems.extend(fixtures.iter().flat_map(|fixtures| self.tower_problems(fixtures)));
        match start {
            Some(start) if problems.is_empty() => {
                self.tidy(start);
                Ok(Level { draft: Arc::new(self), start, fixtures })
            }
            _ => Err(Invalid { draft: Box::new(self), problems }),
        }
    }

    /// The cell of an occupant that a level has exactly one of.
    fn only(
        &self,
        wanted: fn(&Occupant) -> bool,
        none: Cause,
        second: Cause,
        problems: &mut Vec<Problem>,
    ) -> Option<Cell> {
        let mut cells = self.cells_of(wanted);
        let first = cells.next();
        problems.extend(first.is_none().then(|| none.at(Spot::Level)));
        problems.extend(cells.map(|cell| second.clone().at(cell)));
        first
    }

    fn crate_count_problem(&self) -> Option<Problem> {
        match (self.crates().count(), self.goals().count()) {
            (0, _) => Some(Cause::NoCrate.at(Spot::Level)),
            (crates, goals) => (crates != goals).then(|| Cause::CratesAndGoals { crates, goals }.at(Spot::Level)),
        }
    }

    /// Cells that hold something of the other game.
    fn foreign_cells(&self) -> impl Iterator<Item = Cell> {
        let belongs = |terrain: Terrain| match self.rules {
            Rules::Dungeon => terrain != Terrain::Goal,
            Rules::Sokoban => terrain != Terrain::Trap && terrain.tower_name().is_none(),
        };
        let strangers =
            self.cells_of(|thing| self.rules == Rules::Sokoban && !matches!(thing, Occupant::Player | Occupant::Crate));
        let second_floor = self.floors.get(1).filter(|_| self.rules == Rules::Sokoban).map(|floor| floor.corner);
        let terrain = self.terrain.cells().filter(move |&cell| !belongs(self.terrain[cell]));
        terrain.chain(strangers.filter(move |&cell| belongs(self.terrain[cell]))).chain(second_floor)
    }

    fn tower_problems(&self, fixtures: &Fixtures) -> Vec<Problem> {
        let stairs = fixtures.unpaired.iter().map(|&(cell, count)| Cause::UnpairedStairs { count }.at(cell));
        let plateless = Colour::ALL.into_iter().filter(|&colour| fixtures.plates[colour as usize].is_empty());
        let gates = plateless.filter_map(|colour| {
            Some(Cause::GateWithoutPlate { colour: colour.name() }.at(*fixtures.gates[colour as usize].first()?))
        });
        let sizes: Vec<_> = self.all_floors().map(|floor| (floor.rows, floor.cols)).collect();
        stairs.chain(gates).chain(Cause::of_sizes(&sizes).map(|cause| cause.at(Spot::Level))).collect()
    }

    /// Gives a level one spelling, whichever format it came from.
    fn tidy(&mut self, start: Cell) {
        let info = &mut self.info;
        let titles = info.saves.iter_mut().map(|save| &mut save.title);
        for line in [&mut info.title, &mut info.author, &mut info.hint].into_iter().chain(titles) {
            *line = line.replace(char::is_control, " ").trim().to_owned();
        }
        if self.rules == Rules::Sokoban {
            self.clear_outside(start);
        }
    }

    /// Most Sokoban formats write the outside like floor. It is whatever is open to the edge and closed to the worker.
    fn clear_outside(&mut self, start: Cell) {
        let inside = self.inside(start);
        let apart = |cell: Cell| {
            self.terrain[cell] != Terrain::Wall
                && !inside[cell]
                && cell.neighbours().iter().all(|&next| inside.get(next) != Some(&true))
        };
        let cells: Vec<Cell> = self.terrain.cells().filter(|&cell| apart(cell)).collect();
        let outside = self.terrain.flood(cells.iter().copied().filter(|&cell| self.terrain.is_edge(cell)), apart);
        for cell in cells {
            if self.terrain[cell] != Terrain::Goal && !self.occupants.contains_key(&cell) {
                self.terrain[cell] = if outside[cell] { Terrain::Void } else { Terrain::Floor };
            }
        }
    }
}

impl Occupant {
    /// Each number, with the name and the range of its field.
    pub fn values(&self) -> impl Iterator<Item = (u32, (&'static str, RangeInclusive<u32>))> + use<> {
        let monster = self.monster().map(|m| [m.foe.attack, m.foe.defense, m.foe.hp, m.foe.exp]);
        let item = match self {
            Self::Box(item) => item.value().map(|value| (value, limits::ITEM_VALUE)),
            _ => None,
        };
        monster.into_iter().flatten().zip(limits::MONSTER_VALUES).chain(item)
    }

    fn is_nameless(&self) -> bool {
        let is_plain = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_graphic());
        self.monster().is_some_and(|Monster { name, .. }| {
            !is_plain(name) && (name.trim().is_empty() || name.contains(char::is_control))
        })
    }

    fn stray_picture(&self) -> Option<Cause> {
        let monster = self.monster().filter(|monster| monster.look.as_ref().is_some_and(|look| !look.is_sound()))?;
        Some(Cause::PictureOutside { path: super::problem::excerpt(monster.picture()?) })
    }

    pub fn is_sound(&self) -> bool {
        !self.is_nameless()
            && self.stray_picture().is_none()
            && self.values().all(|(value, (_, range))| range.contains(&value))
    }

    pub fn value_problems(&self) -> impl Iterator<Item = Cause> {
        let outside = self.values().filter(|(value, (_, range))| !range.contains(value));
        outside
            .map(|(value, field)| Cause::out_of_range(value, &field))
            .chain(self.is_nameless().then_some(Cause::BadName))
            .chain(self.stray_picture())
    }
}
