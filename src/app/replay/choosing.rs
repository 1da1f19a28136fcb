//! Choosing what to watch: a stored move string, another game of the file, or moves typed in.

use bevy::prelude::*;

use super::{Theatre, seek, watch_moves};
use crate::{
    app::{
        game::Session,
        library::{self, Purpose},
        speech::words,
        storage::Progress,
        ui::{self, Action, Paging, action, entry, frame, palette, text},
    },
    level::moves,
    rules::Dir,
};

pub(super) struct Take {
    name: String,
    pub moves: Vec<Dir>,
}

/// Every move string that is known for the open level, its own first.
pub(super) fn takes(world: &World) -> Vec<Take> {
    let session = world.resource::<Session>();
    let info = session.level().info();
    let own = Take { name: say!(world, "take-own"), moves: info.moves.clone() };
    let saves = info.saves.iter().enumerate().map(|(index, save)| {
        let name =
            if save.title.is_empty() { say!(world, "take-saved", number = index + 1) } else { save.title.clone() };
        Take { name, moves: [&save.moves[..], &save.redo].concat() }
    });
    let kept =
        world.resource::<Progress>().of(&session.key).into_iter().flat_map(|record| &record.solutions).map(|best| {
            let name = say!(world, if best.own { "take-your-best" } else { "take-best" }, score = best.score);
            Take { name, moves: moves::parse(&best.moves).unwrap_or_default() }
        });
    std::iter::once(own).chain(saves).chain(kept).filter(|take| !take.moves.is_empty()).collect()
}

#[derive(Resource)]
struct PickerPage(usize);

pub(super) fn pick(world: &mut World) {
    let of_this_level = takes(world).into_iter().map(|Take { name, moves }| {
        let name = format!("{name} · {}", say!(world, "count-moves", count = moves.len()));
        ("play", name, action(move |world| watch_moves(world, moves.clone())))
    });
    let bookmark = world.resource::<Session>().bookmark.clone().filter(|bookmark| bookmark.file.count() > 1);
    let other_levels = bookmark.iter().flat_map(|bookmark| bookmark.siblings()).map(|other| {
        ("file", other.title(world), action(move |world| library::begin(world, other.clone(), Purpose::WATCH)))
    });
    let choices: Vec<(&str, String, Action)> = of_this_level.chain(other_levels).collect();
    world.insert_resource(PickerPage(0));
    ui::open_dialog(world, move |world| {
        let paging = Paging { page: world.resource::<PickerPage>().0, per_page: 10, count: choices.len() };
        let line =
            |(sprite, name, run): (&str, String, Action)| entry(sprite, name, move |world| run(world)).first(true);
        frame(world, say!(world, "pick-title"), 520.0)
            .with(ui::column().gap(4.0).with_all(choices[paging.shown()].iter().cloned().map(line)))
            .maybe(choices.is_empty().then(|| text(say!(world, "no-moves")).colour(palette::SOFT)))
            .maybe(paging.turner(world, true, |world, page| world.insert_resource(PickerPage(page))))
    });
}

pub(in crate::app) fn type_moves(world: &mut World) {
    ui::prompt(world, "prompt-moves", String::new(), |world, typed| {
        let moves = moves::parse(typed).map_err(|problem| problem.cause.message(words(world)))?;
        watch_moves(world, moves);
        Ok(())
    });
}

pub(super) fn go_to_turn(world: &mut World) {
    let turn = world.resource::<Session>().game().turns();
    ui::prompt(world, "prompt-turn", turn.to_string(), |world, typed| {
        let end = world.resource::<Theatre>().marks.end;
        let turn = typed
            .parse()
            .ok()
            .filter(|&turn| turn <= end)
            .ok_or_else(|| say!(world, "turn-out-of-range", turns = end))?;
        seek(world, turn);
        Ok(())
    });
}
