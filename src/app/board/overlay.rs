//! Cursors, paths and outlines. Like Bevy's gizmos they are asked for anew in every frame, later
//! ones on top.

use bevy::prelude::*;

use super::{
    geometry::middle,
    sheets::{BoardSheets, SheetsVersion},
    stamp::{Layer, Stamp},
    viewport::Viewport,
};
use crate::{
    app::{
        assets::{Art, Redraw},
        state::{Phase, Screen},
        ui::palette,
    },
    art::{SpriteId, TILE},
    level::Fixtures,
    rules::{Cell, Grid, Terrain},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .add_systems(PostUpdate, present.in_set(Phase::Present));
}

#[derive(Resource, Default)]
pub struct Overlay {
    pub under: Marks,
    pub over: Marks,
}

#[derive(Default)]
pub struct Marks(Vec<Stamp>);

impl Marks {
    pub fn add(&mut self, stamps: impl IntoIterator<Item = Stamp>) {
        self.0.extend(stamps);
    }

    pub fn mark(&mut self, cell: Cell, sprite: impl Into<SpriteId>, colour: Color) {
        self.0.push(Stamp::sprite(middle(cell), sprite, colour));
    }

    pub fn flag(&mut self, cell: Cell, sprite: &str) {
        self.0.push(Stamp::flag(middle(cell), sprite));
    }

    pub fn wash(&mut self, cell: Cell, colour: Color) {
        self.0
            .push(Stamp::block(middle(cell), Vec2::splat(TILE as f32), colour));
    }

    /// Marks the plates and gates that go with one of them, or the other end of stairs.
    pub fn partners(&mut self, terrain: &Grid<Terrain>, fixtures: &Fixtures, cell: Cell) {
        const MOST: usize = 300;
        let partners =
            if let Some(&(Terrain::Plate(colour) | Terrain::Gate(colour))) = terrain.get(cell) {
                let plates = &fixtures.plates[colour as usize][..];
                let gates = &fixtures.gates[colour as usize][..];
                [plates, gates].concat()
            } else {
                vec![fixtures.landing(cell)]
            };
        for partner in partners
            .into_iter()
            .filter(|&partner| partner != cell)
            .take(MOST)
        {
            self.wash(partner, palette::GOLD.with_alpha(0.18));
            self.mark(partner, "cursor", palette::GOLD);
        }
    }

    /// A line one pixel wide just inside a rectangle of the board.
    pub fn outline(&mut self, rect: Rect, colour: Color) {
        let inset = rect.half_size() - 0.5 / TILE as f32;
        let size = rect.size() * TILE as f32;
        for side in [-1.0, 1.0] {
            self.0.push(Stamp::block(
                rect.center() + side * inset * Vec2::X,
                Vec2::new(1.0, size.y),
                colour,
            ));
            self.0.push(Stamp::block(
                rect.center() + side * inset * Vec2::Y,
                Vec2::new(size.x, 1.0),
                colour,
            ));
        }
    }
}

/// What the entity shows.
#[derive(Component, PartialEq)]
struct Mark {
    stamp: Stamp,
    depth: f32,
    scale: f32,
    sheets: SheetsVersion,
}

/// Keeps each mark above the one before it, and all within their layer.
const DEPTH_STEP: f32 = 0.0005;

fn present(
    overlay: ResMut<Overlay>,
    marks: Query<(Entity, &Mark)>,
    viewport: Res<Viewport>,
    art: Res<Art>,
    sheets: Res<BoardSheets>,
    screen: Res<State<Screen>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let Overlay { under, over } = overlay.into_inner();
    let mut old = marks.iter();
    for (layer, Marks(stamps)) in [(Layer::Under, under), (Layer::Over, over)] {
        // What is farther out belongs to another floor.
        for (index, stamp) in stamps
            .drain(..)
            .filter(|it| viewport.bounds().inflate(0.3).contains(it.at))
            .enumerate()
        {
            let stamp = stamp.seen(viewport.orientation);
            let mark = Mark {
                stamp,
                depth: layer.depth() + index as f32 * DEPTH_STEP,
                scale: viewport.scale(),
                sheets: sheets.version,
            };
            let mut entity = match old.next() {
                Some((_, shown)) if *shown == mark => continue,
                Some((entity, _)) => commands.entity(entity),
                None => commands.spawn((Name::new("Mark"), DespawnOnExit(**screen))),
            };
            entity.insert((stamp.bundle((&art, &sheets), mark.scale, mark.depth), mark));
            redraw.request();
        }
    }
    for (entity, _) in old {
        commands.entity(entity).despawn();
    }
}
