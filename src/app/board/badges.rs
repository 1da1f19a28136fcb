//! The number and the mark that a piece carries, as its children.

use bevy::prelude::*;

use super::{
    sheets::BoardSheets,
    stamp::{Number, Stamp},
    viewport::Viewport,
};
use crate::{
    app::{assets::Art, state::Phase, ui::palette},
    level::Occupant,
};

/// Below this many screen pixels to one of the art, nobody could read them.
pub const BADGE_SCALE: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, spawn_badges.in_set(Phase::Present));
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Badge {
    pub number: Option<Number>,
    pub flag: Option<&'static str>,
    pub is_crowned: bool,
    /// The number is all there is, so it stands in the middle at full size.
    pub floats: bool,
}

impl Badge {
    /// What a thing carries whoever looks at it: a box its value, and a boss a crown.
    pub fn of(thing: &Occupant) -> Self {
        let value = if let Occupant::Box(item) = thing { item.value() } else { None };
        Self {
            number: value.map(|value| Number::new("+", value, palette::BLUE)),
            is_crowned: thing.is_boss(),
            ..default()
        }
    }
}

fn spawn_badges(
    badges: Query<(Entity, Ref<Badge>)>,
    viewport: Res<Viewport>,
    (art, sheets): (Res<Art>, Res<BoardSheets>),
    mut scale: Local<f32>,
    mut commands: Commands,
) {
    let zoomed = std::mem::replace(&mut *scale, viewport.scale()) != viewport.scale();
    for (entity, badge) in badges.iter().filter(|(_, badge)| zoomed || badge.is_changed()) {
        let centre = Vec2::splat(0.5);
        let foot = match badge.number {
            Some(number) if badge.floats => number.stamps(centre, scale.round().max(1.0) / *scale),
            Some(number) => number.at_foot(centre, *scale, badge.flag),
            None => Vec::from_iter(badge.flag.map(|flag| Stamp::icon(centre + Vec2::Y * 0.45, flag))),
        };
        let stamps = badge.is_crowned.then(|| Stamp::icon(Vec2::new(0.5, -0.1), "crown")).into_iter().chain(foot);
        let is_legible = badge.floats || *scale >= BADGE_SCALE;
        let stamps: Vec<_> = if is_legible { stamps.collect() } else { Vec::new() };
        let parts = stamps.into_iter().zip(1_u8..);
        let parts: Vec<_> = parts
            .map(|(stamp, depth)| (Name::new("Badge"), stamp.bundle((&art, &sheets), *scale, depth.into())))
            .collect();
        commands.entity(entity).despawn_children().insert(Children::spawn(SpawnIter(parts.into_iter())));
    }
}
