//! Sparkles, slashes and floating numbers.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::motion::Played;
use crate::{
    app::{
        board::{Badge, Effect, Figure, Layer, Number, Position, Tween, middle},
        game::session::Session,
        settings::Settings,
        state::Screen,
        ui::palette,
    },
    art::{SpriteId, look_of},
    level::{Level, Occupant},
    rules::{Cell, Fight, Loot},
    turn::{Happening, Outcome},
};

const MOST_AT_ONCE: usize = 48;
const RISE: Vec2 = Vec2::new(0.0, -0.6);
const ABOVE: Vec2 = Vec2::new(0.0, -0.55);
const LEFT: Vec2 = Vec2::new(-0.7, -0.1);
const RIGHT: Vec2 = Vec2::new(0.7, -0.1);
/// Brighter than white, so that a beaten monster flares.
const FLARE: Color = Color::linear_rgb(6.0, 4.0, 4.0);
const FLIPBOOK_FRAMES: usize = 3;

#[derive(Clone, Copy)]
enum Look {
    Number(Number),
    /// Its frames, one after another.
    Flipbook(SpriteId, Color),
    Fading(SpriteId, Color),
}

/// An effect to be spawned. Places are in cells, and times in seconds at the usual speed.
#[derive(Clone, Copy)]
struct Particle {
    look: Look,
    from: Vec2,
    drift: Vec2,
    delay: f64,
    seconds: f64,
}

impl Particle {
    fn new(look: Look, from: Vec2, seconds: f64) -> Self {
        Self {
            look,
            from,
            drift: Vec2::ZERO,
            delay: 0.0,
            seconds,
        }
    }

    fn number(sign: &'static str, value: u32, ink: Color, from: Vec2) -> Self {
        Self::new(Look::Number(Number::new(sign, value, ink)), from, 0.8).drifting(RISE)
    }

    fn sparkle(colour: Color, from: Vec2, seconds: f64) -> Self {
        Self::new(Look::Flipbook("sparkle".into(), colour), from, seconds)
    }

    fn fading(sprite: impl Into<SpriteId>, from: Vec2, seconds: f64) -> Self {
        Self::new(Look::Fading(sprite.into(), Color::WHITE), from, seconds)
    }

    fn drifting(self, drift: Vec2) -> Self {
        Self { drift, ..self }
    }

    fn after(self, delay: f64) -> Self {
        Self { delay, ..self }
    }

    /// Copies that start on a circle of `radius` round it, and drift `outward` from there.
    fn ring(self, count: u8, radius: f32, outward: f32) -> Vec<Self> {
        let ways =
            (0..count).map(|step| Vec2::from_angle(TAU * f32::from(step) / f32::from(count)));
        ways.map(|way| Self {
            from: self.from + way * radius,
            drift: way * outward,
            ..self
        })
        .collect()
    }
}

pub fn spawn_effects(
    mut played: MessageReader<Played>,
    session: Res<Session>,
    effects: Query<(), With<Effect>>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let game = session.game();
    let mut particles = Vec::new();
    let mut here = game.position();
    for &happening in played
        .read()
        .flat_map(|&Played(turn)| game.happenings(turn))
    {
        if let Happening::Moved { to, .. } | Happening::Climbed { to, .. } = happening {
            here = to;
        }
        particles.extend(particles_of(happening, middle(here), game.level()));
    }
    if settings.reduced_motion {
        particles.retain(|particle| matches!(particle.look, Look::Number(_)));
    }
    particles.truncate(MOST_AT_ONCE.saturating_sub(effects.count()));
    for particle in particles {
        spawn(&mut commands, particle, &settings, time.elapsed_secs_f64())
            .insert(DespawnOnExit(**screen));
    }
}

fn spawn<'a>(
    commands: &'a mut Commands,
    particle: Particle,
    settings: &Settings,
    now: f64,
) -> EntityCommands<'a> {
    let speed = settings.speed_factor();
    let effect = Effect {
        from: particle.from,
        drift: if settings.reduced_motion {
            Vec2::ZERO
        } else {
            particle.drift
        },
        frames: if let Look::Flipbook(..) = particle.look {
            FLIPBOOK_FRAMES
        } else {
            1
        },
        tween: Tween {
            begins: now + particle.delay / speed,
            seconds: particle.seconds / speed,
        },
    };
    let mut entity = commands.spawn((
        Name::new("Effect"),
        effect,
        Position(particle.from),
        Layer::Effects.transform(),
    ));
    match particle.look {
        Look::Number(number) => entity.insert(Badge {
            number: Some(number),
            floats: true,
            ..default()
        }),
        Look::Flipbook(sprite, color) | Look::Fading(sprite, color) => {
            entity.insert((Figure::new(sprite), Sprite { color, ..default() }))
        }
    };
    entity
}

/// `here` is where the player is at that moment.
fn particles_of(happening: Happening, here: Vec2, level: &Level) -> Vec<Particle> {
    match happening {
        Happening::Pushed {
            to,
            onto_goal: true,
            ..
        } => {
            vec![Particle::sparkle(Color::WHITE, middle(to), 0.35).after(0.08)]
        }
        Happening::Climbed { .. } => Particle::sparkle(Color::WHITE, here, 0.35).ring(6, 0.55, 0.5),
        Happening::Jammed { at, .. } => {
            let splinters = Particle::sparkle(palette::ORANGE, middle(at), 0.3)
                .after(0.08)
                .ring(5, 0.0, 0.7);
            [vec![Particle::fading("crate", middle(at), 0.25)], splinters].concat()
        }
        Happening::Unlocked { at, colour } => {
            let door = SpriteId::occupant(&Occupant::Door(colour), level.draft(), at);
            vec![Particle::fading(door, middle(at), 0.3).drifting(RISE * 0.5)]
        }
        Happening::Looted {
            loot: Loot::Drunk { healed },
            ..
        }
        | Happening::Bought {
            loot: Loot::Drunk { healed },
            ..
        } => {
            vec![Particle::number("+", healed, palette::GREEN, here + ABOVE).after(0.05)]
        }
        Happening::Looted { item, .. } | Happening::Bought { item, .. } => {
            vec![
                Particle::fading(SpriteId::item(item), here + ABOVE, 0.7)
                    .drifting(RISE)
                    .after(0.05),
            ]
        }
        Happening::Trapped { damage } => {
            vec![Particle::number("-", damage, palette::RED, here + ABOVE).after(0.05)]
        }
        Happening::Fought { at, fight, .. } => particles_of_fight(at, &fight, level),
        Happening::Stung { damage, .. } => {
            vec![Particle::number("-", damage, palette::PURPLE, here + LEFT).after(0.1)]
        }
        Happening::Earned(gold) => {
            vec![Particle::number("+", gold, palette::GOLD, here + RIGHT).after(0.1)]
        }
        Happening::Refused { at, .. } => {
            vec![Particle::fading("gold", middle(at), 0.5).drifting(RISE)]
        }
        Happening::Rebuffed { at } => {
            vec![Particle::fading("unhurt", middle(at), 0.5).drifting(RISE)]
        }
        Happening::Unsealed { floor } => {
            let seals = level.fixtures().seals.get(&floor).into_iter().flatten();
            seals
                .map(|&at| Particle::fading("seal", middle(at), 0.7).drifting(RISE * 0.5))
                .collect()
        }
        Happening::Healed(hp) => {
            vec![Particle::number("+", hp, palette::GREEN, here + LEFT).after(0.25)]
        }
        Happening::Gained(exp @ 1..) => {
            vec![Particle::number("+", exp, palette::BLUE, here + RIGHT).after(0.2)]
        }
        Happening::Levelled(_) => Particle::sparkle(Color::WHITE, here, 0.55)
            .after(0.2)
            .ring(8, 0.0, 1.3),
        Happening::Revived { at } => {
            let charm = Particle::fading("reincarnation", middle(at) + ABOVE, 0.9)
                .drifting(RISE)
                .after(0.25);
            let gathering = Particle::sparkle(palette::BLUE, middle(at), 0.5)
                .after(0.1)
                .ring(8, 1.5, -1.3);
            [vec![charm], gathering].concat()
        }
        Happening::Ended(Outcome::Won) => Particle::fading("star", here, 0.75)
            .after(0.15)
            .ring(12, 0.0, 2.6),
        Happening::Ended(_) => vec![
            Particle::fading("skull", here, 0.9)
                .drifting(RISE * 2.0)
                .after(0.2),
        ],
        _ => Vec::new(),
    }
}

fn particles_of_fight(at: Cell, fight: &Fight, level: &Level) -> Vec<Particle> {
    let here = middle(at);
    let mut particles = Vec::new();
    if fight.won()
        && let Some(monster) = level.monster(at)
    {
        particles.push(Particle::new(
            Look::Fading(SpriteId::look(look_of(monster)), FLARE),
            here,
            0.2,
        ));
    }
    particles
        .push(Particle::new(Look::Flipbook("slash".into(), Color::WHITE), here, 0.2).after(0.02));
    let damage = fight.hp_before - fight.hp_after;
    if damage > 0 {
        particles.push(Particle::number("-", damage, palette::RED, here + ABOVE).after(0.08));
    }
    particles
}
