//! Takes in what other running copies have stored.

use bevy::{prelude::*, window::WindowFocused};

use super::progress::Progress;
use crate::app::{
    library::run::EndlessRun,
    platform::{Persistent, Store},
};

pub fn refresh_progress(
    mut progress: ResMut<Progress>,
    mut run: Persistent<EndlessRun>,
    store: Res<Store>,
) {
    progress.refresh_all(&store);
    run.refresh();
}

/// The player may be coming back from another copy.
pub fn refresh_on_focus(mut changes: MessageReader<WindowFocused>, mut commands: Commands) {
    let gains = changes.read().filter(|change| change.focused).count();
    if gains > 0 {
        commands.run_system_cached(refresh_progress);
    }
}
