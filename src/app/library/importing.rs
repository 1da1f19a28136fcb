//! Files of levels that are read for what is in them, and not opened.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{level_ref::LevelRef, recent::Recent};
use crate::app::{
    assets::{LevelFile, LevelFiles, Redraw},
    state::Origin,
    ui::{Action, IntoAction, Ui},
};

/// A file that is being read, and what is then to be done with its first level.
#[derive(Resource)]
pub struct Awaited(Origin, Handle<LevelFile>, Action<LevelRef>);

pub fn pick_levels(then: Action<LevelRef>) -> Action {
    let load = move |In(path): In<PathBuf>, mut assets: LevelFiles, mut commands: Commands| {
        let origin = Origin::File(crate::app::platform::files::resolve(&path));
        commands.insert_resource(Awaited(origin.clone(), assets.load(&origin), then.clone()));
    };
    (move |recent: Res<Recent>, mut ui: Ui| ui.pick_file(&recent.files, load.clone())).into_action()
}

pub fn deliver_file(
    awaited: Res<Awaited>,
    assets: LevelFiles,
    mut redraw: ResMut<Redraw>,
    mut ui: Ui,
) {
    let Awaited(origin, handle, then) = &*awaited;
    redraw.request();
    if let Some(file) = assets.get(handle) {
        ui.commands.remove_resource::<Awaited>();
        ui.run(then.with(LevelRef::new(origin.clone(), handle.clone(), file)));
    }
}
