//! Choosing what to watch: a stored move string, or another game of the file.

use bevy::prelude::*;

use crate::{
    app::{
        assets::Locale,
        game::Session,
        library::{LevelRef, Progress},
        state::{Navigate, Purpose},
        ui::{Action, IntoAction, Paging, Ui, column, entry, frame, palette, text},
    },
    level::moves,
    rules::Dir,
};

pub struct Take {
    name: String,
    pub moves: Vec<Dir>,
}

/// Every move string that is known for the open level, its own first.
pub fn takes_of(session: &Session, progress: &Progress, world: &Locale) -> Vec<Take> {
    let info = session.level().info();
    let own = Take { name: say!(world, "take-own"), moves: info.moves.clone() };
    let saves = info.saves.iter().enumerate().map(|(index, save)| {
        let name =
            if save.title.is_empty() { say!(world, "take-saved", number = index + 1) } else { save.title.clone() };
        Take { name, moves: [&save.moves[..], &save.redo].concat() }
    });
    let kept = progress.of(&session.key).into_iter().flat_map(|record| &record.solutions).map(|best| {
        let name = say!(world, if best.own { "take-your-best" } else { "take-best" }, score = best.score);
        Take { name, moves: moves::parse(&best.moves).unwrap_or_default() }
    });
    std::iter::once(own).chain(saves).chain(kept).filter(|take| !take.moves.is_empty()).collect()
}

#[derive(Resource)]
struct PickerPage(usize);

pub fn pick(session: Res<Session>, progress: Res<Progress>, locale: Res<Locale>, mut ui: Ui) {
    let of_this_level = takes_of(&session, &progress, &locale).into_iter().map(|Take { name, moves }| {
        (
            "play",
            format!("{name} · {}", say!(locale, "count-moves", count = moves.len())),
            Navigate::Watch(moves).into_action(),
        )
    });
    let others = session.source.iter().filter(|source| source.file.count() > 1).flat_map(LevelRef::siblings);
    let others = others.map(|other| ("file", other.title(&*locale), other.opener(Purpose::WATCH)));
    let choices: Vec<(&str, String, Action)> = of_this_level.chain(others).collect();
    ui.commands.insert_resource(PickerPage(0));
    ui.open_dialog(move |world| {
        let paging = Paging { page: world.resource::<PickerPage>().0, per_page: 10, count: choices.len() };
        let line = |(sprite, name, watch): (&str, String, Action)| entry(sprite, name, watch).first(true);
        frame(world, say!(world, "pick-title"), 520.0)
            .with(column().gap(4.0).with_all(choices[paging.shown()].iter().cloned().map(line)))
            .maybe(choices.is_empty().then(|| text(say!(world, "no-moves")).colour(palette::SOFT)))
            .maybe(paging.controls(world, true, |In(page), mut shown: ResMut<PickerPage>| shown.0 = page))
    });
}
