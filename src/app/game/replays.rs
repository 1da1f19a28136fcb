//! Choosing what to watch: a stored move string, or another level of the file.

use bevy::prelude::*;

use super::session::Session;
use crate::{
    app::{
        assets::Locale,
        library::{LevelRef, Progress},
        state::{Navigate, Purpose},
        ui::{Action, IntoAction, Paging, Ui, button, chosen, column, entry, frame, palette, row, shortened, text},
    },
    level::{Rules, moves},
    rules::Dir,
    turn::Game,
};

pub struct KnownReplay {
    name: String,
    pub moves: Vec<Dir>,
}

/// Every move string that is known for the open level, its own first.
pub fn known_replays(session: &Session, progress: &Progress, world: &Locale) -> Vec<KnownReplay> {
    let info = session.level().info();
    let saves = info.saves.iter().enumerate().map(|(index, save)| {
        let name =
            if save.title.is_empty() { say!(world, "replay-saved", number = index + 1) } else { save.title.clone() };
        KnownReplay { name, moves: [&save.moves[..], &save.redo].concat() }
    });
    let kept = progress.of(session.key()).into_iter().flat_map(|record| &record.solutions).map(|best| {
        let name = say!(world, if best.own { "replay-your-best" } else { "replay-best" });
        KnownReplay { name, moves: moves::parse(&best.moves).unwrap_or_default() }
    });
    let mut replays: Vec<KnownReplay> = saves.chain(kept).collect();
    // A collection's solution is also its level's own moves.
    let twin = replays[..info.saves.len()]
        .iter()
        .position(|replay| replay.moves == info.moves)
        .map(|twin| replays.remove(twin));
    replays
        .insert(0, twin.unwrap_or_else(|| KnownReplay { name: say!(world, "replay-own"), moves: info.moves.clone() }));
    replays.retain(|replay| !replay.moves.is_empty());
    replays
}

/// Which list is on show, and its page.
#[derive(Resource)]
struct Listing(usize, usize);

pub fn pick_replay(session: Res<Session>, progress: Res<Progress>, locale: Res<Locale>, mut ui: Ui) {
    let solution = |KnownReplay { name, moves }| {
        let game = Game::replay(session.level(), &moves);
        let length = match session.level().rules() {
            Rules::Dungeon => say!(locale, "count-turns", count = game.turns()),
            Rules::Sokoban => [("count-moves", game.turns()), ("count-pushes", game.pushes())]
                .map(|(id, count)| say!(locale, id, count = count))
                .join(", "),
        };
        let sprite = if game.winning_score().is_some() { "flag" } else { "play" };
        (sprite, shortened(name, 36), length, Navigate::Watch(moves).into_action())
    };
    let others = session.source().into_iter().filter(|source| source.file.count() > 1).flat_map(LevelRef::siblings);
    let others = others.map(|it| ("file", it.title(&*locale), (it.index + 1).to_string(), it.opener(Purpose::WATCH)));
    let lists: [Vec<_>; 2] =
        [known_replays(&session, &progress, &locale).into_iter().map(solution).collect(), others.collect()];
    ui.commands.insert_resource(Listing(usize::from(lists[0].is_empty() && !lists[1].is_empty()), 0));
    ui.open_dialog(move |world| {
        let &Listing(list, page) = world.resource();
        let tab = |(own, id): (usize, &str)| {
            let show = move |mut listing: ResMut<Listing>| *listing = Listing(own, 0);
            chosen(button(say!(world, id, count = lists[own].len()), show).grow(), own == list)
        };
        let tabs = row().gap(4.0).with_all(["tab-solutions", "tab-levels"].into_iter().enumerate().map(tab));
        let paging = Paging { page, per_page: 9, count: lists[list].len() };
        let line = |(sprite, name, note, watch): (&str, String, String, Action)| {
            entry(sprite, name, watch).with(text(note).small().one_line().rigid().colour(palette::SOFT)).first(true)
        };
        frame(world, say!(world, "pick-title"), 580.0)
            .maybe((!lists[1].is_empty()).then_some(tabs))
            .with(column().gap(4.0).with_all(lists[list][paging.shown()].iter().cloned().map(line)))
            .maybe(lists[list].is_empty().then(|| text(say!(world, "no-moves")).colour(palette::SOFT)))
            .maybe(paging.controls(world, true, |In(page), mut listing: ResMut<Listing>| listing.1 = page))
    });
}
