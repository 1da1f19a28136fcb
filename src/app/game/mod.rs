//! A game on screen: what playing, watching and the title's demonstration have in common.

mod cards;
mod inspect;
mod inspect_tower;
mod layout;
mod log;
mod motion;
mod panel;
mod pasting;
mod reload;
mod scene;
mod session;
mod sharing;
mod sounds;
mod turn_effects;

use bevy::prelude::*;
pub use layout::{GameLayout, game_offers, leave_offers, move_offers};
pub use motion::Motion;
use motion::Played;
pub use pasting::paste;
pub use session::{Line, Session};

use crate::app::state::{Phase, Screen};

pub fn plugin(app: &mut App) {
    let running = resource_exists::<Session>;
    app.init_resource::<Motion>().add_message::<Played>();
    app.add_systems(Update, reload::follow_file.before(Phase::Advance).after(Phase::Input).run_if(running));
    let sound = sounds::sound_turns.run_if(not(in_state(Screen::Title)));
    let react = (motion::announce, motion::move_pieces, turn_effects::spawn_effects, sound).chain();
    app.add_systems(Update, react.in_set(Phase::React).run_if(running));
    app.add_systems(PostUpdate, scene::show.in_set(Phase::Show).run_if(running));
    let decorate = (
        scene::mark_start,
        (scene::forecast, inspect_tower::mark_partners, scene::mark_hero).run_if(not(in_state(Screen::Title))),
    );
    app.add_systems(PostUpdate, decorate.chain().in_set(Phase::Decorate).run_if(running));
}
