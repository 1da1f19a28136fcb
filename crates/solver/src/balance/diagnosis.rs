//! Why a level cannot be won.
//!
//! A survey says how far the hero gets. The blocker is the first thing beyond that, on the way to
//! the boss that has the fewest such things. Where it is a door or a seal, what keeps the hero from
//! the key or the guard is named in its place.

use rpg_extreme_engine::{
    level::{Level, Occupant},
    rules::{Cell, Colour, Grid, Item, Terrain},
};
use serde::{Deserialize, Serialize};

use super::way::Ways;
use crate::{
    search::control::Control,
    sokoban::Deadlocks,
    tower::survey::{Attempt, Attempts, Survey},
};

/// A way with fewer walls is always the better, and then one with fewer other obstacles.
const WALL: u64 = 1 << 40;
const OBSTACLE: u64 = 1 << 20;
const FREE_CELL: u64 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Diagnosis {
    /// The cells that the player gets to.
    pub reach: Grid<bool>,
    pub blocker: Blocker,
    /// None where no one thing is to blame.
    pub at: Option<Cell>,
    /// Whether it holds for every route, and not only for the best that were found.
    pub is_proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blocker {
    /// The least that it costs, and the most HP that the hero brings.
    Fight {
        cost: u64,
        hp: u32,
    },
    /// The hero can make it cheap or bring much HP, but not both. This is the nearest attempt.
    CloseFight {
        cost: u64,
        hp: u32,
    },
    /// The most attack that the hero has, and the least that hurts the monster.
    Unhurt {
        attack: u32,
        needed: u32,
    },
    /// A trap or an aura, and the most HP that the hero brings to it.
    Hazard {
        hp: u32,
    },
    /// The fewest doors on any way to the boss, and all the keys that can be had.
    Doors {
        colour: Colour,
        doors: u32,
        keys: u32,
    },
    /// Its keys are needed elsewhere.
    Door(Colour),
    Gate(Colour),
    Seal,
    /// In a tower, it cannot be pushed out of the way.
    Crate,
    Wall,
    /// The hero never gets there, for none of the reasons above.
    Unreached,
    /// The hero gets there alive, and the survey has gone no further.
    Unfinished,
    /// In Sokoban, it can reach no goal.
    StuckCrate,
    /// In Sokoban, every order of pushes ends in a deadlock.
    Deadlock,
}

impl Blocker {
    fn of_attempts(attempts: &Attempts) -> Self {
        let Attempt { hp, cost } = attempts.nearest;
        if attempts.least_cost >= attempts.most_hp.into() {
            Self::Fight {
                cost: attempts.least_cost,
                hp: attempts.most_hp,
            }
        } else if cost >= hp.into() {
            Self::CloseFight { cost, hp }
        } else {
            Self::Hazard {
                hp: attempts.most_hp,
            }
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fight { .. } => "fight",
            Self::CloseFight { .. } => "close-fight",
            Self::Unhurt { .. } => "unhurt",
            Self::Hazard { .. } => "hazard",
            Self::Doors { .. } => "doors",
            Self::Door(_) => "door",
            Self::Gate(_) => "gate",
            Self::Seal => "seal",
            Self::Crate => "crate",
            Self::Wall => "wall",
            Self::Unreached => "unreached",
            Self::Unfinished => "unfinished",
            Self::StuckCrate => "stuck-crate",
            Self::Deadlock => "deadlock",
        }
    }

    /// Each with its name in the sentences and in JSON.
    pub fn numbers(self) -> Vec<(&'static str, u64)> {
        match self {
            Self::Fight { cost, hp } | Self::CloseFight { cost, hp } => {
                vec![("cost", cost), ("hp", hp.into())]
            }
            Self::Unhurt { attack, needed } => {
                vec![("attack", attack.into()), ("needed", needed.into())]
            }
            Self::Hazard { hp } => vec![("hp", hp.into())],
            Self::Doors { doors, keys, .. } => vec![("doors", doors.into()), ("keys", keys.into())],
            Self::Door(_)
            | Self::Gate(_)
            | Self::Seal
            | Self::Crate
            | Self::Wall
            | Self::Unreached
            | Self::Unfinished
            | Self::StuckCrate
            | Self::Deadlock => Vec::new(),
        }
    }
}

impl Diagnosis {
    /// For a level in which the solver has found no win. `is_lost` if it has proven that there is
    /// none. None if there is nothing to tell.
    pub fn of(level: &Level, is_lost: bool, control: &Control) -> Option<Self> {
        if !level.rules().has_fights() {
            return Self::of_sokoban(level, is_lost);
        }
        let survey = Survey::of(level, control)?;
        let boss = level.draft().cells_of(Occupant::is_boss).next()?;
        let inquiry = Inquiry::new(level, &survey, boss);
        let (at, blocker) = inquiry.blame();
        let is_proven = survey.is_proven || inquiry.holds_in_any_case(at, blocker);
        Some(Self {
            blocker,
            at: Some(at),
            is_proven,
            reach: survey.reach,
        })
    }

    fn of_sokoban(level: &Level, is_lost: bool) -> Option<Self> {
        let at = Deadlocks::at_start(level).first().copied();
        let blocker = match at {
            Some(_) => Blocker::StuckCrate,
            None if is_lost => Blocker::Deadlock,
            None => return None,
        };
        Some(Self {
            reach: level.draft().inside(level.start()),
            blocker,
            at,
            is_proven: true,
        })
    }
}

struct Inquiry<'a> {
    level: &'a Level,
    survey: &'a Survey,
    boss: Cell,
    ways: Ways,
}

impl<'a> Inquiry<'a> {
    fn new(level: &'a Level, survey: &'a Survey, boss: Cell) -> Self {
        let cost_of = |cell: Cell| {
            let (terrain, thing) = level.draft().content(cell);
            Some(if survey.reach[cell] {
                0
            } else if !terrain.is_open() {
                WALL
            } else if terrain == Terrain::Floor && matches!(thing, None | Some(Occupant::Box(_))) {
                FREE_CELL
            } else {
                OBSTACLE
            })
        };
        Self {
            level,
            survey,
            boss,
            ways: Ways::new(level, cost_of),
        }
    }

    fn blame(&self) -> (Cell, Blocker) {
        let mut at = self.first_obstacle(self.boss);
        let mut blamed = vec![at];
        while let Some(opener) = self.nearest_opener(at) {
            let earlier = self.first_obstacle(opener);
            if blamed.contains(&earlier) {
                break;
            }
            at = earlier;
            blamed.push(at);
        }
        (at, self.blocker_at(at))
    }

    /// A wall if there is one on the way, since nothing before it would matter.
    fn first_obstacle(&self, goal: Cell) -> Cell {
        let way = self.ways.to(goal);
        let is_wall = |cell: &&Cell| !self.level.terrain().is_open(**cell);
        let is_beyond = |cell: &&Cell| !self.survey.reach[**cell];
        let obstacle = way.iter().find(is_wall).or(way.iter().find(is_beyond));
        obstacle.copied().unwrap_or(goal)
    }

    /// A key of the door or a guard of the seal that the hero does not get to, with no wall between.
    fn nearest_opener(&self, at: Cell) -> Option<Cell> {
        let draft = self.level.draft();
        let (terrain, thing) = draft.content(at);
        let openers: Vec<Cell> = if let Some(Occupant::Door(colour)) = thing
            && !self.has_too_few_keys_anywhere(colour)
        {
            let key = Occupant::Box(Item::Key(colour));
            draft.cells_of(|thing| *thing == key).collect()
        } else if terrain == Terrain::Seal {
            let is_on_its_floor = |&guard: &Cell| draft.floor_of(guard) == draft.floor_of(at);
            draft
                .cells_of(Occupant::is_guard)
                .filter(is_on_its_floor)
                .collect()
        } else {
            return None;
        };
        openers
            .into_iter()
            .filter(|&cell| !self.survey.reach[cell] && !self.is_walled_off(cell))
            .min_by_key(|&cell| self.ways.cost(cell))
    }

    fn is_walled_off(&self, cell: Cell) -> bool {
        self.ways.cost(cell).is_none_or(|cost| cost >= WALL)
    }

    fn blocker_at(&self, at: Cell) -> Blocker {
        if self.ways.cost(at).is_none() {
            return Blocker::Unreached;
        }
        if self.survey.entered[at] && !self.survey.is_proven {
            return Blocker::Unfinished;
        }
        let (terrain, thing) = self.level.draft().content(at);
        if !terrain.is_open() {
            return Blocker::Wall;
        }
        if let Some(monster) = self.level.monster(at)
            && !self.level.rules().has_levels()
            && self.survey.most_attack < monster.foe.attack_needed()
        {
            return Blocker::Unhurt {
                attack: self.survey.most_attack,
                needed: monster.foe.attack_needed(),
            };
        }
        if let Some(attempts) = self.survey.attempts.get(&at) {
            Blocker::of_attempts(attempts)
        } else if let Some(Occupant::Door(colour)) = thing {
            self.door_blocker(colour)
        } else if thing == Some(Occupant::Crate) {
            Blocker::Crate
        } else if let Terrain::Gate(colour) = terrain {
            Blocker::Gate(colour)
        } else if terrain == Terrain::Seal {
            Blocker::Seal
        } else {
            Blocker::Unreached
        }
    }

    fn door_blocker(&self, colour: Colour) -> Blocker {
        let doors = self.doors_on_the_way(colour);
        let anywhere = self.keys(colour, |_| true);
        let in_reach = self.keys(colour, |cell| self.survey.reach[cell]);
        match [anywhere, in_reach].into_iter().find(|&keys| keys < doors) {
            Some(keys) => Blocker::Doors {
                colour,
                doors,
                keys,
            },
            None => Blocker::Door(colour),
        }
    }

    /// Whether the blocker stands however far a hero gets.
    fn holds_in_any_case(&self, at: Cell, blocker: Blocker) -> bool {
        match blocker {
            Blocker::Doors { colour, .. } => self.has_too_few_keys_anywhere(colour),
            _ => self.is_walled_off(at),
        }
    }

    fn has_too_few_keys_anywhere(&self, colour: Colour) -> bool {
        self.keys(colour, |_| true) < self.doors_on_the_way(colour)
    }

    /// 0 if walls keep the hero from the boss.
    fn doors_on_the_way(&self, colour: Colour) -> u32 {
        let draft = self.level.draft();
        let door = Occupant::Door(colour);
        let cost_of = |cell: Cell| {
            let is_door = draft.occupants.get(&cell) == Some(&door);
            draft.terrain.is_open(cell).then_some(is_door.into())
        };
        let doors = Ways::new(self.level, cost_of).cost(self.boss);
        doors.unwrap_or(0) as u32
    }

    /// The hero's own, and those on the cells that `counts` picks. A shop has any number.
    fn keys(&self, colour: Colour, counts: impl Fn(Cell) -> bool) -> u32 {
        let draft = self.level.draft();
        let mut keys = draft.hero.keys[colour as usize];
        for cell in draft.cells_of(|thing| thing.item() == Some(Item::Key(colour))) {
            if matches!(draft.occupants[&cell], Occupant::Shop(_)) {
                return u32::MAX;
            }
            keys += u32::from(counts(cell));
        }
        keys
    }
}
