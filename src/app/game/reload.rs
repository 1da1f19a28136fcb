//! When the open file is saved, the moves so far are played again on what it now holds.

use bevy::prelude::*;

use super::session::{Session, target_of};
use crate::app::{
    assets::Reloads,
    library::{Fault, LevelKey},
    state::fresh_id,
    ui::Ui,
};

pub fn follow_file(mut session: ResMut<Session>, mut reloads: Reloads, mut ui: Ui) {
    let Some(new) = session.source.as_ref().and_then(|old| Some(old.found_in(reloads.of(&old.handle)?))) else {
        return;
    };
    let Some(level) = new.level().cloned() else { return session.fault = Some(Fault(new)) };
    (session.fault, session.source) = (None, Some(new));
    if level != *session.level() {
        (session.key, session.edition, session.target) = (LevelKey::of(&level), fresh_id(), target_of(&level));
        session.jump(|timeline| timeline.change_level(&level));
        ui.tell(say!(ui, "reloaded"));
    }
}
