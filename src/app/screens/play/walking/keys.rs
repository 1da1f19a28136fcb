//! Moves made by a command: a step, a gathering, or a walk to a floor.

use bevy::prelude::*;

use super::walker::Walker;
use crate::{
    app::{
        board::{Pointing, Viewport},
        game::{Session, view_floor},
        settings::Command,
        ui::{HeldKey, IntoHandler, Offer, Ui},
    },
    level::Objective,
    rules::Dir,
    solver::{NothingFree, free_way_to_floor},
};

pub fn step(
    In(dir): In<Dir>,
    mut walker: Walker,
    mut key: HeldKey,
    viewport: Res<Viewport>,
    mut ui: Ui,
) {
    if walker.walking.shown && matches!(dir, Dir::Up | Dir::Down) {
        walker.speed.change(dir == Dir::Up);
        return;
    }
    if walker.end_walk() || walker.session.game().is_over() {
        return;
    }
    let dir = viewport.real_dir(dir);
    if key.is_repeating() && walker.is_fatal(&[dir]) {
        key.let_go();
        walker.refuse(say!(ui, "fatal-held"), &mut ui);
    } else {
        walker.step(dir);
    }
}

/// Confirm gathers too, unless the cursor needs it.
pub fn gather_offers(world: &World) -> Vec<Offer> {
    let session = world.resource::<Session>();
    if session.game().is_over() || session.level().objective() != Objective::Hp {
        return Vec::new();
    }
    let mut offers = vec![Offer::new(Command::Gather, gather)];
    if !world.resource::<Pointing>().by_keys {
        let confirm = Offer::new(Command::Confirm, gather).called("gather");
        offers.push(confirm.not_in_menu().in_bar());
    }
    offers
}

fn gather(mut walker: Walker, mut ui: Ui) {
    if walker.end_walk() || walker.session.game().is_over() {
        return;
    }
    match walker.gather() {
        Ok(()) => {}
        // The press has only hurried a gathering, whose news it must not replace.
        Err(_) if walker.walking.has_haul_to_tell() => {}
        Err(NothingFree::InReach) => walker.refuse(say!(ui, "nothing-free"), &mut ui),
        Err(NothingFree::WithWayBack) => walker.refuse(say!(ui, "nothing-free-back"), &mut ui),
    }
}

/// Walks to a floor, or only looks at it if the way is not free after all.
pub fn walk_to_floor(In(floor): In<usize>, mut walker: Walker, mut ui: Ui) {
    walker.end_walk();
    match free_way_to_floor(walker.session.game(), floor) {
        Some(moves) => walker.set_out(moves, false),
        None => ui.run(view_floor.into_handler().with(floor)),
    }
}
