//! How a screen says what is on its board. Play, replay, title and editor all come through here.

use std::{cell::LazyCell, collections::HashMap, path::Path};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    sprite_render::{TilemapChunk, TilemapChunkTileData},
};

use super::{
    badges::Badge,
    fixtures::FixturePieces,
    geometry::bounds_of,
    minimap::Minimap,
    pieces::{Figure, OnCell, Piece, spawn_piece},
    sheets::BoardSheets,
    terrain::{Ground, Tiling},
    viewport::Viewport,
};
use crate::{
    app::{
        assets::{Art, OwnPictures, Redraw, SheetsRevision, TintedSprites},
        settings::Command,
        state::Screen,
        ui::{Action, Area, Element, FingerUse, Offer, PointerEvent, column, offer_tool, text},
    },
    art::{Fixture, SpriteId, theme_at},
    level::{Draft, Floor, Monster, Occupant},
    rules::Cell,
};

pub struct BoardScene<'a> {
    /// Another subject starts the camera afresh.
    pub subject: u64,
    pub draft: &'a Draft,
    /// Where its own pictures are.
    pub folder: Option<&'a Path>,
    /// The one that is on show.
    pub floor: Floor,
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
    tiling: Tiling,
    revision: u64,
    cells: URect,
}

#[derive(SystemParam)]
pub struct BoardView<'w, 's> {
    pub viewport: ResMut<'w, Viewport>,
    pub commands: Commands<'w, 's>,
    tilemap: Query<
        'w,
        's,
        (
            Entity,
            &'static mut Showing,
            &'static mut TilemapChunkTileData,
        ),
        With<TilemapChunk>,
    >,
    fixtures: FixturePieces<'w, 's>,
    pieces: Query<'w, 's, (Entity, &'static OnCell, &'static Piece, &'static mut Figure)>,
    minimap: ResMut<'w, Minimap>,
    images: ResMut<'w, Assets<Image>>,
    redraw: ResMut<'w, Redraw>,
    art: Res<'w, Art>,
    art_revision: Res<'w, SheetsRevision>,
    sheets: ResMut<'w, BoardSheets>,
    pictures: ResMut<'w, OwnPictures>,
    tints: ResMut<'w, TintedSprites>,
    screen: Res<'w, State<Screen>>,
    time: Res<'w, Time<Real>>,
}

impl BoardView<'_, '_> {
    /// Only what is in view has entities, so a large board costs no more than a small one.
    pub fn show<'a>(
        &mut self,
        scene: BoardScene<'a>,
        occupant: impl Fn(Cell) -> Option<&'a Occupant>,
        fixture: impl Fn(Cell) -> Option<Fixture>,
    ) {
        let BoardScene {
            subject,
            draft,
            folder,
            floor,
            edition,
            revision,
            focus,
        } = scene;
        self.viewport.frame(subject, bounds_of(floor), focus);
        if self.viewport.is_partial() && !self.minimap.shows(revision, &self.viewport) {
            self.redraw.request();
            self.minimap.paint(
                &mut self.images,
                self.time.elapsed_secs_f64(),
                revision,
                &self.viewport,
                draft,
                &occupant,
            );
        }
        let is_resized = self.sheets.fit(
            self.viewport.scale(),
            self.art_revision.0,
            &self.art,
            &mut self.images,
        );
        let tiling = Tiling {
            floor,
            margin: self.viewport.margin(),
            orientation: self.viewport.orientation,
        };
        let now = Showing {
            edition,
            tiling,
            revision,
            cells: self.viewport.visible(),
        };
        let before = self.tilemap.single().ok().map(|(_, showing, _)| *showing);
        if !is_resized && before == Some(now) {
            return;
        }
        self.redraw.request();
        let is_restyled = before.is_none_or(|before| before.edition != edition);
        if is_restyled || is_resized {
            for (_, monster) in draft.monsters() {
                self.prepare_tint(monster);
            }
        }
        if is_restyled {
            self.pictures.want(folder, draft);
        }
        if is_resized || before.is_none_or(|before| before.tiling != tiling) {
            self.respawn_tilemap(now, draft, &fixture);
        } else {
            self.update_tilemap(now, draft, &fixture);
        }
        let fixtures = self
            .viewport
            .visible_cells()
            .filter_map(|cell| Some((cell, fixture(cell)?)));
        self.fixtures.show(
            theme_at(draft, floor.corner),
            is_restyled,
            fixtures.collect(),
        );
        self.match_pieces(draft, occupant);
    }

    /// After this, the board and the panels can show the monster in its tint.
    pub fn prepare_tint(&mut self, monster: &Monster) {
        if monster.tint.is_some() {
            self.tints
                .prepare(monster, &self.art, self.art_revision.0, &mut self.images);
        }
    }

    fn respawn_tilemap(
        &mut self,
        now: Showing,
        draft: &Draft,
        fixture: &impl Fn(Cell) -> Option<Fixture>,
    ) {
        for (old, ..) in &self.tilemap {
            self.commands.entity(old).despawn();
        }
        let tilemap = now.tiling.tilemap(self.sheets.terrain.clone());
        let tiles = TilemapChunkTileData(now.tiling.tiles(draft, fixture));
        self.commands
            .spawn((tilemap, tiles, now, DespawnOnExit(**self.screen)));
    }

    fn update_tilemap(
        &mut self,
        now: Showing,
        draft: &Draft,
        fixture: &impl Fn(Cell) -> Option<Fixture>,
    ) {
        let Ok((_, mut showing, mut tiles)) = self.tilemap.single_mut() else {
            return;
        };
        let is_other_terrain = showing.edition != now.edition;
        *showing = now;
        if is_other_terrain {
            *tiles = TilemapChunkTileData(now.tiling.tiles(draft, fixture));
            return;
        }
        // Of the terrain, only traps change in play.
        let ground = LazyCell::new(|| Ground::new(draft, now.tiling.orientation));
        for cell in self
            .viewport
            .visible_cells()
            .filter(|&cell| draft.terrain[cell].is_trap())
        {
            let index = now.tiling.index(cell);
            let tile = ground.tile(cell, fixture);
            if tiles[index].map(|it| it.tileset_index) != tile.map(|it| it.tileset_index) {
                tiles[index] = tile;
            }
        }
    }

    fn match_pieces<'a>(&mut self, draft: &Draft, occupant: impl Fn(Cell) -> Option<&'a Occupant>) {
        let figure_of = |cell, thing| Figure::new(SpriteId::occupant(thing, draft, cell));
        let mut wanted: HashMap<Cell, &Occupant> = self
            .viewport
            .visible_cells()
            .filter_map(|cell| Some((cell, occupant(cell)?)))
            .collect();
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
    column()
        .grow()
        .area(Area::Board)
        .finger(FingerUse::Drags)
        .behave(|it| it.pointer = Some(on_pointer))
}

pub fn zoom_tools(world: &World) -> [Element; 2] {
    [(Command::ZoomOut, "minus"), (Command::ZoomIn, "plus")]
        .map(|(command, sprite)| offer_tool(world, command, sprite))
}

pub fn zoom_offers() -> [Offer; 3] {
    let zoom = |steps: i32| move |mut viewport: ResMut<Viewport>| viewport.zoom_by(steps, None);
    let fit = |mut viewport: ResMut<Viewport>| viewport.reset();
    [
        Offer::new(Command::ZoomIn, zoom(1)),
        Offer::new(Command::ZoomOut, zoom(-1)),
        Offer::new(Command::ZoomFit, fit),
    ]
}

/// The buttons for the offers that show another floor.
pub fn floor_arrows(world: &World) -> [Element; 2] {
    [
        (Command::FloorDown, "arrow_down"),
        (Command::FloorUp, "arrow_up"),
    ]
    .map(|(command, sprite)| offer_tool(world, command, sprite))
}

/// The number and the name of the floor on show. Its length varies, so no button should follow it.
pub fn floor_label(world: &World, draft: &Draft, shown: usize, name: &str) -> Element {
    let number = say!(
        world,
        "floor-of",
        floor = shown + 1,
        floors = draft.floor_count()
    );
    let name = if name.is_empty() {
        number
    } else {
        format!("{number} · {name}")
    };
    text(name).size(14.0).bold()
}

/// Offers to show the floors below and above, where there are any.
pub fn floor_offers(
    shown: usize,
    count: usize,
    show: Action<usize>,
) -> impl Iterator<Item = Offer> {
    let down = (shown > 0).then(|| Offer::new(Command::FloorDown, show.with(shown - 1)));
    let up = (shown + 1 < count).then(|| Offer::new(Command::FloorUp, show.with(shown + 1)));
    down.into_iter().chain(up)
}
