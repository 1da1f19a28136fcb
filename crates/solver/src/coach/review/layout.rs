//! A level as a graph of places: each monster, box, door, shop and seal, and the rooms between them.
//!
//! The graph is hopeful. Traps, crates and gates count as floor, and stairs join all that lies round
//! both their ends. It only sorts ideas, and the game has the last word on each.

use rpg_extreme_engine::{
    level::{Level, Occupant},
    rules::{Cell, Colour, Foe, Grid, Item, Shop, Terrain},
};

/// An index into [`Layout::places`].
pub type PlaceId = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Thing {
    Room,
    Monster(Foe),
    Box(Item),
    Door(Colour),
    Shop(Shop),
    Seal,
}

impl Thing {
    fn at(level: &Level, cell: Cell) -> Option<Self> {
        let terrain = level.terrain()[cell];
        match level.draft().occupants.get(&cell) {
            Some(Occupant::Monster(monster)) => Some(Self::Monster(monster.foe)),
            Some(&Occupant::Box(item)) => Some(Self::Box(item)),
            Some(&Occupant::Door(colour)) => Some(Self::Door(colour)),
            Some(&Occupant::Shop(shop)) => Some(Self::Shop(shop)),
            Some(Occupant::Sign(_)) => None,
            Some(Occupant::Player | Occupant::Crate) | None => {
                if terrain == Terrain::Seal {
                    Some(Self::Seal)
                } else {
                    terrain.is_open().then_some(Self::Room)
                }
            }
        }
    }

    pub fn item(self) -> Option<Item> {
        match self {
            Self::Box(item) | Self::Shop(Shop { sells: item, .. }) => Some(item),
            Self::Room | Self::Monster(_) | Self::Door(_) | Self::Seal => None,
        }
    }

    pub fn is_potion(self) -> bool {
        matches!(self.item(), Some(Item::Potion(_)))
    }

    pub fn is_key(self) -> bool {
        matches!(self.item(), Some(Item::Key(_)))
    }

    pub fn is_guard(self) -> bool {
        matches!(self, Self::Monster(foe) if foe.traits.is_guard)
    }

    /// Whether it takes HP or a key to get past.
    pub fn is_obstacle(self) -> bool {
        matches!(self, Self::Monster(_) | Self::Door(_))
    }

    /// Whether it makes what comes after it cheaper: a gem, gear, or the end of an aura.
    pub fn is_boost(self) -> bool {
        let ends_aura = matches!(self, Self::Monster(foe) if foe.traits.aura > 0 && !foe.boss);
        ends_aura || self.item().is_some_and(|item| item.facts().is_for_fights)
    }
}

pub struct Place {
    pub thing: Thing,
    /// Of a room, any of its cells.
    pub cell: Cell,
    pub floor: usize,
    pub neighbours: Vec<PlaceId>,
}

pub struct Layout {
    pub places: Vec<Place>,
    place_at: Grid<Option<PlaceId>>,
    /// By floor.
    pub guards: Vec<Vec<PlaceId>>,
    pub seals: Vec<Vec<PlaceId>>,
}

impl Layout {
    pub fn of(level: &Level) -> Self {
        let floors = level.draft().floor_count();
        let mut layout = Self {
            places: Vec::new(),
            place_at: level.terrain().like(None),
            guards: vec![Vec::new(); floors],
            seals: vec![Vec::new(); floors],
        };
        for (index, floor) in level.draft().all_floors().enumerate() {
            for cell in floor.cells() {
                if layout.place_at[cell].is_none()
                    && let Some(thing) = Thing::at(level, cell)
                {
                    layout.add(level, thing, cell, index);
                }
            }
        }
        layout.link(level);
        layout
    }

    /// None for a wall.
    pub fn place_at(&self, cell: Cell) -> Option<PlaceId> {
        self.place_at.get(cell).copied().flatten()
    }

    pub fn thing(&self, place: PlaceId) -> Thing {
        self.places[place].thing
    }

    pub fn cell(&self, place: PlaceId) -> Cell {
        self.places[place].cell
    }

    pub fn all(&self) -> std::ops::Range<PlaceId> {
        0..self.places.len()
    }

    fn add(&mut self, level: &Level, thing: Thing, cell: Cell, floor: usize) {
        let place = self.places.len();
        self.places.push(Place {
            thing,
            cell,
            floor,
            neighbours: Vec::new(),
        });
        self.place_at[cell] = Some(place);
        if thing == Thing::Room {
            self.fill_room(level, cell);
        } else if thing == Thing::Seal {
            self.seals[floor].push(place);
        } else if thing.is_guard() {
            self.guards[floor].push(place);
        }
    }

    fn fill_room(&mut self, level: &Level, first: Cell) {
        let mut frontier = vec![first];
        while let Some(cell) = frontier.pop() {
            let other_end = level.fixtures().landing(cell);
            for next in cell.neighbours().into_iter().chain([other_end]) {
                let is_new = self.place_at.get(next) == Some(&None);
                if is_new && Thing::at(level, next) == Some(Thing::Room) {
                    self.place_at[next] = self.place_at[first];
                    frontier.push(next);
                }
            }
        }
    }

    fn link(&mut self, level: &Level) {
        for cell in level.terrain().cells() {
            let Some(place) = self.place_at(cell) else {
                continue;
            };
            for next in cell.neighbours() {
                if let Some(other) = self.place_at(next).filter(|&other| other != place) {
                    self.places[place].neighbours.push(other);
                }
            }
        }
        for place in &mut self.places {
            place.neighbours.sort_unstable();
            place.neighbours.dedup();
        }
    }
}
