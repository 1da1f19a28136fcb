//! Going for what the player left: boxes that lay free or behind fights and doors, and monsters whose
//! auras hurt.

use std::collections::{BTreeMap, BTreeSet};

use rpg_extreme_engine::rules::Item;

use super::{
    keys::Ledger,
    ways::{DOOR_PRICES, Ways},
};
use crate::coach::review::{
    edit::{Edit, Stop},
    layout::{Layout, PlaceId, Thing},
    screen::Screen,
    tip::{Change, ChangeKind},
};

/// Of the boxes that lie together, an errand takes no more than this.
const LARGEST_HAUL: usize = 12;
/// A tower with more was hardly played, and any of them will do.
const MOST_ERRANDS: usize = 2000;

/// What makes boxes lie together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hoard {
    /// The last fight or door on the way to them.
    Behind(PlaceId),
    /// Potions that are free to take on this floor.
    OnFloor(usize),
    Alone(PlaceId),
}

impl Hoard {
    /// None for what is not worth a trip. A key that lies free is taken when a door needs it.
    fn of(layout: &Layout, place: PlaceId, keeper: Option<PlaceId>) -> Option<Self> {
        let thing = layout.thing(place);
        if !matches!(thing, Thing::Box(_)) {
            return thing.is_boost().then_some(Self::Alone(place));
        }
        match keeper {
            Some(_) if thing.is_key() => Some(Self::Alone(place)),
            Some(keeper) => Some(Self::Behind(keeper)),
            None if thing.is_key() => None,
            None if thing.is_potion() => Some(Self::OnFloor(layout.places[place].floor)),
            None => Some(Self::Alone(place)),
        }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Errand {
    /// What it is for.
    goals: Vec<PlaceId>,
    /// Those, and all that is in their way, in order.
    places: Vec<PlaceId>,
}

pub fn fetch(screen: &mut Screen, keys: &mut Ledger) {
    let mut errands = BTreeSet::new();
    for door_price in DOOR_PRICES {
        let ways = Ways::before(screen, screen.run.boss(), door_price);
        let hoards = hoards(screen, &ways);
        for goals in hoards.values().take(MOST_ERRANDS) {
            errands.insert(errand_for(screen, &ways, &hoards, goals));
        }
    }
    screen.for_each(&errands, |screen, errand| try_errand(screen, errand, keys));
}

/// All that was left and may be worth a trip.
fn hoards(screen: &Screen, ways: &Ways) -> BTreeMap<Hoard, Vec<PlaceId>> {
    let layout = &screen.run.layout;
    let mut keepers = vec![None; layout.places.len()];
    let mut hoards = BTreeMap::<Hoard, Vec<PlaceId>>::new();
    for &place in &ways.found {
        let thing = layout.thing(place);
        let keeper = ways.previous(place).and_then(|previous| keepers[previous]);
        let is_keeper = thing.is_obstacle() || thing == Thing::Seal;
        keepers[place] = if is_keeper { Some(place) } else { keeper };
        let Some(hoard) = Hoard::of(layout, place, keeper) else {
            continue;
        };
        let goals = hoards.entry(hoard).or_default();
        if goals.len() < LARGEST_HAUL {
            goals.push(place);
        }
    }
    hoards
}

/// It also takes what each fight or door on the way frees.
fn errand_for(
    screen: &Screen,
    ways: &Ways,
    hoards: &BTreeMap<Hoard, Vec<PlaceId>>,
    goals: &[PlaceId],
) -> Errand {
    let layout = &screen.run.layout;
    let mut places = Vec::new();
    let mut add = |place| {
        if screen.trial.reach.cleared_by(place).is_none() && !places.contains(&place) {
            places.push(place);
        }
    };
    for &goal in goals {
        for place in ways.to(layout, goal).unwrap_or_default() {
            add(place);
            for &freed in hoards.get(&Hoard::Behind(place)).into_iter().flatten() {
                add(freed);
            }
        }
        add(goal);
    }
    Errand {
        goals: goals.to_vec(),
        places,
    }
}

fn try_errand(screen: &mut Screen, errand: &Errand, keys: &mut Ledger) {
    let run = screen.run;
    let edit_before = |leg| {
        let subject = subject_of(&run.layout, errand, leg == run.boss());
        let change = Change::new(ChangeKind::Fetch, run.layout.cell(subject), run.cell(leg));
        Edit::new(change).with(errand.places.iter().copied().map(Stop::new), leg)
    };
    if let Thing::Box(Item::Key(colour)) = run.layout.thing(errand.goals[0]) {
        if let Ok(gain) = screen.trial.gain_of(&edit_before(run.boss())) {
            keys.note_key_left(colour, errand.places.clone(), gain);
        }
        return;
    }
    // Fights are cheapest at the end, so only a boost is worth going for sooner.
    let has_boost = errand
        .places
        .iter()
        .any(|&it| run.layout.thing(it).is_boost());
    let in_reach_from = screen.trial.reach.reached_from(errand.places[0]);
    let first_leg = in_reach_from.filter(|_| has_boost).unwrap_or(run.boss());
    let mut failed = Vec::new();
    for leg in screen.costly_legs(first_leg) {
        if screen.offer(&edit_before(leg)).is_err() {
            failed.push(leg);
        }
        if !screen.has_time() {
            break;
        }
    }
    keys.note_if_key_is_wanted(screen, failed.into_iter().map(edit_before));
}

/// What the errand is named after: its largest boost or, at the end of the game, its largest potion.
fn subject_of(layout: &Layout, errand: &Errand, is_at_end: bool) -> PlaceId {
    let importance = |&place: &PlaceId| {
        let thing = layout.thing(place);
        (
            thing.is_potion() == is_at_end,
            thing.item().and_then(Item::value),
        )
    };
    let goals = errand.goals.iter().copied();
    goals.max_by_key(importance).unwrap_or(errand.places[0])
}
