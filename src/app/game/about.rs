//! Where a level stands in its collection, and what its file says of it.

use bevy::prelude::*;

use super::session::Session;
use crate::app::{
    library::{Campaign, EndlessRun},
    settings::Command,
    ui::{Offer, Paging, Ui, column, frame, palette, shortened, text},
};

/// The collection, "n of N" and the author, as far as it has them.
pub fn location_line(world: &World) -> String {
    let session = world.resource::<Session>();
    let run = world.resource::<EndlessRun>();
    let Some(source) = session.source() else {
        return session.level().info().author.clone();
    };
    let (collection, index, count) = match world.resource::<Campaign>().place_of(source) {
        Some((chapter, index)) => (
            Some(say!(world, format!("chapter-{}", chapter.folder))),
            index,
            chapter.levels.len(),
        ),
        None => (source.collection(world), source.index, source.file.count()),
    };
    let place = collection.map(|name| {
        say!(
            world,
            "level-of",
            collection = shortened(name, 36),
            number = index + 1,
            count = count
        )
    });
    let streak = run
        .includes(session.key())
        .then(|| say!(world, "streak", streak = run.streak, best = run.best_streak));
    let author = [&session.level().info().author, &source.about().author]
        .into_iter()
        .find(|author| !author.is_empty());
    let author = author.map(|author| say!(world, "by-author", author = &**author));
    [place, streak, author]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

fn notes(session: &Session) -> impl Iterator<Item = &String> {
    let of_file = session
        .source()
        .into_iter()
        .map(|source| &source.about().notes);
    [&session.real_level().info().notes]
        .into_iter()
        .chain(of_file)
        .filter(|notes| !notes.trim().is_empty())
}

pub fn notes_offer(session: &Session) -> Option<Offer> {
    notes(session)
        .next()
        .map(|_| Offer::new(Command::Notes, open_notes))
}

#[derive(Resource)]
struct NotesPage(usize);

fn open_notes(session: Res<Session>, mut ui: Ui) {
    let mut lines = Vec::new();
    for line in notes(&session).flat_map(|notes| notes.trim().lines().chain([""])) {
        lines.extend(wrapped(line));
    }
    lines.pop();
    ui.commands.insert_resource(NotesPage(0));
    ui.open_dialog(move |world| {
        let paging = Paging {
            page: world.resource::<NotesPage>().0,
            per_page: 16,
            count: lines.len(),
        };
        let shown = lines[paging.shown()]
            .iter()
            .map(|line| text(line).size(14.0).colour(palette::SOFT));
        frame(
            world,
            shortened(world.resource::<Session>().title(world), 50),
            700.0,
        )
        .with(text(location_line(world)).small().colour(palette::FAINT))
        .with(column().clip().with_all(shown))
        .maybe(
            paging.controls(world, true, |In(page), mut shown: ResMut<NotesPage>| {
                shown.0 = page;
            }),
        )
    });
}

/// Cuts at spaces into lines that fit, so that a page holds a known number of them.
fn wrapped(text: &str) -> Vec<String> {
    const WIDTH: usize = 84;
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split(' ') {
        if !line.is_empty() && line.len() + word.len() > WIDTH {
            lines.push(std::mem::take(&mut line));
        }
        line += word;
        line.push(' ');
    }
    lines.push(line);
    lines
}
