//! The number and the mark that a piece carries, as its children.

use bevy::prelude::*;

use super::{
    stamp::{Number, Stamp},
    viewport::Viewport,
};
use crate::{
    app::{assets::Art, state::Phase, ui::palette},
    rules::Item,
};

/// Below this many screen pixels to one of the art, nobody could read them.
pub const BADGE_SCALE: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, spawn_badges.in_set(Phase::Present));
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Badge {
    pub number: Option<Number>,
    pub flag: Option<&'static str>,
    /// The number is all there is, so it stands in the middle at full size.
    pub floats: bool,
}

impl Badge {
    /// What a box is worth, where that is a number.
    pub fn of_item(item: Item) -> Self {
        Self { number: item.value().map(|value| Number::new("+", value, palette::BLUE)), ..default() }
    }
}

fn spawn_badges(
    badges: Query<(Entity, Ref<Badge>)>,
    viewport: Res<Viewport>,
    art: Res<Art>,
    mut scale: Local<f32>,
    mut commands: Commands,
) {
    let zoomed = std::mem::replace(&mut *scale, viewport.scale()) != viewport.scale();
    for (entity, badge) in badges.iter().filter(|(_, badge)| zoomed || badge.is_changed()) {
        let centre = Vec2::splat(0.5);
        let number =
            badge.number.map(|it| if badge.floats { it.stamps(centre, 1.0) } else { it.at_foot(centre, *scale) });
        let stamps = number.into_iter().flatten().chain(badge.flag.map(|flag| Stamp::flag(centre, flag)));
        let parts = stamps.filter(|_| badge.floats || *scale >= BADGE_SCALE).zip(1_u8..);
        let parts: Vec<_> =
            parts.map(|(stamp, depth)| (Name::new("Badge"), stamp.bundle(&art, *scale, depth.into()))).collect();
        commands.entity(entity).despawn_children().insert(Children::spawn(SpawnIter(parts.into_iter())));
    }
}
