//! The route: the present line as a list of its decisions, and the editor of that list.
//!
//! While the editor is open, the rest of the line is followed after each change, be that made in the
//! list or on the board.

mod brief;
mod carrying;
mod chart;
mod columns;
mod editing;
mod list;
mod offers;
mod opening;
mod sheet;
mod state;
mod verdict;
mod words;

use bevy::prelude::*;
pub use brief::brief_list;
pub use chart::{Curve, hp_chart};
pub use columns::{Figure, Ledger};
pub use offers::{editor_offer, with_editor_offers};
pub use opening::{catch_up, close_editor, follow_game, open_editor};
pub use sheet::with_editor;
pub use state::{Editing, Route};
pub use words::{decision_icon, decision_name, outcome_sprite, result_words, signed, step_words};

use crate::app::state::{Phase, Screen};

pub(super) fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play);
    let editing = || resource_exists::<Editing>;
    app.init_resource::<list::Scroll>();
    app.add_systems(
        Update,
        (
            carrying::follow_pointer.run_if(editing()),
            list::rows_that_fit.pipe(list::keep_in_view),
        )
            .chain()
            .in_set(Phase::React)
            .run_if(playing().and_then(resource_exists::<Route>)),
    );
    app.add_systems(
        PostUpdate,
        sheet::draw
            .in_set(Phase::Decorate)
            .run_if(playing().and_then(editing())),
    );
    app.add_systems(OnExit(Screen::Play), |mut commands: Commands| {
        commands.remove_resource::<Route>();
        commands.remove_resource::<Editing>();
    });
}
