//! The same steps in another order. That gains only if a boost then comes before a fight.

use std::collections::BTreeSet;

use crate::coach::review::{
    edit::{Edit, Stop},
    layout::Thing,
    screen::Screen,
    tip::{Change, ChangeKind},
    trial::Failure,
};

/// With the boxes and the free fights among them.
const MOST_STEPS_MOVED: usize = 20;
/// How many legs on a gem may have been taken, and still count as lying with an earlier one.
const LEGS_OF_A_HAUL: usize = 24;

pub fn do_earlier(screen: &mut Screen) {
    let run = screen.run;
    let boosts = (0..run.boss()).filter(|&leg| run.thing(leg).is_boost());
    screen.for_each(boosts, |screen, boost| {
        move_forward(screen, &[boost]);
        let haul = haul_of(screen, boost);
        if haul.len() > 1 {
            move_forward(screen, &haul);
        }
    });
}

/// Tries `boosts`, with what they need, before each earlier leg. The first of them is the subject.
fn move_forward(screen: &mut Screen, boosts: &[usize]) {
    let run = screen.run;
    let subject = boosts[0];
    let needed = with_needs(screen, boosts);
    let is_sale = |leg| matches!(run.thing(leg), Thing::Shop(_));
    for other in (0..subject).rev() {
        screen.trial.work += 1;
        let moved = needed.range(other..);
        if !screen.has_time() || moved.clone().count() > MOST_STEPS_MOVED {
            return;
        }
        // Two sales compete for the same gold.
        let is_rival = is_sale(subject)
            && is_sale(other)
            && run.thing(subject).item() != run.thing(other).item();
        if needed.contains(&other) || !(is_rival || run.legs[other].cost() > 0) {
            continue;
        }
        let change = Change::new(ChangeKind::Earlier, run.cell(subject), run.cell(other));
        let mut edit = Edit::new(change).with(moved.map(|&leg| Stop::of_leg(run, leg)), other);
        if !is_rival {
            edit = edit.cheapening(other);
        }
        _ = screen.offer(&edit);
    }
}

/// These legs, and the latest of those that opened the way to them.
fn with_needs(screen: &Screen, legs: &[usize]) -> BTreeSet<usize> {
    let run = screen.run;
    let mut needed = BTreeSet::new();
    let mut open = BTreeSet::from_iter(legs.iter().copied());
    while let Some(leg) = open.pop_last() {
        needed.insert(leg);
        if needed.len() > MOST_STEPS_MOVED {
            break;
        }
        let Some(opener) = opener_of(screen, leg) else {
            continue;
        };
        open.insert(opener);
        // The last guard opens the seals only together with the others.
        let floor = run.layout.places[run.legs[opener].place].floor;
        let guard_fights = screen.trial.reach.guard_fights(floor);
        if guard_fights.last() == Some(&opener) {
            open.extend(guard_fights.iter().rev().take(MOST_STEPS_MOVED));
        }
    }
    needed
}

/// The leg that brought this one's place in reach. None if it was in reach from the start.
fn opener_of(screen: &Screen, leg: usize) -> Option<usize> {
    let place = screen.run.legs[leg].place;
    screen.trial.reach.reached_from(place)?.checked_sub(1)
}

/// A box, and the later boosts in boxes that lay behind the same fight or door. Empty for
/// anything but a box.
fn haul_of(screen: &Screen, first: usize) -> Vec<usize> {
    let run = screen.run;
    let is_box = |leg: usize| matches!(run.thing(leg), Thing::Box(_));
    let keeper_of = |leg| {
        let openers = std::iter::successors(Some(leg), |&leg| opener_of(screen, leg));
        openers.take(MOST_STEPS_MOVED).find(|&leg| !is_box(leg))
    };
    if !is_box(first) {
        return Vec::new();
    }
    let keeper = keeper_of(first);
    let later = (first..run.boss()).take(LEGS_OF_A_HAUL);
    later
        .filter(|&leg| is_box(leg) && run.thing(leg).is_boost() && keeper_of(leg) == keeper)
        .collect()
}

pub fn put_off(screen: &mut Screen) {
    let run = screen.run;
    let boosts: Vec<usize> = (0..run.boss())
        .filter(|&leg| run.thing(leg).is_boost())
        .collect();
    let costly = (0..run.boss()).filter(|&leg| run.legs[leg].cost() > 0);
    screen.for_each(costly, |screen, subject| {
        let later = boosts.partition_point(|&boost| boost <= subject);
        for &boost in &boosts[later..] {
            let change = Change::new(ChangeKind::Later, run.cell(subject), run.cell(boost));
            let edit = Edit::new(change)
                .with([Stop::of_leg(run, subject)], boost + 1)
                .cheapening(subject);
            if screen.offer(&edit) == Err(Failure::HoldsUpTooMuch) || !screen.has_time() {
                return;
            }
        }
    });
}
