//! Under the classic rules: tips after a win, and the cost of each choice during a game.
//!
//! Either is a list in the side panel, so that the board stays in view to show what a row is about.
//! While one is open it has the keys and the pointer, and the hero does not move.

mod choices;
mod list;
mod marks;
mod state;
mod tips;
mod trying;

use bevy::prelude::*;
use choices::Weighing;
pub use choices::choices_offer;
pub use list::{narrate, only_point, title, usual_offers};
pub use marks::Spotlight;
use state::WinReview;
pub use tips::{first_tip, review_offer};
use trying::Trying;
pub use trying::reminder;

use crate::app::{
    game::{GameLayout, Session},
    state::{Phase, Screen},
    ui::{IntoHandler, Offer, row},
};

pub(super) fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play);
    let follow = (
        state::follow,
        trying::follow.run_if(resource_exists::<Trying>),
        choices::follow.run_if(resource_exists::<Weighing>),
    );
    app.add_systems(Update, follow.in_set(Phase::Advance).run_if(playing()));
    let draw = (
        tips::draw.run_if(resource_exists::<WinReview>),
        trying::draw.run_if(resource_exists::<Trying>),
        choices::draw.run_if(resource_exists::<Weighing>),
    );
    app.add_systems(
        PostUpdate,
        draw.chain().in_set(Phase::Decorate).run_if(playing()),
    );
    app.add_systems(OnExit(Screen::Play), (state::leave, forget));
}

fn forget(mut commands: Commands) {
    commands.remove_resource::<Trying>();
    commands.remove_resource::<Weighing>();
}

/// The play screen, with the list that is open, if any.
pub fn with_open_list<'a>(world: &World, mut layout: GameLayout<'a>) -> GameLayout<'a> {
    if let Some(weighing) = world.get_resource::<Weighing>() {
        layout.result = Some(choices::panel(world, weighing));
        layout.on_pointer = choices::on_pointer.into_handler();
    } else if let Some(review) = WinReview::if_open(world) {
        layout.result = Some(tips::panel(world, review));
        layout.on_pointer = list::only_point.into_handler();
    } else {
        return layout;
    }
    // The list says what the coach has to say, and a phone needs the room.
    layout.strip = row();
    layout.arrows = "arrows-choose";
    layout
}

/// All that is on offer, while a list is open.
pub fn list_offers(world: &World) -> Option<Vec<Offer>> {
    if let Some(weighing) = world.get_resource::<Weighing>() {
        return Some(choices::offers(world, weighing));
    }
    WinReview::if_open(world).map(|review| tips::offers(world, review))
}

/// Whether the board stands at a tip's turn, and not where the player left it.
pub fn is_looking_back(review: Option<Res<WinReview>>, session: Option<Res<Session>>) -> bool {
    review.is_some_and(|review| review.is_open()) && session.is_some_and(|it| !it.game().is_over())
}
