//! The accessories that act once the blows are over: Regeneration and Reincarnation.

use bevy::ecs::prelude::*;

use super::{
    Happening,
    board::{Board, Player, Stats},
    journal::Journal,
};

pub(super) fn regenerate_or_revive(
    hero: Single<(&mut Player, &mut Stats)>,
    board: Res<Board>,
    mut journal: ResMut<Journal>,
) {
    let (mut player, mut stats) = hero.into_inner();
    if let Some(healed) = journal.kill().map(|_| stats.regenerate()).filter(|&healed| healed > 0) {
        journal.note(Happening::Healed(healed));
    }
    if stats.reincarnate() {
        player.cell = board.level.start();
        journal.note(Happening::Revived { at: board.level.start() });
    }
}
