//! What keeps a walk from a cell, in words.

use bevy::prelude::*;

use crate::{
    app::game::Session,
    art::item_name,
    solver::{Blockage, Blocker},
};

/// It names the floor, unless that is the one on show.
pub fn blockage_sentence(world: &World, blockage: Blockage) -> String {
    let session = world.resource::<Session>();
    let cause = cause(world, session, blockage);
    let floor = session.level().draft().floor_of(blockage.at);
    if floor == session.shown_floor() {
        cause
    } else {
        say!(world, "blocked-on-floor", floor = floor + 1, cause = cause)
    }
}

fn cause(world: &World, session: &Session, Blockage { at, by }: Blockage) -> String {
    let name = session.name_at(world, at);
    match by {
        Blocker::Monster {
            is_fatal: true,
            cost,
        } => say!(world, "blocked-fatal", name = name, cost = cost),
        Blocker::Monster { cost, .. } => say!(world, "blocked-monster", name = name, cost = cost),
        Blocker::Immune { attack } => say!(world, "blocked-immune", name = name, attack = attack),
        Blocker::Door { colour, keys } => {
            say!(world, "blocked-door", colour = colour.name(), keys = keys)
        }
        Blocker::Box(item) => say!(world, "blocked-box", item = item_name(world, item)),
        Blocker::Trap { damage } => say!(world, "blocked-trap", damage = damage),
        Blocker::Aura { from, damage } => {
            let name = session.name_at(world, from);
            say!(world, "blocked-aura", name = name, damage = damage)
        }
        Blocker::Seal => say!(world, "blocked-seal"),
        Blocker::Gate(colour) => say!(world, "blocked-gate", colour = colour.name()),
        Blocker::Crate => say!(world, "blocked-crate"),
        Blocker::Walls => say!(world, "blocked-walls"),
    }
}
