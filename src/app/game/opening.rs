//! Opening a level, following its file, and closing it. The player's attempt at it goes along each
//! time.

use bevy::prelude::*;

use super::session::{LevelToOpen, Session};
use crate::app::{
    assets::Reloads,
    library::{CurrentAttempt, EndlessRun, LevelRef, Progress, wins_in},
    platform::{Persistent, Store},
    ui::Ui,
};

/// Every way to play or watch a level comes through here.
pub fn open_level(
    In(level): In<LevelToOpen>,
    mut progress: ResMut<Progress>,
    mut run: Persistent<EndlessRun>,
    store: Res<Store>,
    mut commands: Commands,
) {
    let session = Session::new(level);
    if session.source().is_some() {
        read_record(&session, &mut progress, &store);
        run.refresh();
    }
    if session.source().and_then(LevelRef::path).is_some() {
        progress.add_solutions(
            &store,
            session.key(),
            session.level().objective(),
            wins_in(session.level()),
        );
    }
    commands.insert_resource(match session.source() {
        Some(_) => CurrentAttempt::load(session.key(), session.level(), &progress),
        None => CurrentAttempt::unstored(session.level()),
    });
    commands.insert_resource(session);
}

fn read_record(session: &Session, progress: &mut Progress, store: &Store) {
    progress.refresh(store, session.key());
    progress.confirm(store, session.key(), session.real_level());
}

pub fn close_level(mut commands: Commands) {
    commands.remove_resource::<Session>();
    commands.remove_resource::<CurrentAttempt>();
}

/// When the open file is saved, the moves so far are played again on what it now holds.
pub fn follow_file(
    mut session: ResMut<Session>,
    mut attempt: ResMut<CurrentAttempt>,
    mut progress: ResMut<Progress>,
    store: Res<Store>,
    mut reloads: Reloads,
    mut ui: Ui,
) {
    let Some(old) = session.source() else { return };
    let Some(file) = reloads.of(&old.handle) else {
        return;
    };
    let new = old.found_in(file);
    if session.reload(new) {
        read_record(&session, &mut progress, &store);
        attempt.move_to(session.key(), session.real_level());
        ui.tell(say!(ui, "reloaded"));
    }
}
