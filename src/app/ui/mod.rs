//! The interface. Each frame the open screen and dialog describe themselves, and `mount` makes the entities match.

mod dialogs;
mod element;
mod fields;
mod mount;
mod notices;
mod pages;
pub(super) mod palette;
mod widgets;

use bevy::prelude::*;
pub(super) use dialogs::{ask, close_dialog, close_dialogs, dialog_id, frame, open_dialog, prompt};
pub(super) use element::{Action, Area, El, Pointer, Touch, action, column, icon, picture, row, text};
pub(super) use fields::{is_busy_typing, start_typing, stop_typing, type_key, typing_in};
pub(super) use mount::{Interface, Target};
pub(super) use notices::{refuse, tell, warn};
pub(super) use pages::{AddScreen, Offer, Pages, offers};
pub(super) use widgets::*;

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::BACKGROUND));
    app.init_resource::<Pages>().init_resource::<Interface>();
    app.init_resource::<dialogs::Dialogs>().init_resource::<notices::Notices>();
    app.add_systems(Update, fields::report_changes.before(Phase::Input));
    app.add_systems(Update, (notices::expire, mount::refresh).chain().in_set(Phase::Interface));
}
