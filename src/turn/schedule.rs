//! The phases of a turn, in their order. A level gets only those that it has a use for.

use bevy::ecs::{
    prelude::*,
    schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor},
    system::ScheduleSystem,
};

use super::{
    accessories, combat, doors, ending, gates, levelling, loot,
    movement::{self, Turn},
    standing::{Outcome, Standing},
    traps,
};
use crate::{
    level::{Level, Rules},
    rules::Dir,
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Phases;

/// Each phase reads what the earlier ones have noted in the journal, so none waits for their
/// commands.
fn phases_of(level: &Level) -> ScheduleConfigs<ScheduleSystem> {
    let encounter = (
        traps::spring,
        loot::open_box,
        combat::fight,
        accessories::regeneration,
        accessories::reincarnation,
        levelling::gain_experience,
    )
        .chain_ignore_deferred();
    match level.rules() {
        Rules::Dungeon if level.is_tower() => (
            movement::step_or_push,
            traps::jam,
            doors::unlock,
            encounter,
            gates::follow_plates,
            ending::end_dungeon,
        )
            .chain_ignore_deferred(),
        Rules::Dungeon => {
            (movement::step_or_push, encounter, ending::end_dungeon).chain_ignore_deferred()
        }
        Rules::Sokoban => (movement::step_or_push, ending::end_sokoban).chain_ignore_deferred(),
    }
}

/// Has `world` play a turn for each [`Turn`] that is triggered.
pub(super) fn install(world: &mut World, level: &Level) {
    let mut phases = Schedule::new(Phases);
    phases.set_executor(SingleThreadedExecutor::new());
    phases.add_systems(phases_of(level));
    world.add_schedule(phases);
    world.insert_resource(Turn(Dir::Down));
    world.add_observer(take_turn);
}

fn take_turn(
    turn: On<Turn>,
    mut current: ResMut<Turn>,
    standing: Res<Standing>,
    mut commands: Commands,
) {
    if standing.outcome == Outcome::Unfinished {
        *current = *turn;
        commands.run_schedule(Phases);
    }
}
