//! A short effect for what a turn did.

use bevy::prelude::*;

use super::motion::Played;
use crate::{
    app::{assets::PlaySound, game::session::Session},
    rules::Item,
    turn::{Happening, Outcome},
};

pub fn sound_turns(
    mut played: MessageReader<Played>,
    session: Res<Session>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let happenings = played
        .read()
        .flat_map(|&Played(turn)| session.game().happenings(turn));
    sounds.write_batch(
        happenings
            .filter_map(effect)
            .max()
            .map(|(_, name)| PlaySound(name)),
    );
}

/// The effect's name, after a rank that picks one of the many in a frame.
fn effect(happening: &Happening) -> Option<(u8, &'static str)> {
    Some(match happening {
        Happening::Moved { .. } => (0, "step"),
        Happening::Bumped(_) => (1, "bump"),
        Happening::Pushed {
            onto_goal: false, ..
        } => (2, "push"),
        Happening::Pushed {
            onto_goal: true, ..
        } => (3, "goal"),
        Happening::Trapped { .. } => (3, "trap"),
        Happening::Looted {
            item: Item::Key(_), ..
        } => (3, "key"),
        Happening::Looted {
            item: Item::Potion(_),
            ..
        } => (3, "potion"),
        Happening::Looted {
            item: Item::AttackGem(_) | Item::DefenseGem(_),
            ..
        } => (3, "gem"),
        Happening::Looted {
            item: Item::WardGem(_),
            ..
        } => (3, "ward"),
        Happening::Looted { .. } => (3, "loot"),
        Happening::Read { .. } => (2, "sign"),
        Happening::Stung { .. } => (2, "aura"),
        Happening::Bought { .. } => (3, "buy"),
        Happening::Unsealed { .. } => (4, "seal"),
        Happening::Climbed { .. } => (3, "stairs"),
        Happening::Jammed { .. } => (3, "jam"),
        Happening::Unlocked { .. } => (3, "door"),
        Happening::GatesMoved { open, .. } => (3, if *open { "gate_open" } else { "gate_shut" }),
        Happening::Fought { .. } => (3, "hit"),
        Happening::Levelled(_) => (4, "level_up"),
        Happening::Revived { .. } => (4, "revival"),
        Happening::Ended(Outcome::Won) => (5, "victory"),
        Happening::Ended(_) => (5, "death"),
        Happening::Healed(_)
        | Happening::Gained(_)
        | Happening::Earned(_)
        | Happening::Refused { .. }
        | Happening::Rebuffed { .. } => return None,
    })
}
