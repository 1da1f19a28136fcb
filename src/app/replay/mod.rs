//! The replay theatre.

mod choosing;
mod controls;
mod marks;

use bevy::prelude::*;
pub(super) use choosing::type_moves;
use marks::Marks;

use super::{
    Phase, Screen,
    board::{self, Pointing},
    game::{self, Layout, Session},
    go_to,
    input::Command,
    library::Purpose,
    now,
    pace::Pace,
    play,
    ui::{self, AddScreen, El, Offer},
};
use crate::rules::Dir;

/// In turns a second.
const SPEEDS: [f32; 10] = [1.0, 2.0, 4.0, 6.0, 10.0, 20.0, 50.0, 100.0, 300.0, 1000.0];
const USUAL_SPEED: f32 = 6.0;
/// After a stall, the replay goes on from where it was and does not rush to catch up.
const LONGEST_FRAME: f64 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Theatre { speed: USUAL_SPEED, ..default() }).add_screen(Screen::Replay, view, offers);
    app.add_systems(Update, (follow_reload, roll).chain().in_set(Phase::Advance).run_if(in_state(Screen::Replay)));
}

#[derive(Resource, Default)]
pub(super) struct Theatre {
    pub playing: bool,
    speed: f32,
    /// When the next turn is due.
    due: f64,
    marks: Marks,
    /// The edition of the level that the marks are for.
    edition: u64,
    /// The moves are the level's own, so they change with its file.
    follows_file: bool,
    /// The replay that was taken over.
    original: Option<Parked>,
    /// The player's game that was left for a replay.
    own: Option<Parked>,
}

/// A line of play to come back to.
#[derive(Clone)]
struct Parked {
    session: u64,
    moves: Vec<Dir>,
    turn: usize,
    helped: bool,
}

impl Parked {
    fn of(world: &World) -> Self {
        let session = world.resource::<Session>();
        Self {
            session: session.id,
            moves: session.timeline().moves().to_vec(),
            turn: session.game().turns(),
            helped: session.helped,
        }
    }

    fn is_of_this_game(&self, world: &World) -> bool {
        self.session == world.resource::<Session>().id
    }
}

/// Watches `moves`, or else the best that there is for the open level.
pub(super) fn start(world: &mut World, moves: Option<Vec<Dir>>, speed: Option<f32>) {
    let follows_file = moves.is_none();
    let moves = moves.or_else(|| choosing::takes(world).into_iter().next().map(|take| take.moves)).unwrap_or_default();
    watch_moves(world, moves);
    let mut theatre = world.resource_mut::<Theatre>();
    (theatre.speed, theatre.follows_file) = (speed.unwrap_or(theatre.speed), follows_file);
}

/// Watches moves that are not known to be the player's.
pub(super) fn watch_moves(world: &mut World, moves: Vec<Dir>) {
    show(world, moves, 0, true);
}

/// Watches the game that was just played.
pub(super) fn watch_own(world: &mut World) {
    let session = world.resource::<Session>();
    show(world, session.timeline().played().to_vec(), 0, session.helped);
}

fn show(world: &mut World, moves: Vec<Dir>, turn: usize, helped: bool) {
    const PAUSE_BEFORE_THE_START: f64 = 0.6;
    // A game that was itself taken over from a replay does not displace the player's own.
    if super::screen(world) == Screen::Play && original(world).is_none() {
        world.resource_mut::<Theatre>().own = Some(Parked::of(world));
    }
    go_to(world, Screen::Replay);
    let mut session = world.resource_mut::<Session>();
    session.jump(|timeline| timeline.load(moves, turn));
    session.helped = helped;
    survey(world);
    world.insert_resource(Pointing::default());
    let due = now(world) + PAUSE_BEFORE_THE_START;
    let mut theatre = world.resource_mut::<Theatre>();
    (theatre.playing, theatre.due, theatre.follows_file) = (turn == 0, due, false);
}

fn survey(world: &mut World) {
    let (marks, edition) = (Marks::new(world), world.resource::<Session>().edition);
    let mut theatre = world.resource_mut::<Theatre>();
    (theatre.marks, theatre.edition) = (marks, edition);
}

fn follow_reload(world: &mut World) {
    let (theatre, session) = (world.resource::<Theatre>(), world.resource::<Session>());
    if theatre.edition == session.edition {
        return;
    }
    if let Some(take) = choosing::takes(world).into_iter().next().filter(|_| theatre.follows_file) {
        let turn = if session.game().turns() >= theatre.marks.end { usize::MAX } else { session.game().turns() };
        world.resource_mut::<Session>().jump(|timeline| timeline.load(take.moves, turn));
    }
    survey(world);
}

fn roll(world: &mut World) {
    let (now, waits) = (now(world), ui::dialog_id(world).is_some());
    let at_end = world.resource::<Session>().timeline().is_at_end();
    let mut theatre = world.resource_mut::<Theatre>();
    theatre.playing &= !at_end;
    if !theatre.playing || waits {
        return theatre.due = theatre.due.max(now);
    }
    let (speed, due) = (f64::from(theatre.speed), theatre.due.max(now - LONGEST_FRAME));
    let turns = ((now - due) * speed + 1.0).max(0.0) as usize;
    theatre.due = due + turns as f64 / speed;
    world.resource_mut::<Pace>().stir();
    if turns > 0 {
        world.resource_mut::<Session>().advance(|timeline| timeline.seek(timeline.turn() + turns));
    }
}

fn seek(world: &mut World, turn: usize) {
    world.resource_mut::<Theatre>().playing = false;
    let mut session = world.resource_mut::<Session>();
    match session.game().turns() {
        now if now == turn => {}
        now if now + 1 == turn => session.advance(|timeline| timeline.seek(turn)),
        _ => session.jump(|timeline| timeline.seek(turn)),
    }
}

fn step(world: &mut World, dir: Dir) {
    let (turn, speed) = (world.resource::<Session>().game().turns(), world.resource::<Theatre>().speed);
    let speed = match dir {
        Dir::Left => return seek(world, turn.saturating_sub(1)),
        Dir::Right => return seek(world, turn + 1),
        Dir::Up => SPEEDS.into_iter().find(|&faster| faster > speed).unwrap_or(speed),
        Dir::Down => SPEEDS.into_iter().rfind(|&slower| slower < speed).unwrap_or(speed),
    };
    world.resource_mut::<Theatre>().speed = speed;
}

fn play_or_pause(world: &mut World) {
    let playing = !world.resource::<Theatre>().playing;
    if world.resource::<Session>().timeline().is_at_end() {
        seek(world, 0);
    }
    let due = now(world);
    let mut theatre = world.resource_mut::<Theatre>();
    (theatre.playing, theatre.due) = (playing, due);
}

fn take_over(world: &mut World) {
    world.resource_mut::<Theatre>().original = Some(Parked::of(world));
    play::start(world);
}

fn back_to_own_game(world: &mut World) {
    let mut theatre = world.resource_mut::<Theatre>();
    theatre.original = None;
    if let Some(Parked { moves, turn, helped, .. }) = theatre.own.take() {
        let mut session = world.resource_mut::<Session>();
        session.jump(|timeline| timeline.load(moves, turn));
        session.helped = helped;
        play::start(world);
    }
}

/// The way back to a replay that was taken over.
pub(super) fn original(world: &World) -> Option<Offer> {
    world.resource::<Theatre>().original.as_ref().filter(|original| original.is_of_this_game(world))?;
    Some(Offer::new(Command::Original, |world| {
        if let Some(Parked { moves, turn, helped, .. }) = world.resource::<Theatre>().original.clone() {
            show(world, moves, turn, helped);
            world.resource_mut::<Theatre>().playing = false;
        }
    }))
}

fn view(world: &World) -> El {
    let touch = |world: &mut World, pointer| _ = board::point(world, pointer);
    Layout { touch, status: controls::result(world), card: None, strip: controls::view(world), arrows: "arrows-replay" }
        .view(world)
}

fn offers(world: &World) -> Vec<Offer> {
    let (theatre, turn) = (world.resource::<Theatre>(), world.resource::<Session>().game().turns());
    let go = |command, turn: usize| Offer::new(command, move |world| seek(world, turn)).not_in_menu();
    let mut offers = game::move_offers(world, step).to_vec();
    offers.extend([
        Offer::new(Command::Confirm, play_or_pause)
            .called(if theatre.playing { "pause" } else { "play" })
            .not_in_menu()
            .in_bar(),
        go(Command::Undo, turn.saturating_sub(1)).called("step-back"),
        go(Command::Redo, turn + 1).called("step-on"),
        go(Command::Restart, 0).called("to-start"),
        go(Command::ToEnd, theatre.marks.end),
        Offer { in_menu: true, ..go(Command::PageBack, theatre.marks.before(turn)).called("last-event") },
        Offer { in_menu: true, ..go(Command::PageOn, theatre.marks.after(turn)).called("next-event") },
        Offer::new(Command::TakeOver, take_over).in_bar(),
        Offer::new(Command::GoTo, choosing::go_to_turn).in_bar(),
        Offer::new(Command::Pick, choosing::pick).in_bar(),
    ]);
    let has_own = theatre.own.as_ref().is_some_and(|own| own.is_of_this_game(world));
    offers.extend(has_own.then(|| Offer::new(Command::Original, back_to_own_game).called("back-to-game").in_bar()));
    offers.extend(game::leave_offers(world, Purpose::WATCH));
    let typing = |offer: Offer| if offer.command == Command::TypeMoves && !has_own { offer.in_bar() } else { offer };
    offers.extend(game::common_offers(world).into_iter().map(typing));
    offers
}
