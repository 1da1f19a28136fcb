//! A tip that the player is trying out. Its words and its marks stay while they play.

use bevy::prelude::*;

use super::{
    list::narrate,
    marks::{draw_tip, is_done},
};
use crate::{
    app::{
        board::Overlay,
        game::Session,
        ui::{Element, icon, palette, row, text, tool},
    },
    solver::Tip,
};

#[derive(Resource)]
pub struct Trying {
    pub edition: u64,
    pub tip: Tip,
}

pub fn follow(trying: Res<Trying>, session: Res<Session>, commands: Commands) {
    if has_ended(&trying, &session) {
        stop(commands);
    }
}

/// A try ends with the game, when the player goes back beyond the tip's turn, or when the tip is
/// done.
fn has_ended(trying: &Trying, session: &Session) -> bool {
    let game = session.game();
    if trying.edition != session.edition() || game.is_over() {
        return true;
    }
    let tip = &trying.tip;
    let before_tip = &tip.moves[..tip.turn - 1];
    if !session.timeline().played().starts_with(before_tip) {
        return true;
    }
    is_done(tip, game)
}

pub fn stop(mut commands: Commands) {
    commands.remove_resource::<Trying>();
}

pub fn draw(trying: Res<Trying>, session: Res<Session>, mut overlay: ResMut<Overlay>) {
    draw_tip(&trying.tip, session.game(), &mut overlay);
}

/// A line under the board.
pub fn reminder(world: &World) -> Option<Element> {
    let Trying { tip, .. } = world.get_resource()?;
    let headline = narrate(world, |narrator| narrator.headline(tip));
    let mut sentences = vec![say!(world, "review-trying", tip = headline)];
    // The gain counts on these as much as on the headline.
    sentences.extend(narrate(world, |narrator| narrator.notes(tip)));
    let words = text(sentences.join(" ")).small();
    let line = row().rigid().centre().gap(8.0).pad(12.0, 2.0);
    Some(
        line.with(icon("bulb", 1.0))
            .with(words.colour(palette::GREEN))
            .with(tool("cross", say!(world, "close"), stop)),
    )
}
