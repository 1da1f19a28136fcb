//! The ways into a game.

use bevy::prelude::*;

use crate::app::{
    game::{LevelToOpen, Session, open_level},
    library::{AttemptWriter, CurrentAttempt, Progress, Recent, Record},
    platform::Persistent,
    settings::{Command, Settings},
    state::Line,
    ui::{InputDevice, IntoHandler, Ui},
};

#[derive(Clone)]
pub enum PlayEntry {
    /// The player's own game of another level, where it was left.
    Level(LevelToOpen),
    /// The player's own game of the open level.
    OwnGame,
    /// Another game, from where the replay stands.
    TakeOver,
}

/// Exists while the game is one that was taken over from a replay with help in it, and so not the
/// player's attempt.
#[derive(Resource)]
pub struct TakenOver {
    /// To go back to.
    pub replay: Line,
}

pub fn enter(In(entry): In<PlayEntry>, mut ui: Ui) {
    ui.commands.remove_resource::<TakenOver>();
    match entry {
        PlayEntry::Level(level) => {
            ui.run(open_level.into_handler().with(level));
            ui.run(resume);
            ui.run(say_where_it_was_left);
        }
        PlayEntry::OwnGame => ui.run(resume),
        PlayEntry::TakeOver => ui.run(take_over),
    }
    ui.run(note_level);
}

fn resume(mut session: ResMut<Session>, attempt: Res<CurrentAttempt>) {
    session.load(attempt.line().clone());
}

fn say_where_it_was_left(
    session: Res<Session>,
    settings: Res<Settings>,
    device: Res<InputDevice>,
    progress: Res<Progress>,
    mut ui: Ui,
) {
    let turn = session.game().turns();
    let is_won = progress
        .of(session.key())
        .and_then(Record::own_best)
        .is_some();
    if turn > 0 {
        ui.tell(match device.key_name(&settings, Command::Restart) {
            Some(key) => say!(ui, "continued", turn = turn, key = key),
            None => say!(ui, "continued.touch", turn = turn),
        });
    } else if is_won && !session.timeline().moves().is_empty() {
        ui.tell(match device.key_name(&settings, Command::EditRoute) {
            Some(key) => say!(ui, "won-before", key = key),
            None => say!(ui, "won-before.touch"),
        });
    }
}

/// A replay of the player's own becomes their game, and the one that they had is kept as a line.
fn take_over(mut session: ResMut<Session>, mut attempt: AttemptWriter, mut ui: Ui) {
    if !session.is_helped() {
        attempt.keep_game(session.is_reversed());
        return;
    }
    session.set_draft(true);
    ui.commands.insert_resource(TakenOver {
        replay: session.line(),
    });
    ui.tell(say!(ui, "taken-over"));
}

fn note_level(session: Res<Session>, mut recent: Persistent<Recent>) {
    if let Some(source) = session.source() {
        recent.note_level(source);
    }
}
