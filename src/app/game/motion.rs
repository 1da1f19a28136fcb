//! Turns that have been played become movement. A new turn cuts the last one's short.

use bevy::prelude::*;

use super::session::Session;
use crate::{
    app::{
        assets::Redraw,
        board::{Bump, CratePiece, Effect, Figure, Flash, Lunge, Movement, OnCell, Slide, Tween, spawn_piece},
        settings::Settings,
        state::Screen,
        ui::palette,
    },
    level::Occupant,
    rules::Cell,
    turn::{Game, Happening, Killer},
};

const STEP_SECONDS: f64 = 0.09;
const FIGHT_SECONDS: f64 = 0.26;
const ENDING_SECONDS: f64 = 0.55;
const BANNER_SECONDS: f64 = 1.4;
/// A movement starts this far in, so that the frame of the key press already shows it.
const HEAD_START: f64 = 0.15;
/// Of many turns in one frame, only the last few are shown.
const MOST_AT_ONCE: usize = 3;

/// A turn, counted from 1, to be shown and sounded.
#[derive(Message)]
pub struct Played(pub usize);

/// The player of the running game.
#[derive(Component)]
pub struct Protagonist;

#[derive(Resource, Default)]
pub struct Motion {
    revision: u64,
    /// When an ending has had its moment.
    settled: f64,
    /// A level-up, a revival or another floor, and when it stops being news.
    pub banner: Option<(Happening, f64)>,
}

impl Motion {
    /// Whether the game has ended and that has been shown.
    pub fn has_ended(&self, game: &Game, time: &Time<Real>) -> bool {
        game.is_over() && time.elapsed_secs_f64() >= self.settled
    }
}

pub fn announce(
    mut session: ResMut<Session>,
    mut motion: ResMut<Motion>,
    mut played: MessageWriter<Played>,
    mut hero: Query<(Entity, &mut OnCell), With<Protagonist>>,
    effects: Query<Entity, With<Effect>>,
    (settings, screen, time): (Res<Settings>, Res<State<Screen>>, Res<Time<Real>>),
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let now = time.elapsed_secs_f64();
    let game = session.game();
    motion.banner.take_if(|(_, until)| *until < now);
    let deadlines = motion.banner.map(|(_, until)| until).into_iter().chain(game.is_over().then_some(motion.settled));
    for until in deadlines.filter(|&until| until > now) {
        redraw.request_in(until - now);
    }
    let moved = std::mem::replace(&mut motion.revision, session.revision()) != session.revision();
    match hero.single_mut() {
        Ok((entity, mut cell)) if moved => {
            cell.0 = standing(game);
            commands.entity(entity).remove::<Movement>();
        }
        Ok(_) => return,
        Err(_) => {
            _ = spawn_piece(&mut commands, **screen, standing(game), &Occupant::Player)
                .insert((Protagonist, Figure::new("grave")));
        }
    }
    let last = game.turns();
    let fresh = session.take_unannounced().min(MOST_AT_ONCE);
    if fresh == 0 {
        for effect in effects.iter() {
            commands.entity(effect).despawn();
        }
        return (motion.banner, motion.settled) = (None, now);
    }
    for turn in last + 1 - fresh..=last {
        played.write(Played(turn));
        let floor_of = |cell| session.level().draft().floor_of(cell);
        let news = session.game().happenings(turn).iter().find(|it| match **it {
            Happening::Climbed { from, to } => floor_of(from) != floor_of(to),
            it => matches!(it, Happening::Levelled(_) | Happening::Revived { .. }),
        });
        motion.banner = news.map(|&news| (news, now + BANNER_SECONDS)).or(motion.banner);
    }
    motion.settled = now + ENDING_SECONDS * slowness(&settings);
    redraw.request();
}

/// A hero who fell in a fight lies where the attack came from, so that the victor stays in view.
fn standing(game: &Game) -> Cell {
    match (game.killer(), game.happenings(game.turns())) {
        (Some(Killer::Monster(_)), &[Happening::Moved { from, .. }, ..]) => from,
        _ => game.position(),
    }
}

fn slowness(settings: &Settings) -> f64 {
    if settings.reduced_motion { 0.0 } else { 1.0 / settings.speed_factor() }
}

/// Of several turns in one frame only the end is shown, which the board comes to by itself.
pub fn move_pieces(
    mut played: MessageReader<Played>,
    session: Res<Session>,
    hero: Single<Entity, With<Protagonist>>,
    mut crates: Query<(Entity, &mut OnCell), With<CratePiece>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let [&Played(turn)] = played.read().collect::<Vec<_>>()[..] else { return };
    let tween = |seconds: f64| {
        let seconds = seconds * slowness(&settings);
        Tween { begins: time.elapsed_secs_f64() - HEAD_START * seconds, seconds }
    };
    let mut came_from = session.game().position();
    for &happening in session.game().happenings(turn) {
        match happening {
            Happening::Moved { from, to } => {
                came_from = from;
                commands.entity(*hero).insert(Slide { from, to, tween: tween(STEP_SECONDS) });
            }
            Happening::Climbed { .. } => _ = commands.entity(*hero).remove::<Slide>(),
            Happening::Bumped(dir) => _ = commands.entity(*hero).insert(Bump(dir, tween(STEP_SECONDS))),
            Happening::Fought { at, fight, .. } => {
                let lunge = Lunge { from: came_from, at, wins: fight.won(), tween: tween(FIGHT_SECONDS) };
                commands.entity(*hero).remove::<Slide>().insert(lunge);
            }
            Happening::Trapped { .. } => _ = commands.entity(*hero).insert(Flash(palette::RED, tween(FIGHT_SECONDS))),
            Happening::Pushed { from, to, .. } => {
                if let Some((pushed, mut cell)) = crates.iter_mut().find(|(_, cell)| cell.0 == from) {
                    cell.0 = to;
                    commands.entity(pushed).insert(Slide { from, to, tween: tween(STEP_SECONDS) });
                }
            }
            _ => {}
        }
    }
}
