//! The board as it is drawn. A screen sets the stage and stamps its sprites anew in every frame.

mod canvas;
mod minimap;
mod pointing;
mod terrain;
mod viewport;

use bevy::{core_pipeline::tonemapping::Tonemapping, ecs::system::SystemParam, prelude::*};
pub(super) use canvas::Canvas;
pub(super) use minimap::view as minimap;
pub(super) use pointing::{Pointing, point};
pub(super) use viewport::{Viewport, middle};

use super::{
    Phase,
    assets::Art,
    input::Command,
    pace::Pace,
    ui::{Area, El, Offer, Pointer, column},
};
use crate::{
    level::{Draft, Occupant},
    rules::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().init_resource::<Canvas>().init_resource::<Pointing>();
    app.init_resource::<terrain::Tiles>().init_resource::<minimap::Minimap>();
    app.world_mut().spawn((Camera2d, Msaa::Off, Tonemapping::None));
    app.add_systems(PostUpdate, viewport::measure.in_set(Phase::Aim));
    let present = (viewport::place_camera, terrain::present, canvas::present).run_if(resource_exists::<Art>);
    app.add_systems(PostUpdate, present.in_set(Phase::Present));
}

#[derive(SystemParam)]
pub(super) struct Stage<'w> {
    pub viewport: ResMut<'w, Viewport>,
    pub canvas: ResMut<'w, Canvas>,
    pub pace: ResMut<'w, Pace>,
    tiles: ResMut<'w, terrain::Tiles>,
    minimap: ResMut<'w, minimap::Minimap>,
    images: ResMut<'w, Assets<Image>>,
    time: Res<'w, Time<Real>>,
}

impl Stage<'_> {
    pub fn now(&self) -> f64 {
        self.time.elapsed_secs_f64()
    }

    /// Shows the terrain of `draft`, which is worked out again when `version` changes.
    pub fn lay(&mut self, version: u64, draft: &Draft) {
        if self.tiles.show(version, draft) {
            self.pace.stir();
        }
    }

    /// Keeps the minimap up to date, where there is one.
    pub fn chart<'a>(&mut self, version: u64, draft: &Draft, occupant: impl Fn(Cell) -> Option<&'a Occupant>) {
        if self.viewport.is_partial() && self.minimap.version != version {
            self.pace.stir();
            self.minimap.paint(&mut self.images, self.time.elapsed_secs_f64(), version, draft, occupant);
        }
    }
}

/// The room that the board takes in a screen's layout.
pub(super) fn view(touch: fn(&mut World, Pointer)) -> El {
    column().grow().area(Area::Board).on_pointer(touch)
}

pub(super) fn zoom_offers() -> [Offer; 3] {
    let zoom = |steps: i32| move |world: &mut World| world.resource_mut::<Viewport>().zoom_by(steps, None);
    let fit = |world: &mut World| world.resource_mut::<Viewport>().reset();
    [Offer::new(Command::ZoomIn, zoom(1)), Offer::new(Command::ZoomOut, zoom(-1)), Offer::new(Command::ZoomFit, fit)]
}
