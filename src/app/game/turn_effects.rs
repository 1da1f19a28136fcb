//! Sparkles, slashes and floating numbers.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{motion::Played, session::Session};
use crate::{
    app::{
        board::{Badge, Effect, Figure, Layer, Number, Position, Tween, middle},
        settings::Settings,
        state::Screen,
        ui::palette,
    },
    art::{SpriteId, look_of},
    level::Occupant,
    rules::{Loot, Terrain},
    turn::{Happening, Outcome},
};

const MOST: usize = 48;
const RISE: Vec2 = Vec2::new(0.0, -0.6);
const ABOVE: Vec2 = Vec2::new(0.0, -0.55);

#[derive(Clone, Copy)]
enum Kind {
    Number(&'static str, u32, Color),
    /// Three frames, one after another.
    Flipbook(&'static str, Color),
    Fading(SpriteId, Color),
}

pub fn spawn_effects(
    mut played: MessageReader<Played>,
    session: Res<Session>,
    effects: Query<(), With<Effect>>,
    (settings, screen, time): (Res<Settings>, Res<State<Screen>>, Res<Time<Real>>),
    mut commands: Commands,
) {
    let game = session.game();
    let speed = settings.speed_factor();
    let mut count = effects.count();
    let mut add = |kind: Kind, from: Vec2, drift: Vec2, delay: f64, seconds: f64| {
        if count >= MOST || settings.reduced_motion && !matches!(kind, Kind::Number(..)) {
            return;
        }
        count += 1;
        let tween = Tween { begins: time.elapsed_secs_f64() + delay / speed, seconds: seconds / speed };
        let drift = if settings.reduced_motion { Vec2::ZERO } else { drift };
        let frames = if let Kind::Flipbook(..) = kind { 3 } else { 1 };
        let mut effect = commands.spawn((
            Name::new("Effect"),
            Effect { from, drift, frames, tween },
            Position(from),
            Layer::Effects.transform(),
            DespawnOnExit(**screen),
        ));
        match kind {
            Kind::Number(sign, value, ink) => {
                effect.insert(Badge { number: Some(Number::new(sign, value, ink)), floats: true, ..default() })
            }
            Kind::Flipbook(sprite, color) => effect.insert((Figure::new(sprite), Sprite { color, ..default() })),
            Kind::Fading(sprite, color) => effect.insert((Figure::new(sprite), Sprite { color, ..default() })),
        };
    };
    let ring = |count: u8| (0..count).map(move |step| Vec2::from_angle(TAU * f32::from(step) / f32::from(count)));
    let sparkle = |colour| Kind::Flipbook("sparkle", colour);
    let fading = |sprite: SpriteId| Kind::Fading(sprite, Color::WHITE);
    let mut here = middle(game.position());
    for &happening in played.read().flat_map(|&Played(turn)| game.happenings(turn)) {
        match happening {
            Happening::Moved { to, .. } => here = middle(to),
            Happening::Pushed { to, onto_goal: true, .. } => {
                add(sparkle(Color::WHITE), middle(to), Vec2::ZERO, 0.08, 0.35);
            }
            Happening::Climbed { to, .. } => {
                here = middle(to);
                for way in ring(6) {
                    add(sparkle(Color::WHITE), here + way * 0.55, way * 0.5, 0.0, 0.35);
                }
            }
            Happening::Jammed { at } => {
                add(fading("crate".into()), middle(at), Vec2::ZERO, 0.0, 0.25);
                for way in ring(5) {
                    add(sparkle(palette::ORANGE), middle(at), way * 0.7, 0.08, 0.3);
                }
            }
            Happening::Unlocked { at, colour } => {
                let door = SpriteId::occupant(&Occupant::Door(colour), game.level().draft(), Terrain::Floor);
                add(fading(door), middle(at), RISE * 0.5, 0.0, 0.3);
            }
            Happening::Looted { loot: Loot::Drunk { healed }, .. } => {
                add(Kind::Number("+", healed, palette::GREEN), here + ABOVE, RISE, 0.05, 0.8);
            }
            Happening::Trapped { damage } => {
                add(Kind::Number("-", damage, palette::RED), here + ABOVE, RISE, 0.05, 0.8);
            }
            Happening::Looted { item, .. } => add(fading(SpriteId::item(item)), here + ABOVE, RISE, 0.05, 0.7),
            Happening::Fought { at, fight, .. } => {
                if fight.won()
                    && let Some(foe) = game.level().monster(at)
                {
                    add(
                        Kind::Fading(SpriteId::look(look_of(foe)), Color::linear_rgb(6.0, 4.0, 4.0)),
                        here,
                        Vec2::ZERO,
                        0.0,
                        0.2,
                    );
                }
                add(Kind::Flipbook("slash", Color::WHITE), here, Vec2::ZERO, 0.02, 0.2);
                if fight.hp_after < fight.hp_before {
                    add(
                        Kind::Number("-", fight.hp_before - fight.hp_after, palette::RED),
                        here + ABOVE,
                        RISE,
                        0.08,
                        0.8,
                    );
                }
            }
            Happening::Healed(hp) => {
                add(Kind::Number("+", hp, palette::GREEN), here + Vec2::new(-0.7, -0.1), RISE, 0.25, 0.8);
            }
            Happening::Gained(exp) if exp > 0 => {
                add(Kind::Number("+", exp, palette::BLUE), here + Vec2::new(0.7, -0.1), RISE, 0.2, 0.8);
            }
            Happening::Levelled(_) => {
                for way in ring(8) {
                    add(sparkle(Color::WHITE), here, way * 1.3, 0.2, 0.55);
                }
            }
            Happening::Revived { at } => {
                add(fading("reincarnation".into()), middle(at) + ABOVE, RISE, 0.25, 0.9);
                for way in ring(8) {
                    add(sparkle(palette::BLUE), middle(at) + way * 1.5, way * -1.3, 0.1, 0.5);
                }
            }
            Happening::Ended(Outcome::Won) => {
                for way in ring(12) {
                    add(fading("star".into()), here, way * 2.6, 0.15, 0.75);
                }
            }
            Happening::Ended(_) => add(fading("skull".into()), here, RISE * 2.0, 0.2, 0.9),
            _ => {}
        }
    }
}
