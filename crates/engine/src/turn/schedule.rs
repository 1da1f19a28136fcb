//! The phases of a turn, in their order. A level gets only those that it has a use for.

use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleConfigs, SingleThreadedExecutor},
    system::ScheduleSystem,
};

use super::{
    phases::{
        accessories, auras, combat, doors, ending, gates, gold, levelling, loot,
        movement::{self, Turn},
        seals, shops, traps,
    },
    pulling,
    standing::{Outcome, Standing},
};
use crate::{
    level::{Level, Occupant},
    rules::Dir,
};

/// None while it runs. It is not kept under a label, since finding one takes a tenth of a turn.
#[derive(Resource)]
struct Phases(Option<Box<Schedule>>);

/// Each phase reads what the earlier ones have noted in the journal, so none waits for their
/// commands.
fn phases_of(level: &Level) -> ScheduleConfigs<ScheduleSystem> {
    if level.is_reversed() {
        return pulling::step_or_pull.into_configs();
    }
    let draft = level.draft();
    let fights = level.rules().has_fights();
    let has_levels = level.rules().has_levels();
    let is_tower = level.is_tower();
    let has = |wanted: fn(&Occupant) -> bool| is_tower && draft.cells_of(wanted).next().is_some();
    let has_crates = has(|thing| *thing == Occupant::Crate);
    let has_shops = has(|thing| matches!(thing, Occupant::Shop(_)));
    let has_signs = has(|thing| matches!(thing, Occupant::Sign(_)));
    let has_auras = has(|thing| thing.monster().is_some_and(|it| it.foe.traits.aura > 0));
    let has_gates = level.fixtures().gates.iter().any(|gates| !gates.is_empty());

    let phases = [
        (has_crates, traps::jam.into_configs()),
        (is_tower, doors::unlock.into_configs()),
        (has_shops, shops::sell.into_configs()),
        (has_signs, shops::read_sign.into_configs()),
        (fights, traps::spring.into_configs()),
        (fights, loot::open_box.into_configs()),
        (fights, combat::fight.into_configs()),
        (is_tower, gold::collect.into_configs()),
        (has(Occupant::is_guard), seals::open.into_configs()),
        (has_levels, accessories::regeneration.into_configs()),
        (has_levels, levelling::gain_experience.into_configs()),
        (has_auras, auras::sting.into_configs()),
        (has_levels, accessories::reincarnation.into_configs()),
        (has_gates, gates::follow_plates.into_configs()),
        (fights, ending::end_dungeon.into_configs()),
        (
            level.rules().has_goals(),
            ending::end_sokoban.into_configs(),
        ),
    ];
    let mut chain = movement::step_or_push.into_configs();
    for (is_used, phase) in phases {
        if is_used {
            chain = (chain, phase).chain_ignore_deferred();
        }
    }
    chain
}

/// Has `world` play a turn for each [`Turn`] that is triggered.
pub(super) fn install(world: &mut World, level: &Level) {
    let mut phases = Schedule::default();
    phases.set_executor(SingleThreadedExecutor::new());
    phases.add_systems(phases_of(level));
    world.insert_resource(Phases(Some(Box::new(phases))));
    world.insert_resource(Turn(Dir::Down));
    if let Some(home) = level.home() {
        world.insert_resource(pulling::Home(home));
    }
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
        commands.queue(run_phases);
    }
}

fn run_phases(world: &mut World) {
    if let Some(mut phases) = world.resource_mut::<Phases>().0.take() {
        phases.run(world);
        world.resource_mut::<Phases>().0 = Some(phases);
    }
}
