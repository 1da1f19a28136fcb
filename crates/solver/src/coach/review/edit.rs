//! A change to the player's plan, as steps that are taken out and steps that are put in.

use rpg_extreme_engine::rules::Colour;

use super::{
    layout::{PlaceId, Thing},
    run::Run,
    tip::{Change, ChangeKind},
};

/// A change is small if no more decisions than this differ from the player's.
pub const MOST_CHANGED: usize = 7;

/// A step of an edited plan.
#[derive(Clone, Copy, PartialEq)]
pub struct Stop {
    pub place: PlaceId,
    /// The player's leg that it stands for. None if it is new.
    pub leg: Option<usize>,
}

impl Stop {
    pub fn of_leg(run: &Run, leg: usize) -> Self {
        Self {
            place: run.legs[leg].place,
            leg: Some(leg),
        }
    }

    pub fn new(place: PlaceId) -> Self {
        Self { place, leg: None }
    }
}

#[derive(Clone, Copy)]
pub struct Insertion {
    pub stop: Stop,
    /// The player's leg that it goes before.
    pub before: usize,
}

#[derive(Clone)]
pub struct Edit {
    pub change: Change,
    /// Legs. One that is moved is among the insertions too.
    pub removed: Vec<usize>,
    /// In the order in which they are made.
    pub inserted: Vec<Insertion>,
    /// The legs that keep their place, and get a better walk.
    pub rewalked: Vec<usize>,
    /// The leg that the change is said to make cheaper. If it does not, the edit is no good.
    pub cheapens: Option<usize>,
    /// A key that the hero is given, to see whether one is worth finding.
    pub lent_key: Option<Colour>,
}

impl Edit {
    pub fn new(change: Change) -> Self {
        Self {
            change,
            removed: Vec::new(),
            inserted: Vec::new(),
            rewalked: Vec::new(),
            cheapens: None,
            lent_key: None,
        }
    }

    pub fn without(mut self, leg: usize) -> Self {
        self.removed.push(leg);
        self
    }

    /// Those of `stops` that are the player's own are moved.
    pub fn with(mut self, stops: impl IntoIterator<Item = Stop>, before: usize) -> Self {
        for stop in stops {
            self.removed.extend(stop.leg);
            self.inserted.push(Insertion { stop, before });
        }
        self.inserted.sort_by_key(|insertion| insertion.before);
        self
    }

    pub fn cheapening(self, leg: usize) -> Self {
        Self {
            cheapens: Some(leg),
            ..self
        }
    }

    /// The player's legs at which it takes something out or puts something in.
    pub fn legs(&self) -> impl Iterator<Item = usize> {
        let insertions = self.inserted.iter().map(|insertion| insertion.before);
        insertions.chain(self.removed.iter().copied())
    }

    /// Whether `leg` is taken out and not put back elsewhere.
    pub fn leaves_out(&self, leg: usize) -> bool {
        let is_put_back = |insertion: &Insertion| insertion.stop.leg == Some(leg);
        self.removed.contains(&leg) && !self.inserted.iter().any(is_put_back)
    }

    /// Whether it only changes the order.
    pub fn is_reordering(&self) -> bool {
        matches!(self.change.kind, ChangeKind::Earlier | ChangeKind::Later)
    }

    /// Whether a later step may become impossible and go unmade. Any change may use up the gold for
    /// a sale. Only one that leaves something out may cut off more, or it could owe its gain to that.
    pub fn may_give_up(&self, thing: Thing) -> bool {
        matches!(thing, Thing::Shop(_)) || self.removed.iter().any(|&leg| self.leaves_out(leg))
    }
}

/// Whether a step counts towards the size of a change: a door, a sale, or a fight that costs HP.
pub fn is_decision(thing: Thing, cost: u64) -> bool {
    match thing {
        Thing::Door(_) | Thing::Shop(_) => true,
        Thing::Monster(_) => cost > 0,
        Thing::Room | Thing::Box(_) | Thing::Seal => false,
    }
}

/// Whether two lists of decisions become the same when at most [`MOST_CHANGED`] are struck from
/// each. This is Myers's greedy difference algorithm.
pub fn differ_little(old: &[PlaceId], new: &[PlaceId]) -> bool {
    // By how many are struck from `new`: the most that can be matched.
    let mut matched = [0; MOST_CHANGED + 1];
    for struck_from_old in 0..=MOST_CHANGED {
        let mut count = 0;
        for (struck_from_new, most) in matched.iter_mut().enumerate() {
            count = count.max(*most);
            let old = old.iter().skip(count + struck_from_old);
            let new = new.iter().skip(count + struck_from_new);
            count += old.zip(new).take_while(|(old, new)| old == new).count();
            *most = count;
        }
    }
    matched[MOST_CHANGED] + MOST_CHANGED >= old.len().max(new.len())
}
