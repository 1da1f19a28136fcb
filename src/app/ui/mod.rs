//! The interface. Each frame the open screen and dialog describe themselves, and `mount` makes the
//! entities match.

mod action;
mod clipboard;
mod context;
mod dialogs;
mod fields;
mod file_picker;
mod input;
mod key_names;
mod notices;
mod offers;
mod page;
mod paging;
pub mod palette;
mod reports;
mod scale;
mod widgets;

pub use action::{Action, IntoAction, IntoHandler};
use bevy::prelude::*;
pub use clipboard::pasting;
pub use context::{Dialogs, Ui, close_dialog, dialog_id};
pub use dialogs::{Answer, closing, frame};
pub use fields::{stop_typing, type_in_first_field};
pub use file_picker::{ChosenFile, SaveRequest, file_name_for};
pub use input::{HeldKey, Rebinding};
pub use key_names::{InputDevice, is_touched, key_label, key_name};
pub use offers::{AddScreen, Offer, offer_for, offers_of};
pub use page::element::{
    Area, Element, FingerUse, PointerAction, PointerEvent, column, icon, picture, row, text,
};
pub use page::interface::{Interface, Shape, node_rect, shape};
pub use paging::Paging;
pub use widgets::{
    bar, blank_button, button, caption, chip, chosen, clipped, entry, field, fitting, heading,
    inset, key_bar, key_cap, labelled, monster_icon, offer_button, offer_tool, primary, scroll_bar,
    shortened, spacer, thumb_button, tool,
};

use crate::app::state::Phase;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::BACKGROUND));
    app.init_resource::<Interface>()
        .init_resource::<Dialogs>()
        .insert_resource(InputDevice::at_start());
    app.add_plugins((
        offers::plugin,
        clipboard::plugin,
        file_picker::plugin,
        fields::plugin,
        notices::plugin,
        reports::plugin,
        input::plugin,
    ));
    app.add_systems(
        Update,
        (scale::fit_window, offers::gather, page::mount::refresh)
            .chain()
            .in_set(Phase::Interface),
    );
}
