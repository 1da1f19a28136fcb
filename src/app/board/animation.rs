//! Components that play a movement and then remove themselves. They only ever trail the game.

use std::f32::consts::PI;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    geometry::{heading_of, middle},
    pieces::{Figure, OnCell, Position},
    viewport::Viewport,
};
use crate::{
    app::{assets::Redraw, state::Phase},
    rules::{Cell, Dir},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (rest, slide, bump, lunge, flash, play_effects)
            .chain()
            .in_set(Phase::Animate),
    );
}

/// A stretch of real time, in seconds.
#[derive(Clone, Copy)]
pub struct Tween {
    pub begins: f64,
    pub seconds: f64,
}

impl Tween {
    /// From 0 to 1, and below 0 before it begins.
    fn progress(self, time: &Time<Real>) -> f32 {
        if self.seconds > 0.0 {
            ((time.elapsed_secs_f64() - self.begins) / self.seconds).min(1.0) as f32
        } else {
            1.0
        }
    }
}

#[derive(Component)]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
    pub tween: Tween,
}

#[derive(Component)]
pub struct Bump(pub Dir, pub Tween);

/// A lunge, and then on into the cell or back out of it.
#[derive(Component)]
pub struct Lunge {
    pub from: Cell,
    pub at: Cell,
    pub wins: bool,
    pub tween: Tween,
}

/// Every movement, for a new turn to cut short.
pub type Movement = (Slide, Bump, Lunge);

#[derive(Component)]
pub struct Flash(pub Color, pub Tween);

/// Something that drifts, fades and is gone.
#[derive(Component)]
pub struct Effect {
    pub from: Vec2,
    pub drift: Vec2,
    /// How many frames of its figure it runs through. With one, it fades.
    pub frames: usize,
    pub tween: Tween,
}

#[derive(SystemParam)]
struct Animator<'w, 's> {
    time: Res<'w, Time<Real>>,
    redraw: ResMut<'w, Redraw>,
    commands: Commands<'w, 's>,
}

impl Animator<'_, '_> {
    /// The progress of `entity`'s animation `C`, which is removed once it is over.
    fn run<C: Component>(&mut self, entity: Entity, tween: Tween) -> Option<f32> {
        self.redraw.request();
        let part = tween.progress(&self.time);
        if part >= 1.0 {
            self.commands.entity(entity).try_remove::<C>();
            return None;
        }
        Some(part)
    }
}

fn rest(mut moved: Query<(&OnCell, &mut Position), Changed<OnCell>>) {
    for (cell, mut position) in moved.iter_mut() {
        position.0 = middle(cell.0);
    }
}

fn slide(mut pieces: Query<(Entity, &Slide, &OnCell, &mut Position)>, mut animator: Animator) {
    for (entity, slide, cell, mut position) in &mut pieces {
        let part = animator.run::<Slide>(entity, slide.tween);
        position.0 = part.map_or(middle(cell.0), |part| {
            middle(slide.from).lerp(middle(slide.to), part)
        });
    }
}

fn bump(mut pieces: Query<(Entity, &Bump, &OnCell, &mut Position)>, mut animator: Animator) {
    for (entity, &Bump(dir, tween), cell, mut position) in &mut pieces {
        let reach = animator
            .run::<Bump>(entity, tween)
            .map_or(0.0, |part| 0.16 * (PI * part).sin());
        position.0 = middle(cell.0) + heading_of(dir) * reach;
    }
}

fn lunge(mut pieces: Query<(Entity, &Lunge, &OnCell, &mut Position)>, mut animator: Animator) {
    for (entity, lunge, cell, mut position) in &mut pieces {
        position.0 = match animator.run::<Lunge>(entity, lunge.tween) {
            Some(part) => middle(lunge.from).lerp(middle(lunge.at), lunge.reach(part)),
            None => middle(cell.0),
        };
    }
}

impl Lunge {
    /// How far into the foe's cell the hero is. They swing half way and back, and a winner then
    /// goes on in.
    fn reach(&self, part: f32) -> f32 {
        const SWING_ENDS: f32 = 0.7;
        let swing = 0.5 * (PI * (part / SWING_ENDS).min(1.0)).sin();
        let onward = if self.wins { 2.0 * part - 1.0 } else { 0.0 };
        swing.max(onward)
    }
}

fn flash(mut pieces: Query<(Entity, &Flash, &mut Sprite)>, mut animator: Animator) {
    for (entity, &Flash(colour, tween), mut sprite) in &mut pieces {
        let part = animator
            .run::<Flash>(entity, tween)
            .filter(|&part| part >= 0.0);
        sprite.color = part.map_or(Color::WHITE, |part| colour.mix(&Color::WHITE, part));
    }
}

fn play_effects(
    mut effects: Query<(
        Entity,
        &Effect,
        &mut Position,
        &mut Visibility,
        Option<&mut Figure>,
    )>,
    children: Query<&Children>,
    mut sprites: Query<&mut Sprite>,
    viewport: Res<Viewport>,
    mut animator: Animator,
) {
    for (entity, effect, mut position, mut visibility, figure) in &mut effects {
        let Some(age) = animator.run::<Effect>(entity, effect.tween) else {
            animator.commands.entity(entity).despawn();
            continue;
        };
        let is_on_this_floor = viewport.bounds().inflate(0.6).contains(effect.from);
        visibility.set_if_neq(if age < 0.0 || !is_on_this_floor {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        position.0 = effect.from + effect.drift * age * (2.0 - age);
        match figure {
            Some(mut figure) if effect.frames > 1 => {
                figure.frame = (age * effect.frames as f32) as usize;
            }
            _ => {
                let mut parts =
                    sprites.iter_many_mut(children.iter_descendants(entity).chain([entity]));
                while let Some(mut sprite) = parts.fetch_next() {
                    sprite.color.set_alpha((3.0 * (1.0 - age)).min(1.0));
                }
            }
        }
    }
}
