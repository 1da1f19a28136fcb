//! The whole of a board that does not fit, for a side panel. Pressing on it looks there.

use bevy::prelude::*;

use super::{
    geometry::{Orientation, cell_of},
    viewport::Viewport,
};
use crate::{
    app::{
        assets::texture,
        ui::{
            Element, FingerUse, Interface, PointerAction, PointerEvent, column, palette, picture,
            row,
        },
    },
    level::{Draft, Occupant},
    rules::{Cell, Passage, Terrain},
};

/// In the interface's pixels: the largest side, and the height of the window that the rest of a
/// panel needs.
const SIDE: f32 = 150.0;
const ABOVE: f32 = 462.0;
/// A larger board is sampled.
const MOST_PIXELS: usize = 171;
const SECONDS_BETWEEN_PAINTINGS: f64 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Minimap>();
}

#[derive(Resource, Default)]
pub struct Minimap {
    image: Option<Handle<Image>>,
    /// The revision and the cells that it shows, and which way up.
    version: (u64, Rect, Orientation),
    due: f64,
}

impl Minimap {
    pub fn shows(&self, revision: u64, viewport: &Viewport) -> bool {
        self.version == (revision, viewport.bounds(), viewport.orientation)
    }

    pub fn paint<'a>(
        &mut self,
        images: &mut Assets<Image>,
        now: f64,
        revision: u64,
        viewport: &Viewport,
        draft: &Draft,
        occupant: impl Fn(Cell) -> Option<&'a Occupant>,
    ) {
        if now < self.due {
            return;
        }
        let painted = texture(paint_map(viewport, draft, occupant));
        if let Some(handle) = &self.image
            && let Some(mut old) = images.get_mut(handle)
            && old.size() == painted.size()
        {
            *old = painted;
        } else {
            self.image = Some(images.add(painted));
        }
        self.version = (revision, viewport.bounds(), viewport.orientation);
        self.due = now + SECONDS_BETWEEN_PAINTINGS;
    }
}

/// A pixel for each cell.
fn paint_map<'a>(
    viewport: &Viewport,
    draft: &Draft,
    occupant: impl Fn(Cell) -> Option<&'a Occupant>,
) -> image::RgbaImage {
    let bounds = viewport.bounds();
    let size = viewport.orientation.size(bounds.size());
    let rows = size.y as usize;
    let cols = size.x as usize;
    let stride = rows.max(cols).div_ceil(MOST_PIXELS);
    let pixel = |x: u32, y: u32| {
        let seen = UVec2::new(x, y).as_vec2() * stride as f32 + 0.5;
        let cell = cell_of(bounds.min + viewport.orientation.inverse().place_within(seen, size));
        image::Rgba(
            shade(draft.terrain[cell], occupant(cell))
                .to_srgba()
                .to_u8_array(),
        )
    };
    image::RgbaImage::from_fn(
        cols.div_ceil(stride) as u32,
        rows.div_ceil(stride) as u32,
        pixel,
    )
}

fn shade(terrain: Terrain, occupant: Option<&Occupant>) -> Color {
    let Some(occupant) = occupant else {
        return shade_of_tile(terrain);
    };
    match occupant {
        Occupant::Monster(monster) if monster.foe.boss => palette::PURPLE,
        Occupant::Monster(_) => palette::RED,
        Occupant::Crate if matches!(terrain, Terrain::Goal | Terrain::Plate(_)) => palette::GREEN,
        Occupant::Box(_) | Occupant::Crate | Occupant::Shop(_) => palette::GOLD,
        Occupant::Player => palette::BLUE,
        Occupant::Door(_) => palette::DARK_BLUE,
        Occupant::Sign(_) => palette::FAINT,
    }
}

fn shade_of_tile(terrain: Terrain) -> Color {
    match terrain.passage() {
        Passage::Never if terrain == Terrain::Void => palette::BACKGROUND,
        Passage::Never => palette::FAINT,
        Passage::Always if terrain == Terrain::Floor => palette::PANEL,
        Passage::Always => palette::DARK_GREEN,
        Passage::Paid(_) => palette::ORANGE,
        Passage::Conditional => palette::DARK_BLUE,
        Passage::Jump => palette::TEXT,
    }
}

pub fn minimap_view(world: &World) -> Option<Element> {
    let viewport = world.resource::<Viewport>();
    if !viewport.is_partial() {
        return None;
    }
    let image = world.resource::<Minimap>().image.clone()?;
    let room = Vec2::new(
        SIDE,
        (world.resource::<Interface>().size.y - ABOVE).clamp(60.0, SIDE),
    );
    let bounds = viewport.bounds();
    let seen_size = viewport.orientation.size(bounds.size());
    let zoom = (room / seen_size).min_element();
    let on_map = |place: Vec2| {
        let seen = viewport
            .orientation
            .place_within(place - bounds.min, bounds.size());
        seen * zoom
    };
    let shown = viewport.shown();
    let shown = Rect::from_corners(on_map(shown.min), on_map(shown.max));
    let patch = |corner: Vec2, size: Vec2| {
        column()
            .at(px(corner.x.round()), px(corner.y.round()))
            .width(size.x.round())
            .height(size.y.round())
    };
    let window = patch(shown.min, shown.size()).edge(palette::TEXT);
    let hero = patch(on_map(viewport.focus) - 2.0, Vec2::splat(4.0)).fill(palette::BLUE);
    let size = (seen_size * zoom).max(Vec2::splat(6.0));
    let map = column()
        .on_pointer(look)
        .finger(FingerUse::Drags)
        .with(picture(image, size))
        .with(window)
        .with(hero);
    let frame = column()
        .pad(3.0, 3.0)
        .fill(palette::BACKGROUND)
        .edge(palette::EDGE)
        .round(3.0)
        .solid()
        .with(map);
    Some(row().rigid().centre().with(frame))
}

fn look(In(pointer): In<PointerEvent>, mut viewport: ResMut<Viewport>) {
    if matches!(
        pointer.action,
        PointerAction::Press(_) | PointerAction::Drag(_)
    ) {
        let bounds = viewport.bounds();
        let across = viewport
            .orientation
            .inverse()
            .place_within(pointer.across, Vec2::ONE);
        viewport.look_at(bounds.min + across * bounds.size());
    }
}
