//! Stores the game as it is played, and takes it up again.

use bevy::prelude::*;

use crate::{
    app::{
        Screen,
        game::Session,
        input::{Command, key_name},
        screen,
        storage::{Attempt, Progress, Recent, Record, Solution, Store},
        ui,
    },
    level::moves,
    turn::{Game, Outcome},
};

/// Plays the open level, from where it was left if it was.
pub(in crate::app) fn resume(world: &mut World) {
    let record = world.resource::<Progress>().of(&world.resource::<Session>().key);
    let attempt = record.map(|record| record.attempt.clone()).unwrap_or_default();
    let moves = moves::parse(&attempt.moves).unwrap_or_default();
    let mut session = world.resource_mut::<Session>();
    session.helped = attempt.helped;
    session.jump(|timeline| timeline.load(moves, usize::MAX));
    let turn = session.game().turns();
    super::start(world);
    if turn > 0 {
        ui::tell(
            world,
            say!(world, "continued", turn = turn, key = key_name(world, Command::Restart).unwrap_or_default()),
        );
    }
}

pub(super) fn note_level(world: &mut World) {
    if let Some(bookmark) = world.resource::<Session>().bookmark.clone() {
        Recent::note_level(world, (*bookmark.place).clone(), bookmark.index);
    }
}

/// Keeps the wins that came with the open level's file.
pub(in crate::app) fn import_solutions(world: &mut World) {
    let session = world.resource::<Session>();
    if session.bookmark.as_ref().is_some_and(|bookmark| bookmark.path().is_some()) {
        let (level, mut game) = (session.level(), Game::new(session.level()));
        let strings = level.info().saves.iter().map(|save| &save.moves[..]).chain([level.moves()]);
        let wins = strings.filter_map(|string| {
            game.rewind(0);
            game.play_all(string);
            Some(Solution { score: game.winning_score()?, moves: moves::letters(&string[..game.turns()]), own: false })
        });
        let wins: Vec<Solution> = wins.collect();
        change_record(world, |record| wins.into_iter().for_each(|win| record.add(win)));
    }
}

pub(super) fn keep(world: &mut World, mut kept: Local<u64>) {
    let revision = world.resource::<Session>().revision;
    if std::mem::replace(&mut *kept, revision) != revision {
        keep_now(world);
    }
}

/// For leaving a game in the very frame of its last move.
pub(in crate::app) fn keep_now(world: &mut World) {
    let is_kept = |session: &&Session| session.bookmark.is_some() && screen(world) == Screen::Play;
    let Some(session) = world.get_resource::<Session>().filter(is_kept) else { return };
    let (timeline, helped) = (session.timeline(), session.helped);
    let mut moves = moves::letters(timeline.played());
    if timeline.game().outcome() == Outcome::Dead {
        moves.pop();
    }
    let score = timeline.game().winning_score();
    change_record(world, |record| match score {
        Some(score) => {
            record.add(Solution { moves, score, own: !helped });
            record.attempt = Attempt::default();
        }
        None => record.attempt = Attempt { helped: helped && !moves.is_empty(), moves },
    });
}

fn change_record(world: &mut World, change: impl FnOnce(&mut Record)) {
    world.resource_scope(|world, mut progress: Mut<Progress>| {
        progress.change(world.resource::<Store>(), &world.resource::<Session>().key, change);
    });
}
