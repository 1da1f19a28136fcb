//! The draft on the board, with its problems, the selection and the cursor.

use bevy::prelude::*;

use super::{paint::Paint, region::Region};
use crate::{
    app::{
        board::{
            Badge, BoardScene, BoardView, Overlay, Piece, Pointing, Viewport, bounds_of,
            mark_hazards, middle,
        },
        screens::editor::{
            document::Document,
            solving::{analysis::Analysis, problems::problem_colour},
            state::{
                panels::{Panels, Tab},
                tools::Tools,
            },
        },
        ui::palette,
    },
    art::{Fixture, theme_at},
    level::{Draft, Floor, Occupant, Problem, Spot},
    rules::{Cell, Terrain},
};

/// Keeps a slot's id apart from the subjects that other screens give the camera.
const EDITOR_SUBJECT: u64 = 1 << 63;
/// Between the board and its outline, in cells.
const EDGE_MARGIN: f32 = 1.0 / 16.0;
const PROBLEM_ALPHA: f32 = 0.3;
/// For the paint that is shown under the cursor.
const PREVIEW_ALPHA: f32 = 0.4;

pub fn show(
    document: Res<Document>,
    panels: Res<Panels>,
    analysis: Res<Analysis>,
    pointing: Res<Pointing>,
    tools: Res<Tools>,
    mut board: BoardView,
) {
    if let Paint::Thing(Occupant::Monster(monster)) = &tools.paint {
        board.prepare_tint(monster);
    }
    let draft = document.draft();
    let history = &document.history;
    let floor = draft.floor(panels.floor);
    let subject = history.slot_id() | EDITOR_SUBJECT;
    let scene = BoardScene {
        subject,
        draft,
        folder: document.folder(),
        floor,
        edition: history.version,
        revision: history.revision,
        focus: camera_focus(floor, &pointing, board.viewport.focus_on(subject)),
    };
    board.show(
        scene,
        |cell| draft.occupants.get(&cell),
        |cell| Fixture::in_draft(draft, &analysis.fixtures, cell),
    );
}

/// The camera follows a cursor that the keys move. Otherwise it stays, if it is still on the floor.
fn camera_focus(floor: Floor, pointing: &Pointing, previous: Option<Vec2>) -> Vec2 {
    if pointing.by_keys
        && let Some(cell) = pointing.cell
        && floor.contains(cell)
    {
        return middle(cell);
    }
    let bounds = bounds_of(floor);
    previous
        .filter(|&focus| bounds.contains(focus))
        .unwrap_or(bounds.center())
}

pub fn decorate(
    document: Res<Document>,
    tools: Res<Tools>,
    panels: Res<Panels>,
    analysis: Res<Analysis>,
    pointing: Res<Pointing>,
    viewport: Res<Viewport>,
    mut pieces: Query<(&Piece, &mut Badge), Added<Piece>>,
    overlay: ResMut<Overlay>,
) {
    for (piece, mut badge) in &mut pieces {
        *badge = Badge::of(&piece.0);
    }
    let draft = document.draft();
    let overlay = overlay.into_inner();
    mark_hazards(
        overlay,
        &viewport,
        |cell| *draft.terrain.get(cell).unwrap_or(&Terrain::Void),
        |cell| draft.occupants.get(&cell),
        |damage| damage,
    );
    overlay
        .over
        .outline(viewport.bounds().inflate(EDGE_MARGIN), palette::EDGE);
    draw_problems(overlay, &viewport, &analysis.problems);
    if panels.tab == Tab::Thing {
        draw_marked(overlay, &viewport, &tools.marked);
    }
    if let Some(region) = tools.selection {
        overlay.over.outline(area_of(region), palette::GOLD);
    }
    if let Some(cell) = pointing.cell
        && draft.terrain.contains(cell)
    {
        preview_paint(overlay, draft, &tools, cell);
        overlay
            .over
            .partners(&draft.terrain, &analysis.fixtures, cell);
        pointing.draw(&mut overlay.over);
    }
}

fn draw_problems(overlay: &mut Overlay, viewport: &Viewport, problems: &[Problem]) {
    for problem in problems {
        if let Spot::Cell(cell) = problem.spot
            && is_in_view(viewport, cell)
        {
            let colour = problem_colour(problem).with_alpha(PROBLEM_ALPHA);
            overlay.over.wash(cell, colour);
            overlay.over.flag(cell, "warning");
        }
    }
}

fn draw_marked(overlay: &mut Overlay, viewport: &Viewport, cells: &[Cell]) {
    for &cell in cells {
        if is_in_view(viewport, cell) {
            overlay.over.mark(cell, "cursor", palette::BLUE);
        }
    }
}

fn preview_paint(overlay: &mut Overlay, draft: &Draft, tools: &Tools, cell: Cell) {
    if tools.gesture.is_some() || !tools.tool.uses_paint() {
        return;
    }
    if let Some(sprite) = tools.paint.sprite(draft.rules, theme_at(draft, cell)) {
        let colour = Color::WHITE.with_alpha(PREVIEW_ALPHA);
        overlay.over.mark(cell, sprite, colour);
    }
}

pub fn is_in_view(viewport: &Viewport, cell: Cell) -> bool {
    viewport.shown().contains(middle(cell))
}

pub fn area_of(region: Region) -> Rect {
    const HALF_A_CELL: f32 = 0.5;
    Rect::from_corners(
        middle(region.first) - HALF_A_CELL,
        middle(region.last) + HALF_A_CELL,
    )
}
