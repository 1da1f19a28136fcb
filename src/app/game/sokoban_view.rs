//! Other ways to see a Sokoban level: turned, mirrored, and with its dead squares marked.

use bevy::prelude::*;

use super::session::Session;
use crate::{
    app::{
        board::{Overlay, Viewport},
        platform::Persistent,
        settings::{Command, Settings},
        ui::{Element, Offer, chosen, offer_tool, row, text},
    },
    rules::Grid,
    solver::Deadlocks,
};

const TOOL_HEIGHT: f32 = 40.0;

pub fn offers(world: &World) -> Vec<Offer> {
    if !world.resource::<Session>().level().rules().has_goals() {
        return Vec::new();
    }
    let turn = |mut viewport: ResMut<Viewport>| viewport.orientation.turn();
    let mirror = |mut viewport: ResMut<Viewport>| viewport.orientation.mirror();
    let mut dead_squares = Offer::new(Command::DeadSquares, toggle_dead_squares);
    if world.resource::<Settings>().dead_squares {
        dead_squares = dead_squares.called("dead-squares-hide");
    }
    vec![
        Offer::new(Command::TurnView, turn),
        Offer::new(Command::MirrorView, mirror),
        dead_squares,
    ]
}

fn toggle_dead_squares(mut settings: Persistent<Settings>) {
    let are_shown = !settings.dead_squares;
    settings.change(move |settings| settings.dead_squares = are_shown);
}

/// A button for each offer, which is lit while the view is not the usual one in that way.
pub fn tools(world: &World) -> Element {
    let orientation = world.resource::<Viewport>().orientation;
    let shows_dead = world.resource::<Settings>().dead_squares;
    let mut tools = row().rigid().gap(3.0);
    for (command, sprite, id, is_lit) in [
        (
            Command::TurnView,
            "rotate",
            "view-turn",
            orientation.is_turned(),
        ),
        (
            Command::MirrorView,
            "mirror",
            "view-mirror",
            orientation.is_mirrored(),
        ),
        (
            Command::DeadSquares,
            "dead_square",
            "view-dead-squares",
            shows_dead,
        ),
    ] {
        let tool = offer_tool(world, command, sprite)
            .height(TOOL_HEIGHT)
            .gap(0.0)
            .with(text(say!(world, id)).size(11.0).one_line())
            .style(|node| {
                node.flex_direction = FlexDirection::Column;
                node.flex_grow = 1.0;
                node.width = Val::Auto;
            });
        tools = tools.with(chosen(tool, is_lit));
    }
    tools
}

/// As of an edition of the session.
pub struct DeadSquares {
    edition: u64,
    is_dead: Grid<bool>,
}

pub fn mark_dead_squares(
    session: Res<Session>,
    settings: Res<Settings>,
    viewport: Res<Viewport>,
    mut known: Local<Option<DeadSquares>>,
    mut overlay: ResMut<Overlay>,
) {
    if !settings.dead_squares || !session.level().rules().has_goals() {
        return;
    }
    known.take_if(|known| known.edition != session.edition());
    let known = known.get_or_insert_with(|| DeadSquares {
        edition: session.edition(),
        is_dead: Deadlocks::dead_squares(session.level()),
    });
    for cell in viewport.visible_cells() {
        if known.is_dead.get(cell) == Some(&true) {
            overlay.under.mark(cell, "dead_floor", Color::WHITE);
        }
    }
}
