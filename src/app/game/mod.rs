//! A game on screen: what playing, watching and the title's demonstration have in common.

mod effects;
mod inspect;
mod layout;
mod log;
mod motion;
mod panel;
mod reload;
mod scene;
mod session;
mod sharing;

use bevy::prelude::*;
pub(super) use inspect::{item_name, item_text};
pub(super) use layout::{Layout, common_offers, leave_offers, move_offers};
pub(super) use motion::{Motion, Played};
pub(super) use scene::Layer;
pub(super) use session::Session;

use super::{Phase, Screen};

pub(super) fn plugin(app: &mut App) {
    let showing = |screen: Res<State<Screen>>, session: Option<Res<Session>>| {
        session.is_some() && matches!(screen.get(), Screen::Title | Screen::Play | Screen::Replay)
    };
    app.init_resource::<Motion>().add_message::<Played>();
    app.add_systems(Update, reload::follow_file.in_set(Phase::Advance).run_if(showing));
    app.add_systems(Update, motion::announce.after(Phase::Advance).before(Phase::React).run_if(showing));
    let layers = (Layer::Ground, Layer::Under, Layer::Things, Layer::Over, Layer::Effects).chain();
    app.configure_sets(PostUpdate, layers.in_set(Phase::Draw).run_if(showing));
    app.add_systems(PostUpdate, (scene::set_stage.in_set(Layer::Ground), scene::draw_things.in_set(Layer::Things)));
    app.add_systems(PostUpdate, effects::draw.in_set(Layer::Effects));
}
