//! Sokoban in reverse: changing direction, and the forward win that a reverse game ends in.

use bevy::prelude::*;

use super::{autosave::store_game, entering::TakenOver, walking::Walker};
use crate::{
    app::{
        board::Overlay,
        game::Session,
        library::{AttemptWriter, CurrentAttempt, whole_walks},
        settings::Command,
        state::{Line, changed},
        ui::{Offer, Ui, palette},
    },
    rules::{Cell, Terrain},
    turn::{ForwardLine, Game},
};

pub fn offer(world: &World) -> Option<Offer> {
    let session = world.resource::<Session>();
    // A game that was taken over has no other half.
    if !session.level().rules().has_goals() || world.contains_resource::<TakenOver>() {
        return None;
    }
    let label = if session.is_reversed() {
        "play-forward"
    } else if world.resource::<CurrentAttempt>().reverse().is_some() {
        "reverse-resume"
    } else {
        "do-reverse"
    };
    Some(
        Offer::new(Command::Reverse, turn_round)
            .called(label)
            .in_bar(),
    )
}

fn turn_round(mut walker: Walker, attempt: Res<CurrentAttempt>, mut ui: Ui) {
    walker.end_walk();
    let level = walker.session.real_level();
    let stored = attempt
        .reverse()
        .and_then(|it| Line::read(level, &it.moves, it.helped));
    let line = if walker.session.is_reversed() {
        attempt.line().clone()
    } else if let Some(stored) = stored {
        stored
    } else if let Some(jump) = level.usual_jump() {
        Line {
            jump: Some(jump),
            ..default()
        }
    } else {
        return ui.refuse(say!(ui, "reverse-no-room"));
    };
    ui.run(store_game);
    ui.run(move |mut session: ResMut<Session>| session.load(line.clone()));
}

/// The forward game's positions, for as long as the level stays the same and in reverse.
pub struct Known {
    edition: u64,
    revision: u64,
    forward: ForwardLine,
}

/// Once the reverse game is at the start or at any position of the forward game, the two together
/// become the game on screen.
pub fn finish(
    mut walker: Walker,
    mut attempt: AttemptWriter,
    taken_over: Option<Res<TakenOver>>,
    mut known: Local<Option<Known>>,
    mut ui: Ui,
) {
    let session = &walker.session;
    if !session.is_reversed() {
        *known = None;
        return;
    }
    known.take_if(|known| known.edition != session.edition());
    let known = known.get_or_insert_with(|| Known {
        edition: session.edition(),
        revision: 0,
        forward: ForwardLine::new(session.real_level(), &attempt.line().moves),
    });
    if !changed(&mut known.revision, session.revision()) {
        return;
    }
    let Some(meeting) = known.forward.meet(session.game()) else {
        return;
    };
    let is_half_way = meeting.forward_turns > 0;
    let helped = session.is_helped() || is_half_way && attempt.line().helped;
    walker.set_out(Vec::new(), false);
    let win = whole_walks(walker.session.real_level(), meeting.moves, &[]);
    walker.session.load(Line { helped, ..win });
    if taken_over.is_none() {
        attempt.keep_game(false);
        attempt.set_reverse(None);
    }
    ui.tell(say!(
        ui,
        if is_half_way {
            "reverse-met"
        } else {
            "reverse-finished"
        }
    ));
}

/// The crates that the forward game has moved, as of an edition of the session.
#[derive(Default)]
pub struct Ghosts {
    edition: u64,
    cells: Vec<Cell>,
}

/// Where the worker has to get back to, where the forward game's crates are, and the crate that is
/// held.
pub fn draw(
    session: Res<Session>,
    attempt: Res<CurrentAttempt>,
    mut ghosts: Local<Ghosts>,
    mut overlay: ResMut<Overlay>,
) {
    let Some(home) = session.level().home() else {
        return;
    };
    if changed(&mut ghosts.edition, session.edition()) {
        let forward = Game::replay(session.real_level(), &attempt.line().clone().played().moves);
        let has_moved = |&cell: &Cell| session.level().terrain()[cell] != Terrain::Goal;
        ghosts.cells = forward
            .occupants()
            .map(|(cell, _)| cell)
            .filter(has_moved)
            .collect();
    }
    for &cell in &ghosts.cells {
        overlay
            .under
            .mark(cell, "crate", Color::WHITE.with_alpha(0.2));
    }
    let game = session.game();
    overlay.under.mark(home, "start", Color::WHITE);
    if game.loose_crates() == 0 {
        overlay.over.mark(home, "cursor", palette::RED);
    }
    if let Some(grip) = game.grip() {
        overlay
            .over
            .mark(game.position().toward(grip), "cursor", palette::GOLD);
    }
}
