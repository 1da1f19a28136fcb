//! Which part of the board is on show, how large, and which way up.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, ui::UiGlobalTransform};

use super::geometry::{Orientation, cell_of};
use crate::{
    app::{
        state::{Phase, changed},
        ui::{Area, Interface, Shape, node_rect},
    },
    art::TILE,
    rules::{Cell, Dir},
};

const SIDE: f32 = TILE as f32;
/// Screen pixels to a pixel of the art.
const SCALES: [f32; 12] = [
    0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 12.0, 16.0,
];
/// Each cell on show may be a sprite, and there is a limit to those.
const MOST_CELLS: f32 = 45_000.0;
/// The share of the view in which the hero moves without the camera following.
const SLACK: f32 = 0.25;
/// The cells that are kept free round a board, for its edge and its lowest numbers.
const MARGIN: f32 = 0.2;
/// The smallest board is not shown larger than would fit this many cells.
const FEWEST_CELLS: f32 = 3.4;
const ROWS_WHEN_FOLLOWING: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().world_mut().spawn((
        Name::new("Camera"),
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
    ));
    app.add_systems(
        PostUpdate,
        (
            measure.in_set(Phase::Aim),
            place_camera.in_set(Phase::Present),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Viewport {
    /// The board's room, in the window's physical pixels.
    room: Rect,
    window: Vec2,
    interface_scale: f32,
    is_phone: bool,
    subject: u64,
    /// The cells that can be shown.
    bounds: Rect,
    centre: Vec2,
    pub focus: Vec2,
    zoom: Option<f32>,
    /// The player has moved the view, which stays until the focus moves.
    panned: bool,
    pub orientation: Orientation,
}

impl Viewport {
    /// Fits a small board, and follows `focus` on a large one. Another `subject` starts afresh.
    pub fn frame(&mut self, subject: u64, bounds: Rect, focus: Vec2) {
        let is_elsewhere = self.bounds.min != bounds.min;
        self.bounds = bounds;
        let is_new = changed(&mut self.subject, subject);
        if is_new {
            self.orientation = Orientation::default();
        }
        if is_new || is_elsewhere {
            // Another floor keeps a zoom, unless that was to see all of a larger one.
            self.zoom = self.zoom.filter(|&zoom| !is_new && zoom >= 1.0);
            self.centre = focus;
            self.panned = false;
        }
        if changed(&mut self.focus, focus) {
            self.panned = false;
        }
        let half = self.extent() / 2.0;
        if !self.panned {
            self.centre = self
                .centre
                .clamp(focus - half * SLACK, focus + half * SLACK);
        }
        let play = (bounds.half_size() + MARGIN - half).max(Vec2::ZERO);
        self.centre = self
            .centre
            .clamp(bounds.center() - play, bounds.center() + play);
    }

    /// Where the focus is, if `subject` is on show.
    pub fn focus_on(&self, subject: u64) -> Option<Vec2> {
        (self.subject == subject).then_some(self.focus)
    }

    pub fn scale(&self) -> f32 {
        self.zoom.unwrap_or_else(|| self.usual_scale())
    }

    /// Fits the board where that leaves it legible, and otherwise shows a part of it.
    fn usual_scale(&self) -> f32 {
        /// From here on the art's pixels are so large that blended edges would show.
        const WHOLE_FROM: f32 = 8.0;
        let cells = (self.bounds.size() + 2.0 * MARGIN).max(Vec2::splat(FEWEST_CELLS));
        // A cell is a whole number of pixels.
        let fit = (self.room_on_board() / cells).min_element().floor() / SIDE;
        // A phone is held close, and two fingers zoom it.
        let least_legible = if self.is_phone {
            0.85 * self.interface_scale
        } else {
            (1.2 * self.interface_scale).max(1.5)
        };
        if fit >= WHOLE_FROM {
            fit.floor()
        } else if fit >= least_legible {
            fit
        } else if fit >= 1.0 {
            (2.0 * self.interface_scale).round().max(2.0)
        } else {
            (self.room.height() / SIDE / ROWS_WHEN_FOLLOWING)
                .round()
                .max(2.0)
        }
    }

    /// The room's pixels along the board's own rows and columns.
    fn room_on_board(&self) -> Vec2 {
        self.orientation.size(self.room.size())
    }

    /// The cells that the room holds each way.
    fn extent(&self) -> Vec2 {
        self.room_on_board() / (SIDE * self.scale())
    }

    /// How many cells of backdrop on each side of the board, as it is seen, fill the room.
    pub fn margin(&self) -> UVec2 {
        let margin = ((self.extent() - self.bounds.size()) / 2.0).max(Vec2::ONE);
        self.orientation
            .size(margin)
            .ceil()
            .min(Vec2::splat(100.0))
            .as_uvec2()
    }

    /// How much of the room's width or height the board takes, whichever is more.
    #[cfg(test)]
    pub fn fill(&self) -> f32 {
        (self.bounds.size() / self.extent()).max_element()
    }

    pub fn is_partial(&self) -> bool {
        self.bounds.size().cmpgt(self.extent() + 0.01).any()
    }

    /// The part of the board that is on show.
    pub fn shown(&self) -> Rect {
        Rect::from_center_size(self.centre, self.extent()).intersect(self.bounds)
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn visible(&self) -> URect {
        URect::from_corners(
            self.shown().min.as_uvec2(),
            self.shown().max.ceil().as_uvec2(),
        )
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let URect {
            min: first,
            max: last,
        } = self.visible();
        (first.y..last.y).flat_map(move |row| {
            (first.x..last.x).map(move |col| Cell::new(row as usize, col as usize))
        })
    }

    /// The move that goes this way on the screen.
    pub fn real_dir(&self, seen: Dir) -> Dir {
        self.orientation.inverse().dir(seen)
    }

    /// How far on the board a stretch of the screen leads.
    fn cells_in(&self, pixels: Vec2) -> Vec2 {
        self.orientation.inverse().place(pixels) / (SIDE * self.scale())
    }

    fn place_at(&self, pixel: Vec2) -> Vec2 {
        self.centre + self.cells_in(pixel - self.room.center())
    }

    pub fn cell_at(&self, pixel: Vec2) -> Option<Cell> {
        let place = self.place_at(pixel);
        let on_board = self.bounds.contains(place) && self.room.contains(pixel);
        on_board.then(|| self.nearest_cell(pixel))
    }

    pub fn nearest_cell(&self, pixel: Vec2) -> Cell {
        cell_of(
            self.place_at(pixel)
                .min(self.bounds.max - 0.5)
                .max(self.bounds.min),
        )
    }

    pub fn pixel_of(&self, place: Vec2) -> Vec2 {
        self.room.center() + self.orientation.place(place - self.centre) * SIDE * self.scale()
    }

    /// Keeps what is under the pixel `anchor` where it is.
    pub fn zoom_by(&mut self, steps: i32, anchor: Option<Vec2>) {
        let old = self.scale();
        let pixel = anchor.unwrap_or(self.room.center());
        let too_many = |scale: f32| {
            (self.room_on_board() / (SIDE * scale))
                .min(self.bounds.size())
                .element_product()
                > MOST_CELLS
        };
        let larger = SCALES.into_iter().find(|&scale| scale > old);
        let smaller = SCALES
            .into_iter()
            .rfind(|&scale| scale < old && !too_many(scale) && (scale >= 1.0 || self.is_partial()));
        let before = self.place_at(pixel);
        self.zoom = Some(if steps > 0 { larger } else { smaller }.unwrap_or(old));
        self.centre += before - self.place_at(pixel);
        self.panned |= anchor.is_some();
    }

    pub fn pan(&mut self, pixels: Vec2) {
        self.look_at(self.centre - self.cells_in(pixels));
    }

    pub fn look_at(&mut self, place: Vec2) {
        self.centre = place;
        self.panned = true;
    }

    pub fn reset(&mut self) {
        self.zoom = None;
        self.panned = false;
    }
}

/// A place as it is seen, in the camera's world. That counts the art's pixels and has `y` running up.
pub fn in_world(place: Vec2) -> Vec2 {
    place * Vec2::new(SIDE, -SIDE)
}

/// The same, moved to the nearest pixel of the screen.
pub fn on_whole_pixels(place: Vec2, scale: f32) -> Vec2 {
    (in_world(place) * scale + 0.01).round() / scale
}

fn measure(
    mut viewport: ResMut<Viewport>,
    interface: Res<Interface>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
) {
    let room = interface
        .area(Area::Board)
        .and_then(|area| nodes.get(area).ok())
        .map_or(viewport.room, node_rect);
    viewport.room = room;
    viewport.window = interface.size * interface.scale;
    viewport.interface_scale = interface.scale;
    viewport.is_phone = interface.shape != Shape::Wide;
}

fn place_camera(
    viewport: Res<Viewport>,
    window: Single<&Window>,
    mut camera: Single<&mut Transform, With<Camera>>,
) {
    // The board's corner lies on a whole pixel, so that every pixel of the art does.
    let corner = viewport.pixel_of(Vec2::ZERO).round();
    let scale = viewport.scale();
    let centre = in_world((viewport.window / 2.0 - corner) / (SIDE * scale));
    let zoom = Vec2::splat(window.scale_factor() / scale).extend(1.0);
    camera.set_if_neq(Transform::from_translation(centre.extend(0.0)).with_scale(zoom));
}
