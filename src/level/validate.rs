//! The one way from a draft to a level.

use std::ops::RangeInclusive;

use super::{
    draft::{Draft, Occupant},
    fixtures::Fixtures,
    limits,
    problem::{Cause, Problem, Spot, excerpt},
    rule_set::Rules,
    valid::Level,
};
use crate::rules::{Cell, Colour, Terrain};

/// A draft that is no level, and why.
#[derive(Debug)]
pub(crate) struct Invalid {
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
            Rules::Dungeon => problems.extend(self.exactly_one(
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
        for (&cell, occupant) in self
            .occupants
            .iter()
            .filter(|(_, occupant)| !occupant.is_sound())
        {
            problems.extend(occupant.value_problems().map(|cause| cause.at(cell)));
        }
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
        let ground_belongs = |cell: Cell| match self.terrain[cell] {
            Terrain::Void | Terrain::Wall | Terrain::Floor => true,
            Terrain::Trap => rules.has_fights(),
            Terrain::Goal => rules.has_goals(),
            Terrain::Plate(_) | Terrain::Gate(_) | Terrain::Stairs(_) => rules.has_towers(),
        };
        let occupant_belongs = |occupant: &Occupant| match occupant {
            Occupant::Player | Occupant::Crate => true,
            Occupant::Monster(_) | Occupant::Box(_) => rules.has_fights(),
            Occupant::Door(_) => rules.has_towers(),
        };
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
        for line in [&mut info.title, &mut info.author, &mut info.hint]
            .into_iter()
            .chain(titles)
        {
            *line = line.replace(char::is_control, " ").trim().to_owned();
        }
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

impl Occupant {
    /// Each number, with the name and the range of its field.
    pub fn values(
        &self,
    ) -> impl Iterator<Item = (u32, (&'static str, RangeInclusive<u32>))> + use<> {
        let monster = self
            .monster()
            .map(|m| [m.foe.attack, m.foe.defense, m.foe.hp, m.foe.exp]);
        let item = match self {
            Self::Box(item) => item.value().map(|value| (value, limits::ITEM_VALUE)),
            _ => None,
        };
        monster
            .into_iter()
            .flatten()
            .zip(limits::MONSTER_VALUES)
            .chain(item)
    }

    fn is_nameless(&self) -> bool {
        let Some(monster) = self.monster() else {
            return false;
        };
        monster.name.trim().is_empty() || monster.name.contains(char::is_control)
    }

    fn stray_picture(&self) -> Option<Cause> {
        let monster = self
            .monster()
            .filter(|monster| monster.look.as_ref().is_some_and(|look| !look.is_sound()))?;
        Some(Cause::PictureOutside {
            path: excerpt(monster.picture()?),
        })
    }

    pub fn is_sound(&self) -> bool {
        !self.is_nameless()
            && self.stray_picture().is_none()
            && self
                .values()
                .all(|(value, (_, range))| range.contains(&value))
    }

    pub fn value_problems(&self) -> impl Iterator<Item = Cause> {
        let outside = self
            .values()
            .filter(|(value, (_, range))| !range.contains(value));
        outside
            .map(|(value, field)| Cause::out_of_range(value, &field))
            .chain(self.is_nameless().then_some(Cause::BadName))
            .chain(self.stray_picture())
    }
}
