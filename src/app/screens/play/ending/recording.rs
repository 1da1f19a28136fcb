//! Records wins, and remembers the latest that was a new record.

use bevy::prelude::*;

use crate::app::{
    game::Session,
    library::{EndlessRun, Gain, Progress, Solution},
    platform::{Persistent, Store, protect_storage},
    screens::play::entering::TakenOver,
};

/// It is not stored, so a record is new only until its level is left.
#[derive(Resource)]
pub struct NewRecord {
    /// Of the level that it was set on.
    pub edition: u64,
    pub win: Solution,
    pub gain: Gain,
}

pub fn record_wins(
    mut session: ResMut<Session>,
    taken_over: Option<Res<TakenOver>>,
    mut progress: ResMut<Progress>,
    mut run: Persistent<EndlessRun>,
    store: Res<Store>,
    mut commands: Commands,
) {
    if session.source().is_none() {
        return;
    }
    let objective = session.level().objective();
    let wins = [session.take_new_win(), session.solution()];
    for win in wins.into_iter().flatten() {
        // Nobody was warned that playing on from a replay would end a streak, so it does not.
        let counts_for_run = win.own || taken_over.is_none();
        if counts_for_run && run.is_at(session.key()) {
            let key = session.key().clone();
            let is_own = win.own;
            run.refresh();
            run.change(move |run| run.count_win(&key, is_own));
        }
        // The card that follows tells of the player's best, which may be another copy's.
        progress.refresh(&store, session.key());
        let record = progress.of(session.key());
        if let Some(gain) = record.and_then(|record| Gain::of(&win, record, objective)) {
            commands.insert_resource(NewRecord {
                edition: session.edition(),
                win: win.clone(),
                gain,
            });
        }
        progress.record_win(&store, session.key(), objective, win);
        protect_storage();
    }
}
