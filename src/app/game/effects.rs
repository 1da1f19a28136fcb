//! Flashes, sparkles and floating numbers.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Motion;
use crate::{
    app::{
        board::{Stage, middle},
        settings::Settings,
        ui::palette,
    },
    art::Sprite,
    level::Occupant,
    rules::Terrain,
    turn::{Game, Happening, Outcome},
};

const MOST: usize = 48;

pub(super) struct Effect {
    look: Look,
    at: Vec2,
    /// How far it goes in its life.
    drift: Vec2,
    born: f64,
    seconds: f64,
}

#[derive(Clone, Copy)]
enum Look {
    Number(&'static str, u32, Color),
    /// Three frames, one after another.
    Flipbook(Sprite, Color),
    Fading(Sprite, Color),
    Flash(Color),
}

impl Effect {
    pub fn add_all(effects: &mut Vec<Self>, game: &Game, happenings: &[Happening], now: f64, settings: &Settings) {
        let (mut here, haste, calm) = (middle(game.position()), settings.haste(), settings.reduced_motion);
        let mut add = |look: Look, at: Vec2, drift: Vec2, delay: f64, seconds: f64| {
            if !calm || matches!(look, Look::Number(..)) {
                let drift = if calm { Vec2::ZERO } else { drift };
                effects.push(Self { look, at, drift, born: now + delay / haste, seconds: seconds / haste });
            }
        };
        let (rise, above) = (Vec2::new(0.0, -0.6), Vec2::new(0.0, -0.55));
        let ring = |count: u8| (0..count).map(move |step| Vec2::from_angle(TAU * f32::from(step) / f32::from(count)));
        let sparkle = |colour| Look::Flipbook("sparkle".into(), colour);
        for &happening in happenings {
            match happening {
                Happening::Moved { to, .. } => here = middle(to),
                Happening::Pushed { to, onto_goal: true, .. } => {
                    add(sparkle(Color::WHITE), middle(to), Vec2::ZERO, 0.08, 0.35)
                }
                Happening::Trapped { damage } => {
                    add(Look::Flash(palette::RED), here, Vec2::ZERO, 0.05, 0.25);
                    add(Look::Number("-", damage, palette::RED), here + above, rise, 0.05, 0.8);
                }
                Happening::Looted { item, .. } => {
                    add(Look::Fading(Sprite::item(item), Color::WHITE), here + above, rise, 0.05, 0.7)
                }
                Happening::Fought { at, fight, .. } => {
                    if let Some(foe) = game.level().monster(at).filter(|_| fight.won()) {
                        let foe =
                            Sprite::occupant(&Occupant::Monster(foe.clone()), game.level().rules(), Terrain::Floor);
                        add(Look::Fading(foe, Color::linear_rgb(6.0, 4.0, 4.0)), here, Vec2::ZERO, 0.0, 0.2);
                    }
                    add(Look::Flipbook("slash".into(), Color::WHITE), here, Vec2::ZERO, 0.02, 0.2);
                    if fight.hp_after < fight.hp_before {
                        add(
                            Look::Number("-", fight.hp_before - fight.hp_after, palette::RED),
                            here + above,
                            rise,
                            0.08,
                            0.8,
                        );
                    }
                }
                Happening::Healed(hp) => {
                    add(Look::Number("+", hp, palette::GREEN), here + Vec2::new(-0.7, -0.1), rise, 0.25, 0.8)
                }
                Happening::Gained(exp) if exp > 0 => {
                    add(Look::Number("+", exp, palette::BLUE), here + Vec2::new(0.7, -0.1), rise, 0.2, 0.8)
                }
                Happening::Levelled(_) => {
                    ring(8).for_each(|way| add(sparkle(Color::WHITE), here, way * 1.3, 0.2, 0.55))
                }
                Happening::Revived { at } => {
                    add(Look::Fading("reincarnation".into(), Color::WHITE), middle(at) + above, rise, 0.25, 0.9);
                    ring(8).for_each(|way| add(sparkle(palette::BLUE), middle(at) + way * 1.5, way * -1.3, 0.1, 0.5));
                }
                Happening::Ended(Outcome::Won) => {
                    ring(12)
                        .for_each(|way| add(Look::Fading("star".into(), Color::WHITE), here, way * 2.6, 0.15, 0.75));
                }
                Happening::Ended(_) => add(Look::Fading("skull".into(), Color::WHITE), here, rise * 2.0, 0.2, 0.9),
                _ => {}
            }
        }
        effects.drain(..effects.len().saturating_sub(MOST));
    }
}

pub(super) fn draw(mut stage: Stage, mut motion: ResMut<Motion>) {
    let now = stage.now();
    motion.effects.retain(|effect| now < effect.born + effect.seconds);
    for effect in &motion.effects {
        stage.pace.stir();
        let age = ((now - effect.born) / effect.seconds) as f32;
        let (at, alpha) = (effect.at + effect.drift * age * (2.0 - age), (3.0 * (1.0 - age)).min(1.0));
        match effect.look {
            _ if age < 0.0 => {}
            Look::Number(sign, number, ink) => {
                stage.canvas.number(
                    at,
                    sign,
                    number.into(),
                    1.0,
                    ink.with_alpha(alpha),
                    palette::BACKGROUND.with_alpha(alpha),
                );
            }
            Look::Flipbook(sprite, colour) => stage.canvas.sprite(at, sprite.cell(0) + (age * 3.0) as usize, colour),
            Look::Fading(sprite, colour) => stage.canvas.sprite(at, sprite.cell(0), colour.with_alpha(alpha)),
            Look::Flash(colour) => stage.canvas.block(at, Vec2::splat(16.0), colour.with_alpha(0.5 * (1.0 - age))),
        }
    }
}
