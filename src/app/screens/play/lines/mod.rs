//! The player's lines of the open level: their tree, and comparing two.

mod actions;
mod branch;
mod comparing;
mod comparison;
mod dialog;
mod graph;

pub use actions::go_to_line;
use bevy::prelude::*;
use comparing::Comparison;
pub use comparison::{comparison_offers, with_comparison};
pub use dialog::open_lines;

use crate::app::state::{Phase, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<actions::LineList>();
    app.add_systems(
        Update,
        (
            actions::list_lines,
            comparing::close_if_stale.run_if(resource_exists::<Comparison>),
        )
            .in_set(Phase::React)
            .run_if(in_state(Screen::Play)),
    );
    app.add_systems(
        PostUpdate,
        comparison::draw
            .in_set(Phase::Decorate)
            .run_if(resource_exists::<Comparison>),
    );
    app.add_systems(OnExit(Screen::Play), |mut commands: Commands| {
        commands.remove_resource::<Comparison>();
    });
}
