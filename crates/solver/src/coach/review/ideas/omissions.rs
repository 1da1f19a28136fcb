//! Doing without one of the player's steps.

use super::{
    keys::Ledger,
    ways::{DOOR_PRICES, Ways},
};
use crate::coach::review::{
    edit::{Edit, Stop},
    layout::Thing,
    run::Run,
    screen::Screen,
    tip::{Change, ChangeKind},
};

/// The legs that took HP, a key or gold.
fn spending_legs(run: &Run) -> impl Iterator<Item = usize> {
    (0..run.boss()).filter(|&leg| match run.thing(leg) {
        Thing::Door(_) | Thing::Shop(_) => true,
        Thing::Monster(_) | Thing::Box(_) => run.legs[leg].cost() > 0,
        Thing::Room | Thing::Seal => false,
    })
}

/// What only that step led to is left out with it.
pub fn leave_out(screen: &mut Screen, keys: &mut Ledger) {
    let run = screen.run;
    screen.for_each(spending_legs(run), |screen, leg| {
        let edit = Edit::new(Change::alone(ChangeKind::LeaveOut, run.cell(leg))).without(leg);
        if let Ok(gain) = screen.offer(&edit) {
            keys.note_omission(run, leg, edit, gain);
        }
    });
}

/// Another way to what a fight or a door led to.
pub fn go_round(screen: &mut Screen, keys: &mut Ledger) {
    let run = screen.run;
    // By the leg that opened the way: the first leg that used it.
    let mut first_users = vec![None; run.legs.len()];
    for (index, leg) in run.legs.iter().enumerate().rev() {
        if let Some(from @ 1..) = screen.trial.reach.reached_from(leg.place) {
            first_users[from - 1] = Some(index);
        }
    }
    let obstacles = spending_legs(run).filter(|&leg| run.thing(leg).is_obstacle());
    screen.for_each(obstacles, |screen, leg| {
        let Some(goal) = first_users[leg] else {
            return;
        };
        for door_price in DOOR_PRICES {
            let Some(edit) = detour(screen, leg, goal, door_price) else {
                return;
            };
            if let Ok(gain) = screen.offer(&edit) {
                keys.note_omission(run, leg, edit, gain);
            } else {
                keys.note_if_key_is_wanted(screen, [edit]);
            }
        }
    });
}

/// To the place of the leg `goal`, without the leg `avoided`.
fn detour(screen: &mut Screen, avoided: usize, goal: usize, door_price: u64) -> Option<Edit> {
    let run = screen.run;
    let way = Ways::before(screen, avoided, door_price).to(&run.layout, run.legs[goal].place)?;
    let stop_at = |place| Stop {
        place,
        leg: screen.trial.reach.cleared_by(place),
    };
    let is_still_there = |stop: &Stop| stop.leg.is_none_or(|leg| leg > goal);
    let stops: Vec<Stop> = way
        .into_iter()
        .map(stop_at)
        .filter(is_still_there)
        .collect();
    let through = stops
        .iter()
        .find(|stop| run.layout.thing(stop.place).is_obstacle())?;
    let subject = run.layout.cell(through.place);
    let change = Change::new(ChangeKind::OtherWay, subject, run.cell(avoided));
    Some(Edit::new(change).without(avoided).with(stops, goal))
}
