//! Plates, gates, stairs and jammed traps: entities that lie on the floor, under whatever stands
//! there.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    geometry::middle,
    pieces::{Figure, OnCell, Piece, Position},
    stamp::Layer,
};
use crate::{
    app::{
        assets::Redraw,
        state::{Phase, Screen},
    },
    art::{Fixture, SpriteId},
    level::Theme,
    rules::Cell,
};

/// How long a gate shows its frame between shut and open.
const SWING_SECONDS: f64 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, swing.in_set(Phase::Animate));
}

#[derive(Component, PartialEq)]
pub struct FixturePiece(pub Fixture);

/// On a gate that is opening or shutting, until then.
#[derive(Component)]
pub struct Swing(f64);

#[derive(SystemParam)]
pub struct FixturePieces<'w, 's> {
    shown: Query<'w, 's, (Entity, &'static OnCell, &'static FixturePiece), Without<Piece>>,
    commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
    time: Res<'w, Time<Real>>,
}

impl FixturePieces<'_, '_> {
    /// `is_restyled` if the theme may have changed.
    pub fn show(&mut self, theme: Theme, is_restyled: bool, mut wanted: HashMap<Cell, Fixture>) {
        let figure_of = |fixture: Fixture| Figure {
            sprite: SpriteId::fixture(theme, fixture),
            frame: fixture.frame(),
        };
        for (entity, OnCell(cell), &FixturePiece(old)) in &self.shown {
            let mut entity = self.commands.entity(entity);
            match (old, wanted.remove(cell)) {
                (_, None) => entity.despawn(),
                (_, Some(new)) if new == old && !is_restyled => {}
                (Fixture::Gate(_, was_open), Some(new @ Fixture::Gate(_, is_open)))
                    if was_open != is_open =>
                {
                    let swing = Swing(self.time.elapsed_secs_f64() + SWING_SECONDS);
                    entity.insert((
                        FixturePiece(new),
                        Figure {
                            frame: 1,
                            ..figure_of(new)
                        },
                        swing,
                    ));
                }
                (_, Some(new)) => {
                    entity.insert((FixturePiece(new), figure_of(new)));
                }
            }
        }
        for (cell, fixture) in wanted {
            let place = (
                OnCell(cell),
                Position(middle(cell)),
                Layer::Fixtures.transform(),
            );
            let life = (Name::new("Fixture"), DespawnOnExit(**self.screen));
            self.commands
                .spawn((FixturePiece(fixture), figure_of(fixture), place, life));
        }
    }
}

fn swing(
    mut gates: Query<(Entity, &Swing, &FixturePiece, &mut Figure)>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for (entity, &Swing(until), FixturePiece(gate), mut figure) in &mut gates {
        redraw.request();
        if time.elapsed_secs_f64() >= until {
            figure.frame = gate.frame();
            commands.entity(entity).try_remove::<Swing>();
        }
    }
}
