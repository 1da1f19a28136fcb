//! The game as an ECS. One `Turn` event runs one schedule, for both rule sets, with or without a window.
//!
//! ```
//! use rpg_extreme::{level::Collection, turn::{Game, Outcome}};
//!
//! let file = Collection::read(b"1 3\n@.M\nRR\n1 3 Ogre 3 0 4 5\n");
//! let level = file.level(0).unwrap();
//! let game = Game::replay(level, level.moves());
//! assert_eq!((game.outcome(), game.turns()), (Outcome::Won, 2));
//! ```

mod accessories;
mod board;
mod combat;
mod doors;
mod game;
mod gates;
mod happening;
mod journal;
mod levelling;
mod loot;
mod movement;
mod outcome;
mod report;
#[cfg(test)]
mod tests;
mod timeline;
mod traps;

use bevy::ecs::{
    prelude::*,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
};
pub use game::Game;
pub(crate) use happening::Happening;
pub(crate) use outcome::Killer;
pub use outcome::Outcome;
pub(crate) use timeline::Timeline;

use crate::{
    level::{Level, Rules},
    rules::Dir,
};

/// The player's move. It is the only way to change a game.
#[derive(Event, Resource, Clone, Copy)]
struct Turn(Dir);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Phases;

/// Sets `level` up in a world that holds no game yet.
fn install(world: &mut World, level: &Level) {
    let is_dungeon = match level.rules() {
        Rules::Dungeon => true,
        Rules::Sokoban => false,
    };
    // Each with whether this level has any use for it.
    let in_order = [
        (movement::step_or_push.into_configs(), true),
        (traps::jam.into_configs(), level.is_tower()),
        (doors::unlock.into_configs(), level.is_tower()),
        (traps::spring.into_configs(), is_dungeon),
        (loot::open_box.into_configs(), is_dungeon),
        (combat::fight.into_configs(), is_dungeon),
        (accessories::regenerate_or_revive.into_configs(), is_dungeon),
        (levelling::gain_experience.into_configs(), is_dungeon),
        (gates::follow_plates.into_configs(), level.is_tower()),
        (outcome::end_dungeon.into_configs(), is_dungeon),
        (outcome::end_sokoban.into_configs(), !is_dungeon),
    ];
    let used = in_order.into_iter().filter_map(|(phase, is_used)| is_used.then_some(phase));
    let mut phases = Schedule::new(Phases);
    phases.set_executor(SingleThreadedExecutor::new());
    used.reduce(|earlier, phase| (earlier, phase).chain_ignore_deferred()).map(|chain| phases.add_systems(chain));
    world.add_schedule(phases);
    world.insert_resource(Turn(Dir::Down));
    world.init_resource::<journal::Journal>();
    world.add_observer(take_turn);
    board::spawn(world, level);
}

fn take_turn(turn: On<Turn>, mut current: ResMut<Turn>, standing: Res<outcome::Standing>, mut commands: Commands) {
    if standing.outcome == Outcome::Unfinished {
        *current = *turn;
        commands.run_schedule(Phases);
    }
}
