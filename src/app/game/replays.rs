//! Choosing what to watch: a stored move string, or another level of the file.

use bevy::prelude::*;

use super::session::Session;
use crate::{
    app::{
        assets::Locale,
        library::{Progress, whole_walks},
        state::{Line, Navigate, Purpose},
        ui::{
            Action, Element, IntoAction, Paging, Ui, button, chosen, column, entry, frame, palette,
            row, shortened, text,
        },
    },
    level::{
        Level, RulesKind,
        format::{ReverseBlock, reverse_blocks},
        moves,
    },
    rules::Dir,
    turn::Game,
};

pub struct KnownReplay {
    name: String,
    pub moves: Vec<Dir>,
    /// The player has made them without help.
    is_own: bool,
}

/// Every move string that is known for the open level, its own first.
pub fn known_replays(session: &Session, progress: &Progress, locale: &Locale) -> Vec<KnownReplay> {
    let info = session.real_level().info();
    let mut replays = Vec::new();
    for (save, number) in info.saves.iter().zip(1..) {
        let name = if save.title.is_empty() {
            say!(locale, "replay-saved", number = number)
        } else {
            save.title.clone()
        };
        replays.push(KnownReplay {
            name,
            moves: [&save.moves[..], &save.redo].concat(),
            is_own: false,
        });
    }
    // A collection's solution is also its level's own moves, and keeps its name.
    let own = match replays.iter().position(|replay| replay.moves == info.moves) {
        Some(index) => replays.remove(index),
        None => KnownReplay {
            name: say!(locale, "replay-own"),
            moves: info.moves.clone(),
            is_own: false,
        },
    };
    replays.insert(0, own);
    for best in progress
        .of(session.key())
        .iter()
        .flat_map(|record| &record.solutions)
    {
        let name = say!(
            locale,
            if best.own {
                "replay-your-best"
            } else {
                "replay-best"
            }
        );
        replays.push(KnownReplay {
            name,
            moves: moves::parse(&best.moves).unwrap_or_default(),
            is_own: best.own,
        });
    }
    replays.retain(|replay| !replay.moves.is_empty());
    replays
}

#[derive(Resource)]
struct ReplayPicker {
    solutions: Vec<Choice>,
    /// The file's levels, if it has several.
    levels: Vec<Choice>,
    shows_levels: bool,
    page: usize,
}

struct Choice {
    sprite: &'static str,
    name: String,
    note: String,
    watch: Action,
}

pub fn pick_replay(
    session: Res<Session>,
    progress: Res<Progress>,
    locale: Res<Locale>,
    mut ui: Ui,
) {
    let replays = known_replays(&session, &progress, &locale);
    let level = session.real_level();
    let mut solutions: Vec<Choice> = replays
        .into_iter()
        .map(|replay| solution(replay, level, &locale))
        .collect();
    let blocks = reverse_blocks(&level.info().notes);
    solutions.extend(
        blocks
            .into_iter()
            .map(|block| reverse_choice(block, level, &locale)),
    );
    let mut levels = Vec::new();
    if let Some(source) = session.source()
        && source.file.count() > 1
    {
        for level in source.siblings() {
            let note = (level.index + 1).to_string();
            levels.push(Choice {
                sprite: "file",
                name: level.title(&*locale),
                note,
                watch: level.opener(Purpose::WATCH),
            });
        }
    }
    let shows_levels = solutions.is_empty() && !levels.is_empty();
    ui.commands.insert_resource(ReplayPicker {
        solutions,
        levels,
        shows_levels,
        page: 0,
    });
    ui.open_dialog(view);
}

fn solution(replay: KnownReplay, level: &Level, locale: &Locale) -> Choice {
    let KnownReplay {
        name,
        moves,
        is_own,
    } = replay;
    let game = Game::replay(level, &moves);
    let note = match level.rules().kind() {
        RulesKind::Dungeon => say!(locale, "count-turns", count = game.turns()),
        RulesKind::Classic => {
            let turns = say!(locale, "count-turns", count = game.turns());
            format!(
                "{}, {turns}",
                say!(locale, "count-hp", count = game.score())
            )
        }
        RulesKind::Sokoban => {
            let moves = say!(locale, "count-moves", count = game.turns());
            let pushes = say!(locale, "count-pushes", count = game.pushes());
            format!("{moves}, {pushes}")
        }
    };
    let sprite = if game.winning_score().is_some() {
        "flag"
    } else {
        "play"
    };
    let watch = if is_own {
        Navigate::Replay {
            line: whole_walks(level, Vec::new(), &moves),
            is_playing: true,
        }
    } else {
        Navigate::WatchForeign(moves)
    };
    Choice {
        sprite,
        name: shortened(name, 36),
        note,
        watch: watch.into_action(),
    }
}

fn reverse_choice(block: ReverseBlock, level: &Level, locale: &Locale) -> Choice {
    let name = if block.name.is_empty() {
        say!(locale, "reverse-chip")
    } else {
        block.name
    };
    Choice {
        sprite: "undo",
        name: shortened(name, 36),
        note: say!(locale, "reverse-chip"),
        watch: watch_reverse(level, &block.moves),
    }
}

/// `text` is a reverse game that may not be the player's.
pub fn watch_reverse(level: &Level, text: &str) -> Action {
    match Line::read(level, text, true) {
        Some(line) => Navigate::Replay {
            line: line.at_start(),
            is_playing: true,
        }
        .into_action(),
        None => (|mut ui: Ui| ui.warn(say!(ui, "reverse-misfit"))).into_action(),
    }
}

fn view(world: &World) -> Element {
    let picker = world.resource::<ReplayPicker>();
    let choices = if picker.shows_levels {
        &picker.levels
    } else {
        &picker.solutions
    };
    let paging = Paging {
        page: picker.page,
        per_page: 9,
        count: choices.len(),
    };
    let mut list = column().gap(4.0);
    for choice in &choices[paging.shown()] {
        let note = text(&choice.note)
            .small()
            .one_line()
            .rigid()
            .colour(palette::SOFT);
        list = list.with(
            entry(choice.sprite, choice.name.clone(), choice.watch.clone())
                .with(note)
                .first(true),
        );
    }
    frame(world, say!(world, "pick-title"), 580.0)
        .maybe((!picker.levels.is_empty()).then(|| tabs(world, picker)))
        .with(list)
        .maybe(
            choices
                .is_empty()
                .then(|| text(say!(world, "no-moves")).colour(palette::SOFT)),
        )
        .maybe(
            paging.controls(world, true, |In(page), mut picker: ResMut<ReplayPicker>| {
                picker.page = page;
            }),
        )
}

fn tabs(world: &World, picker: &ReplayPicker) -> Element {
    let tab = |label: String, is_levels: bool| {
        let show = move |mut picker: ResMut<ReplayPicker>| {
            picker.shows_levels = is_levels;
            picker.page = 0;
        };
        chosen(button(label, show).grow(), is_levels == picker.shows_levels)
    };
    row()
        .gap(4.0)
        .with(tab(
            say!(world, "tab-solutions", count = picker.solutions.len()),
            false,
        ))
        .with(tab(
            say!(world, "tab-levels", count = picker.levels.len()),
            true,
        ))
}
