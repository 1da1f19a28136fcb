//! Draws the draft, with its problems and the solver's route.

use bevy::prelude::*;

use super::{Editor, critic::Survey, gesture::Tool, paint::Ink};
use crate::{
    app::{
        board::{Pointing, Stage, middle},
        ui::palette,
    },
    art::Sprite,
    level::{Occupant, Spot},
    rules::{Cell, Item, Terrain},
};

pub(super) fn draw(mut stage: Stage, editor: Res<Editor>, pointing: Res<Pointing>) {
    let (draft, version) = (editor.draft(), editor.history.version);
    let pointed = pointing.cell.filter(|&cell| draft.terrain.contains(cell));
    let board = Rect::new(0.0, 0.0, draft.terrain.cols() as f32, draft.terrain.rows() as f32);
    let focus = pointed
        .filter(|_| pointing.by_keys)
        .map_or(stage.viewport.focus_on(editor.id).unwrap_or(board.center()), middle);
    stage.viewport.frame(editor.id, draft, focus);
    stage.lay(version, draft);
    stage.chart(version, draft, |cell| draft.occupants.get(&cell));
    stage.canvas.outline(board.inflate(0.0625), palette::EDGE);
    let survey = editor.critic.survey().filter(|_| editor.shows_route && editor.gesture.is_none());
    survey.into_iter().for_each(|survey| draw_route(&mut stage, survey));
    for (cell, occupant) in stage.viewport.visible_cells().filter_map(|cell| Some((cell, draft.occupants.get(&cell)?)))
    {
        stage.canvas.sprite(
            middle(cell),
            Sprite::occupant(occupant, draft.rules, draft.terrain[cell]).cell(0),
            Color::WHITE,
        );
        if let &Occupant::Box(Item::Weapon(value) | Item::Armor(value)) = occupant {
            stage.canvas.badge(&stage.viewport, cell, "+", value.into(), palette::BLUE, None);
        }
        if survey.is_some_and(|survey| survey.untouched.contains(&cell)) {
            stage.canvas.outline(around(cell, cell), palette::PURPLE);
            stage.canvas.flag(cell, "question");
        }
    }
    let shown = stage.viewport.shown();
    let in_view = |cell: &Cell| shown.contains(middle(*cell));
    for &(cell, hp) in survey.iter().flat_map(|survey| &survey.wounds).filter(|(cell, _)| in_view(cell)) {
        stage.canvas.badge(&stage.viewport, cell, "", hp.into(), Color::WHITE, Some(palette::DARK_RED));
    }
    for problem in &editor.critic.problems {
        if let Some(cell) = (if let Spot::Cell(cell) = problem.spot { Some(cell) } else { None }).filter(in_view) {
            stage.canvas.wash(cell, if problem.is_error() { palette::RED } else { palette::ORANGE }.with_alpha(0.3));
            stage.canvas.flag(cell, "warning");
        }
    }
    for &cell in editor.subjects.iter().filter(|cell| !editor.shows_level_tab && in_view(cell)) {
        stage.canvas.mark(cell, "cursor", palette::BLUE);
    }
    editor
        .selection
        .into_iter()
        .for_each(|region| stage.canvas.outline(around(region.first, region.last), palette::GOLD));
    let Some(cell) = pointed else { return };
    let paints =
        editor.gesture.is_none() && matches!(editor.tool, Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Fill);
    if let (Ink::Thing(thing), true) = (&editor.ink, paints) {
        stage.canvas.sprite(
            middle(cell),
            Sprite::occupant(thing, draft.rules, Terrain::Floor).cell(0),
            Color::WHITE.with_alpha(0.4),
        );
    }
    stage.canvas.mark(cell, "cursor", if pointing.by_keys { palette::GOLD } else { palette::TEXT });
}

fn around(first: Cell, last: Cell) -> Rect {
    Rect::from_corners(middle(first) - 0.5, middle(last) + 0.5)
}

/// Each step keeps to its right, so that the ways there and back lie side by side.
fn draw_route(stage: &mut Stage, survey: &Survey) {
    let shown = stage.viewport.shown().inflate(1.0);
    let steps =
        survey.cells.iter().zip(&survey.moves).enumerate().filter(|(_, (cell, _))| shown.contains(middle(**cell)));
    for (turn, (&cell, dir)) in steps {
        let way = Vec2::new(dir.offset().1 as f32, dir.offset().0 as f32);
        let colour = palette::BLUE.mix(&palette::GOLD, turn as f32 / survey.moves.len() as f32);
        let at = middle(cell) + way * 0.5 + way.perp() * 0.125;
        stage.canvas.block(at, way.abs() * 13.0 + 1.0, colour);
        stage.canvas.block(at + way * 0.25, way.perp().abs() * 2.0 + 1.0, colour);
    }
}
