//! What keeps a walk from a cell.
//!
//! Dijkstra's search finds the way that the hero could best clear: the one with the fewest things
//! that they cannot get past now, then with the fewest things of any kind, and then the shortest.
//! The first thing on it is the one to name.

use rpg_extreme_engine::{
    level::Occupant,
    rules::{Cell, Colour, Dir, Fight, Foe, Hero, Item, Step, Terrain},
    turn::Game,
};

use super::ways::free_way_to;
use crate::{fights::free::Freebies, search::distances::Dijkstra};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blockage {
    /// Where the thing is. For walls, it is the cell that they cut off.
    pub at: Cell,
    pub by: Blocker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocker {
    /// With the HP that the fight costs.
    Monster {
        cost: u64,
        is_fatal: bool,
    },
    /// A monster that the hero cannot hurt, with the attack that would.
    Immune {
        attack: u32,
    },
    /// With the hero's keys for it.
    Door {
        colour: Colour,
        keys: u32,
    },
    /// One that is not free.
    Box(Item),
    Trap {
        damage: u32,
    },
    /// Of the monster on `from`, and of any others beside the cell.
    Aura {
        from: Cell,
        damage: u32,
    },
    Seal,
    Gate(Colour),
    Crate,
    /// There is no way at all.
    Walls,
}

impl Blocker {
    /// Whether one step gets the hero past it, at a price.
    fn gives_way(self) -> bool {
        match self {
            Self::Monster { is_fatal, .. } => !is_fatal,
            Self::Door { keys, .. } => keys > 0,
            Self::Box(_) | Self::Trap { .. } | Self::Aura { .. } => true,
            Self::Immune { .. } | Self::Seal | Self::Gate(_) | Self::Crate | Self::Walls => false,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Trouble {
    /// The things that do not give way.
    barriers: u32,
    things: u32,
    steps: u32,
}

impl Trouble {
    fn after_step(self, blocker: Option<Blocker>) -> Self {
        let is_barrier = blocker.is_some_and(|blocker| !blocker.gives_way());
        Self {
            barriers: self.barriers + u32::from(is_barrier),
            things: self.things + u32::from(blocker.is_some()),
            steps: self.steps + 1,
        }
    }
}

/// Why there is no [walk](free_way_to) to `to`. None if there is one.
pub fn blockage(game: &Game, to: Cell) -> Option<Blockage> {
    if free_way_to(game, to).is_some() {
        return None;
    }
    let walls = Blockage {
        at: to,
        by: Blocker::Walls,
    };
    Some(first_in_the_way(game, to).unwrap_or(walls))
}

fn first_in_the_way(game: &Game, to: Cell) -> Option<Blockage> {
    let freebies = Freebies::of(game);
    let around = game.surroundings();
    let ends = game.ends_of_walk_to(to);
    let is_counter = matches!(
        game.occupant(to),
        Some(Occupant::Shop(_) | Occupant::Sign(_))
    );
    // Each cell remembers the first thing on the way to it.
    let mut ways = Dijkstra::<Cell, Trouble, Option<Blockage>>::new(game.level().terrain());
    ways.start_at(game.position());
    while let Some((cell, trouble)) = ways.pop() {
        let first = ways.via(cell).flatten();
        if ends.contains(&cell) || (is_counter && cell.steps_to(to) == 1) {
            return first;
        }
        for dir in Dir::ALL {
            if !game.level().terrain().is_open(cell.toward(dir)) {
                continue;
            }
            let at = game.level().fixtures().landing(cell.toward(dir));
            let can_step = Step::take(&around, cell, dir).end_on_foot().is_some();
            let is_clear = can_step && (ends.contains(&at) || freebies.lets_pass(game, at));
            let blocker = (!is_clear).then(|| blocker_on(game, freebies, at, can_step));
            let own = blocker.map(|by| Blockage { at, by });
            ways.relax(at, trouble.after_step(blocker), first.or(own));
        }
    }
    None
}

/// For a cell that a walk does not pass. `can_step` says whether the hero could step onto it.
fn blocker_on(game: &Game, freebies: Freebies, cell: Cell, can_step: bool) -> Blocker {
    let hero = game.hero().unwrap_or_default();
    let thing = game.occupant(cell).filter(|_| !freebies.has(game, cell));
    match thing {
        Some(Occupant::Monster(monster)) => return monster_blocker(&hero, &monster.foe),
        Some(Occupant::Box(item)) => return Blocker::Box(*item),
        Some(&Occupant::Door(colour)) => {
            let keys = hero.keys_of(colour);
            return Blocker::Door { colour, keys };
        }
        Some(Occupant::Crate) => return Blocker::Crate,
        Some(Occupant::Shop(_) | Occupant::Sign(_)) => return Blocker::Walls,
        Some(Occupant::Player) | None => {}
    }
    match game.terrain(cell) {
        Terrain::Trap(damage) => Blocker::Trap {
            damage: hero.trap_damage_with_dexterity(damage),
        },
        Terrain::Seal => Blocker::Seal,
        Terrain::Gate(colour) if !can_step => Blocker::Gate(colour),
        Terrain::Void | Terrain::Wall => Blocker::Walls,
        Terrain::Floor
        | Terrain::Goal
        | Terrain::Plate(_)
        | Terrain::Gate(_)
        | Terrain::Stairs(_) => aura_blocker(game, cell),
    }
}

fn monster_blocker(hero: &Hero, foe: &Foe) -> Blocker {
    if !hero.can_hurt(foe) {
        let attack = foe.attack_needed();
        return Blocker::Immune { attack };
    }
    let fight = Fight::new(hero, foe);
    Blocker::Monster {
        cost: fight.cost(),
        is_fatal: !fight.won(),
    }
}

fn aura_blocker(game: &Game, cell: Cell) -> Blocker {
    let has_aura = |&next: &Cell| {
        let monster = game.occupant(next).and_then(Occupant::monster);
        monster.is_some_and(|monster| monster.foe.traits.aura > 0)
    };
    let source = cell.neighbours().into_iter().find(has_aura);
    Blocker::Aura {
        from: source.unwrap_or(cell),
        damage: game.aura(cell),
    }
}
