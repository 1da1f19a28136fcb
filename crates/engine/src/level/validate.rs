//! The one way from a draft to a level.

use std::collections::BTreeSet;

use super::{
    model::{
        draft::{Draft, Occupant},
        fixtures::Fixtures,
        looks::FloorInfo,
        rule_set::Rules,
    },
    problem::{Cause, Problem, Spot},
    valid::Level,
};
use crate::rules::{Cell, Colour, Item, StartingHero, Terrain};

/// A draft that is no level, and why.
#[derive(Debug)]
pub struct Invalid {
    pub draft: Box<Draft>,
    pub problems: Vec<Problem>,
}

impl Draft {
    pub fn validate(mut self) -> Result<Level, Invalid> {
        let mut problems = self.exactly_one(
            |thing| *thing == Occupant::Player,
            Cause::NoPlayer,
            Cause::SecondPlayer,
        );
        match self.rules {
            Rules::Dungeon | Rules::Classic => problems.extend(self.exactly_one(
                Occupant::is_boss,
                Cause::NoBoss,
                Cause::SecondBoss,
            )),
            Rules::Sokoban => problems.extend(self.crate_count_problem()),
        }
        problems.extend(
            self.foreign_cells()
                .into_iter()
                .map(|cell| Cause::WrongRuleSet.at(cell)),
        );
        problems.extend(self.value_problems());
        let is_tower = self.first_tower_thing().is_some();
        let fixtures = is_tower.then(|| Fixtures::of(&self));
        if let Some(fixtures) = &fixtures {
            problems.extend(self.tower_problems(fixtures));
        }
        match self.player() {
            Some(start) if problems.is_empty() => {
                self.tidy(start);
                Ok(Level::new(self, start, fixtures))
            }
            _ => Err(Invalid {
                draft: Box::new(self),
                problems,
            }),
        }
    }

    fn value_problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        if !self.rules.has_fights() && self.hero != StartingHero::default() {
            problems.push(Cause::WrongRuleSet.at(Spot::Hero));
        }
        for cause in self.hero.value_problems() {
            problems.push(cause.at(Spot::Hero));
        }
        for (&cell, occupant) in &self.occupants {
            for cause in occupant.value_problems() {
                problems.push(cause.at(cell));
            }
            let is_accessory = matches!(occupant.item(), Some(Item::Accessory(_)));
            if is_accessory && self.rules.has_fights() && !self.rules.has_levels() {
                problems.push(Cause::AccessoryInClassic.at(cell));
            }
        }
        problems
    }

    /// The problems with an occupant that a level has exactly one of.
    fn exactly_one(
        &self,
        wanted: fn(&Occupant) -> bool,
        none: Cause,
        second: Cause,
    ) -> Vec<Problem> {
        let mut cells = self.cells_of(wanted);
        if cells.next().is_none() {
            return vec![none.at(Spot::Level)];
        }
        cells.map(|cell| second.clone().at(cell)).collect()
    }

    fn crate_count_problem(&self) -> Option<Problem> {
        match (self.crates().count(), self.goals().count()) {
            (0, _) => Some(Cause::NoCrate.at(Spot::Level)),
            (crates, goals) => {
                (crates != goals).then(|| Cause::CratesAndGoals { crates, goals }.at(Spot::Level))
            }
        }
    }

    /// Cells that hold something of the other game.
    fn foreign_cells(&self) -> Vec<Cell> {
        let rules = self.rules;
        let ground_belongs = |cell: Cell| rules.has(self.terrain[cell].facts().found_in);
        let occupant_belongs = |occupant: &Occupant| rules.has(occupant.facts().found_in);
        let mut cells: Vec<Cell> = self
            .terrain
            .cells()
            .filter(|&cell| !ground_belongs(cell))
            .collect();
        cells.extend(
            self.cells_of(|occupant| !occupant_belongs(occupant))
                .filter(|&cell| ground_belongs(cell)),
        );
        if !rules.has_towers() {
            cells.extend(self.floors.get(1).map(|floor| floor.corner));
        }
        cells
    }

    fn tower_problems(&self, fixtures: &Fixtures) -> Vec<Problem> {
        let mut problems = Vec::new();
        for &(cell, count) in &fixtures.unpaired {
            problems.push(Cause::UnpairedStairs { count }.at(cell));
        }
        for colour in Colour::ALL {
            if fixtures.plates[colour as usize].is_empty()
                && let Some(&gate) = fixtures.gates[colour as usize].first()
            {
                problems.push(
                    Cause::GateWithoutPlate {
                        colour: colour.name(),
                    }
                    .at(gate),
                );
            }
        }
        let guarded: BTreeSet<usize> = self
            .cells_of(Occupant::is_guard)
            .map(|cell| self.floor_of(cell))
            .collect();
        for (floor, seals) in &fixtures.seals {
            if !guarded.contains(floor) {
                problems.push(Cause::SealWithoutGuard.at(seals[0]));
            }
        }
        let sizes: Vec<_> = self
            .all_floors()
            .map(|floor| (floor.rows, floor.cols))
            .collect();
        problems.extend(Cause::of_sizes(&sizes).map(|cause| cause.at(Spot::Level)));
        problems
    }

    /// Gives a level one spelling, whichever format it came from.
    fn tidy(&mut self, start: Cell) {
        let info = &mut self.info;
        let titles = info.saves.iter_mut().map(|save| &mut save.title);
        let floor_names = info.floors.values_mut().map(|floor| &mut floor.name);
        for line in [&mut info.title, &mut info.author, &mut info.hint]
            .into_iter()
            .chain(titles)
            .chain(floor_names)
        {
            *line = line.replace(char::is_control, " ").trim().to_owned();
        }
        info.floors
            .retain(|_, floor| *floor != FloorInfo::default());
        if self.rules.has_outside() {
            self.clear_outside(start);
        }
    }

    /// Most Sokoban formats write the outside like floor. It is whatever is open to the edge and
    /// closed to the worker.
    fn clear_outside(&mut self, start: Cell) {
        let inside = self.inside(start);
        let apart = |cell: Cell| {
            self.terrain[cell] != Terrain::Wall
                && !inside[cell]
                && cell
                    .neighbours()
                    .iter()
                    .all(|&next| inside.get(next) != Some(&true))
        };
        let cells: Vec<Cell> = self.terrain.cells().filter(|&cell| apart(cell)).collect();
        let outside = self.terrain.flood(
            cells
                .iter()
                .copied()
                .filter(|&cell| self.terrain.is_edge(cell)),
            apart,
        );
        for cell in cells {
            if self.terrain[cell] != Terrain::Goal && !self.occupants.contains_key(&cell) {
                self.terrain[cell] = if outside[cell] {
                    Terrain::Void
                } else {
                    Terrain::Floor
                };
            }
        }
    }
}

/// The serde form in which a level goes to a web worker.
pub mod level_as_draft {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{Draft, Level};

    pub fn serialize<S: Serializer>(level: &Level, to: S) -> Result<S::Ok, S::Error> {
        (level.draft(), level.home()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Level, D::Error> {
        let (draft, home) = <(Draft, _)>::deserialize(from)?;
        let level = draft
            .validate()
            .map_err(|_| D::Error::custom("the level is not valid"))?;
        Ok(level.with_home(home))
    }
}
