//! Marks on the board: the way that a click would take, where a held crate can go, and what has
//! just been named.

use bevy::prelude::*;

use super::{
    pointing::way,
    walker::{Held, Walking},
};
use crate::app::{
    assets::Redraw,
    board::{Overlay, Pointing, Viewport, middle},
    game::{Planning, Session},
    ui::palette,
};

pub fn preview(
    mut walking: ResMut<Walking>,
    session: Res<Session>,
    pointing: Res<Pointing>,
    planning: Res<Planning>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    let now = time.elapsed_secs_f64();
    walking
        .flash
        .take_if(|flash| flash.until <= now || flash.revision != session.revision());
    if let Some(flash) = &walking.flash {
        redraw.request_in(flash.until - now);
    }
    walking
        .held
        .take_if(|held| held.revision != session.revision());
    let is_idle = !walking.is_under_way() && walking.held.is_none();
    let may_move = is_idle && planning.imagined.is_none();
    let target = if may_move { pointing.cell } else { None };
    let preview = &mut walking.preview;
    if preview.target != target {
        let moves = target
            .and_then(|to| way(session.game(), to))
            .unwrap_or_default();
        preview.cells = session.game().cells_along(&moves);
    } else if preview.revision != session.revision() {
        // A mouse left lying on the board should not draw paths while the keys are playing.
        preview.cells.clear();
    }
    preview.target = target;
    preview.revision = session.revision();
}

pub fn draw(
    mut overlay: ResMut<Overlay>,
    walking: Res<Walking>,
    pointing: Res<Pointing>,
    viewport: Res<Viewport>,
) {
    for &cell in &walking.preview.cells {
        overlay
            .under
            .mark(cell, "dot", palette::TEXT.with_alpha(0.55));
    }
    if let Some(flash) = &walking.flash {
        let shown = viewport.shown();
        for &cell in flash.cells.iter().filter(|&&it| shown.contains(middle(it))) {
            overlay.under.wash(cell, flash.colour.with_alpha(0.2));
            overlay.over.mark(cell, "cursor", flash.colour);
        }
    }
    if let Some(held) = &walking.held {
        draw_held(&mut overlay, held, &pointing, &viewport);
    }
}

fn draw_held(overlay: &mut Overlay, held: &Held, pointing: &Pointing, viewport: &Viewport) {
    overlay.under.wash(held.cell, palette::GOLD);
    let shown = viewport.shown();
    for cell in held
        .drag
        .landings()
        .into_iter()
        .filter(|&cell| shown.contains(middle(cell)))
    {
        overlay.under.mark(cell, "dot", palette::GOLD);
        if pointing.cell == Some(cell) {
            overlay
                .under
                .mark(cell, "crate", Color::WHITE.with_alpha(0.5));
        }
    }
}
