//! What the solver has found, drawn on the board. It is hidden during a gesture, which may change it.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    region::Region,
    scene::{area_of, is_in_view},
};
use crate::{
    app::{
        board::{BADGE_SCALE, Number, Overlay, Stamp, Viewport, heading_of, middle},
        screens::editor::{
            balance::critique::Critique,
            document::Document,
            solving::{analysis::Analysis, route_report::RouteReport},
            state::{panels::Panels, tools::Tools},
        },
        ui::palette,
    },
    rules::{Cell, Dir},
    solver::balance::{Change, Diagnosis, Mend},
};

const REACH_ALPHA: f32 = 0.14;
const BLOCKER_ALPHA: f32 = 0.4;
/// The route is drawn from cells this far outside the view, since their steps reach into it.
const ROUTE_MARGIN: f32 = 0.4;

// A step is an arrow of two blocks. Their places are in cells, and their sizes in a sprite's pixels.
const SHAFT_AHEAD: f32 = 0.5;
/// Each step keeps to its right, so that the ways there and back lie side by side.
const SHAFT_ASIDE: f32 = 0.125;
const HEAD_AHEAD_OF_SHAFT: f32 = 0.25;
const SHAFT_LENGTH: f32 = 14.0;
const HEAD_WIDTH: f32 = 3.0;
const THICKNESS: f32 = 1.0;

/// In a level without a win: how far the player gets, what stops them, and the cell that the smallest
/// mend would change.
pub fn draw_critique(
    critique: Res<Critique>,
    document: Res<Document>,
    tools: Res<Tools>,
    viewport: Res<Viewport>,
    overlay: ResMut<Overlay>,
) {
    if tools.gesture.is_some() {
        return;
    }
    let Some(diagnosis) = &critique.diagnosis else {
        return;
    };
    let overlay = overlay.into_inner();
    if document.draft().rules.has_fights() {
        draw_reach(overlay, &viewport, diagnosis);
    }
    if let Some(cell) = critique.mends.first().and_then(changed_cell)
        && is_in_view(&viewport, cell)
    {
        outline_cell(overlay, cell, palette::GREEN);
    }
    if let Some(blocker) = diagnosis.at
        && is_in_view(&viewport, blocker)
    {
        overlay
            .under
            .wash(blocker, palette::RED.with_alpha(BLOCKER_ALPHA));
        outline_cell(overlay, blocker, palette::RED);
        overlay.over.flag(blocker, "skull");
    }
}

fn draw_reach(overlay: &mut Overlay, viewport: &Viewport, diagnosis: &Diagnosis) {
    let colour = palette::GREEN.with_alpha(REACH_ALPHA);
    for cell in viewport.visible_cells() {
        if diagnosis.reach.get(cell) == Some(&true) {
            overlay.under.wash(cell, colour);
        }
    }
}

/// None for a mend that changes a number.
fn changed_cell(mend: &Mend) -> Option<Cell> {
    match mend.change {
        Change::Clear(cell)
        | Change::MoveCrate { to: cell, .. }
        | Change::RemoveCrate { goal: cell, .. } => Some(cell),
        _ => None,
    }
}

/// The steps of the route, what it does not need, and the HP that is left after each wound.
pub fn draw_route(
    analysis: Res<Analysis>,
    critique: Res<Critique>,
    tools: Res<Tools>,
    panels: Res<Panels>,
    viewport: Res<Viewport>,
    overlay: ResMut<Overlay>,
) {
    if !panels.shows_route || tools.gesture.is_some() {
        return;
    }
    let Some(route) = analysis.route() else {
        return;
    };
    let overlay = overlay.into_inner();
    let area = viewport.shown().inflate(ROUTE_MARGIN);
    draw_steps(overlay, area, route);
    draw_unneeded(
        overlay,
        area,
        critique.spare.as_ref().unwrap_or(&route.untouched),
    );
    if viewport.scale() >= BADGE_SCALE {
        draw_wounds(overlay, area, route, &viewport);
    }
}

/// They shade from blue at the start to gold at the end.
fn draw_steps(overlay: &mut Overlay, area: Rect, route: &RouteReport) {
    for (turn, (&cell, &dir)) in route.cells.iter().zip(&route.moves).enumerate() {
        if area.contains(middle(cell)) {
            let progress = turn as f32 / route.moves.len() as f32;
            let colour = palette::BLUE.mix(&palette::GOLD, progress);
            overlay.under.add(arrow(cell, dir, colour));
        }
    }
}

fn arrow(from: Cell, dir: Dir, colour: Color) -> [Stamp; 2] {
    let ahead = heading_of(dir);
    let aside = ahead.perp();
    let size = |length: f32, width: f32| ahead.abs() * length + aside.abs() * width;
    let shaft = middle(from) + ahead * SHAFT_AHEAD + aside * SHAFT_ASIDE;
    let head = shaft + ahead * HEAD_AHEAD_OF_SHAFT;
    [
        Stamp::block(shaft, size(SHAFT_LENGTH, THICKNESS), colour),
        Stamp::block(head, size(THICKNESS, HEAD_WIDTH), colour),
    ]
}

fn draw_unneeded(overlay: &mut Overlay, area: Rect, cells: &BTreeSet<Cell>) {
    for &cell in cells {
        if area.contains(middle(cell)) {
            outline_cell(overlay, cell, palette::PURPLE);
            overlay.over.flag(cell, "question");
        }
    }
}

fn draw_wounds(overlay: &mut Overlay, area: Rect, route: &RouteReport, viewport: &Viewport) {
    for wound in &route.wounds {
        let at = middle(wound.cell);
        if area.contains(at) {
            let number = Number {
                plate: palette::DARK_RED,
                ..Number::new("", wound.hp_left, Color::WHITE)
            };
            overlay.over.add(number.at_foot(at, viewport.scale()));
        }
    }
}

fn outline_cell(overlay: &mut Overlay, cell: Cell, colour: Color) {
    let area = area_of(Region::between(cell, cell));
    overlay.over.outline(area, colour);
}
