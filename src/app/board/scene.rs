//! How a screen says what is on its board. Play, replay, title and editor all come through here.

use std::collections::HashMap;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    sprite_render::{TilemapChunk, TilemapChunkTileData},
};

use super::{
    badges::Badge,
    minimap::Minimap,
    pieces::{Figure, OnCell, Piece, spawn_piece},
    terrain::{tilemap, tiles_of},
    viewport::Viewport,
};
use crate::{
    app::{
        assets::{Art, Redraw},
        settings::Command,
        state::Screen,
        ui::{Action, Area, Element, Offer, PointerEvent, column},
    },
    art::SpriteId,
    level::{Draft, Occupant},
    rules::Cell,
};

pub struct BoardScene<'a> {
    /// Another subject starts the camera afresh.
    pub subject: u64,
    pub draft: &'a Draft,
    /// Changes with the terrain.
    pub edition: u64,
    /// Changes with what stands on it.
    pub revision: u64,
    /// What the camera follows.
    pub focus: Vec2,
}

/// On the tilemap: what it and the pieces were last made for.
#[derive(Component, Clone, Copy, PartialEq)]
struct Showing {
    edition: u64,
    bounds: Rect,
    revision: u64,
    cells: URect,
}

#[derive(SystemParam)]
pub struct BoardView<'w, 's> {
    pub viewport: ResMut<'w, Viewport>,
    pub commands: Commands<'w, 's>,
    tilemap: Query<'w, 's, (Entity, &'static mut Showing), With<TilemapChunk>>,
    pieces: Query<'w, 's, (Entity, &'static OnCell, &'static Piece, &'static mut Figure)>,
    minimap: ResMut<'w, Minimap>,
    images: ResMut<'w, Assets<Image>>,
    redraw: ResMut<'w, Redraw>,
    art: Res<'w, Art>,
    screen: Res<'w, State<Screen>>,
    time: Res<'w, Time<Real>>,
}

impl BoardView<'_, '_> {
    /// Only what is in view has entities, so a large board costs no more than a small one.
    pub fn show<'a>(&mut self, scene: BoardScene<'a>, occupant: impl Fn(Cell) -> Option<&'a Occupant>) {
        let BoardScene { subject, draft, edition, revision, focus } = scene;
        let bounds = Rect::new(0.0, 0.0, draft.terrain.cols() as f32, draft.terrain.rows() as f32);
        self.viewport.frame(subject, bounds, focus);
        if self.viewport.is_partial() && !self.minimap.shows(revision, bounds) {
            self.redraw.request();
            self.minimap.paint(&mut self.images, self.time.elapsed_secs_f64(), revision, bounds, draft, &occupant);
        }
        let now = Showing { edition, bounds, revision, cells: self.viewport.visible() };
        let old =
            self.tilemap.single_mut().ok().map(|(entity, mut showing)| (entity, std::mem::replace(&mut *showing, now)));
        if old.is_some_and(|(_, old)| old == now) {
            return;
        }
        self.redraw.request();
        let tiles = || TilemapChunkTileData(tiles_of(draft, bounds.as_urect()));
        match old {
            Some((_, old)) if (old.edition, old.bounds) == (edition, bounds) => {}
            Some((entity, old)) if old.bounds == bounds => _ = self.commands.entity(entity).insert(tiles()),
            _ => {
                old.into_iter().for_each(|(entity, _)| self.commands.entity(entity).despawn());
                self.commands.spawn((tilemap(&self.art, bounds), tiles(), now, DespawnOnExit(**self.screen)));
            }
        }
        self.match_pieces(draft, occupant);
    }

    fn match_pieces<'a>(&mut self, draft: &Draft, occupant: impl Fn(Cell) -> Option<&'a Occupant>) {
        let figure_of = |cell, thing| Figure::new(SpriteId::occupant(thing, draft.rules, draft.terrain[cell]));
        let mut wanted: HashMap<Cell, &Occupant> =
            self.viewport.visible_cells().filter_map(|cell| Some((cell, occupant(cell)?))).collect();
        for (entity, &OnCell(cell), Piece(shown), mut figure) in &mut self.pieces {
            match wanted.get(&cell).copied().filter(|&thing| thing == shown) {
                Some(thing) => {
                    wanted.remove(&cell);
                    figure.set_if_neq(figure_of(cell, thing));
                }
                None => self.commands.entity(entity).despawn(),
            }
        }
        for (cell, thing) in wanted {
            spawn_piece(&mut self.commands, **self.screen, cell, thing).insert((
                Piece(thing.clone()),
                figure_of(cell, thing),
                Badge::default(),
            ));
        }
    }
}

/// The room that the board takes in a screen's layout.
pub fn board_area(on_pointer: Action<PointerEvent>) -> Element {
    column().grow().area(Area::Board).behave(|it| it.pointer = Some(on_pointer))
}

pub fn zoom_offers() -> [Offer; 3] {
    let zoom = |steps: i32| move |mut viewport: ResMut<Viewport>| viewport.zoom_by(steps, None);
    let fit = |mut viewport: ResMut<Viewport>| viewport.reset();
    [Offer::new(Command::ZoomIn, zoom(1)), Offer::new(Command::ZoomOut, zoom(-1)), Offer::new(Command::ZoomFit, fit)]
}
