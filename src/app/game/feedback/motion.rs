//! Turns that have been played become movement. A new turn cuts the last one's short.

use bevy::prelude::*;

use crate::{
    app::{
        assets::Redraw,
        board::{
            Bump, CratePiece, Effect, Figure, Flash, Lunge, Movement, OnCell, Slide, Tween,
            spawn_piece,
        },
        game::session::Session,
        settings::Settings,
        state::{Screen, changed},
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
    pub banner: Option<Banner>,
}

#[derive(Clone, Copy)]
pub struct Banner {
    /// A level-up or a revival.
    pub news: Happening,
    until: f64,
}

impl Motion {
    /// Whether the game has ended and that has been shown.
    pub fn has_ended(&self, game: &Game, time: &Time<Real>) -> bool {
        game.is_over() && time.elapsed_secs_f64() >= self.settled
    }
}

/// Takes a banner down when its time is up, and wakes the window for that and for an ending's card.
pub fn keep_deadlines(
    mut motion: ResMut<Motion>,
    session: Res<Session>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    let now = time.elapsed_secs_f64();
    motion.banner.take_if(|banner| banner.until < now);
    if let Some(banner) = motion.banner {
        redraw.request_in(banner.until - now);
    }
    if session.game().is_over() && motion.settled > now {
        redraw.request_in(motion.settled - now);
    }
}

/// Puts the hero where the game has them, and sends a [`Played`] for each new turn.
pub fn announce(
    mut session: ResMut<Session>,
    mut motion: ResMut<Motion>,
    mut played: MessageWriter<Played>,
    mut hero: Query<(Entity, &mut OnCell), With<Protagonist>>,
    effects: Query<Entity, With<Effect>>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let now = time.elapsed_secs_f64();
    let has_moved = changed(&mut motion.revision, session.revision());
    if let Ok((entity, mut cell)) = hero.single_mut() {
        if !has_moved {
            return;
        }
        cell.0 = standing(session.game());
        commands.entity(entity).remove::<Movement>();
    } else {
        let mut piece = spawn_piece(
            &mut commands,
            **screen,
            standing(session.game()),
            &Occupant::Player,
        );
        piece.insert((Protagonist, Figure::new("grave")));
    }
    let fresh = session.take_unannounced().min(MOST_AT_ONCE);
    if fresh == 0 {
        // The game has jumped, as by an undo, so what is on show is no longer true.
        for effect in &effects {
            commands.entity(effect).despawn();
        }
        motion.banner = None;
        motion.settled = now;
        return;
    }
    let game = session.game();
    for turn in game.turns() + 1 - fresh..=game.turns() {
        played.write(Played(turn));
        if let Some(&news) = game.happenings(turn).iter().find(|happening| {
            matches!(
                happening,
                Happening::Levelled(_) | Happening::Revived { .. }
            )
        }) {
            motion.banner = Some(Banner {
                news,
                until: now + BANNER_SECONDS,
            });
        }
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
    if settings.reduced_motion {
        0.0
    } else {
        1.0 / settings.speed_factor()
    }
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
    let [&Played(turn)] = played.read().collect::<Vec<_>>()[..] else {
        return;
    };
    let tween = |seconds: f64| {
        let seconds = seconds * slowness(&settings);
        Tween {
            begins: time.elapsed_secs_f64() - HEAD_START * seconds,
            seconds,
        }
    };
    let mut came_from = session.game().position();
    for &happening in session.game().happenings(turn) {
        match happening {
            Happening::Moved { from, to } => {
                came_from = from;
                commands.entity(*hero).insert(Slide {
                    from,
                    to,
                    tween: tween(STEP_SECONDS),
                });
            }
            Happening::Climbed { .. } => {
                commands.entity(*hero).remove::<Slide>();
            }
            Happening::Bumped(dir) => {
                commands
                    .entity(*hero)
                    .insert(Bump(dir, tween(STEP_SECONDS)));
            }
            Happening::Fought { at, fight, .. } => {
                let lunge = Lunge {
                    from: came_from,
                    at,
                    wins: fight.won(),
                    tween: tween(FIGHT_SECONDS),
                };
                commands.entity(*hero).remove::<Slide>().insert(lunge);
            }
            Happening::Trapped { .. } | Happening::Stung { .. } => {
                commands
                    .entity(*hero)
                    .insert(Flash(palette::RED, tween(FIGHT_SECONDS)));
            }
            Happening::Pushed { from, to, .. } => {
                if let Some((pushed, mut cell)) = crates.iter_mut().find(|(_, cell)| cell.0 == from)
                {
                    cell.0 = to;
                    commands.entity(pushed).insert(Slide {
                        from,
                        to,
                        tween: tween(STEP_SECONDS),
                    });
                }
            }
            _ => {}
        }
    }
}
