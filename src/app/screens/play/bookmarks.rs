//! Bookmarks: naming a position, going back to it, and comparing two.

use bevy::prelude::*;

use super::{
    help::{Help, confirm_help},
    reverse::switch_to,
    walking::Walker,
};
use crate::{
    app::{
        game::{Planning, Session},
        library::{AttemptWriter, Bookmark, CurrentAttempt},
        state::Line,
        ui::{
            Element, IntoHandler, Paging, Shape, Ui, button, chosen, close_dialog, closing, column,
            entry, field, frame, inset, palette, primary, row, shape, shortened, spacer, text,
            tool,
        },
    },
    level::{Tally, moves},
    rules::Colour,
    turn::Game,
};

const MOST_BOOKMARKS: usize = 40;
/// In narrow letters.
const LONGEST_NAME: usize = 26;
const ROWS_ON_A_PAGE: usize = 7;

#[derive(Resource)]
struct BookmarkDialog {
    typed_name: String,
    /// The present one, and then the bookmarks.
    positions: Vec<Snapshot>,
    /// Indices of `positions`, for the columns A and B.
    compared: [usize; 2],
    page: usize,
}

struct Snapshot {
    name: String,
    /// None for the present position.
    bookmark: Option<Bookmark>,
    figures: Vec<Figure>,
}

struct Figure {
    /// The Fluent id of its label.
    label: &'static str,
    value: usize,
}

fn figures_of(game: &Game, has_ward_or_gold: bool) -> Vec<Figure> {
    let figure = |label, value| Figure { label, value };
    let Some(hero) = game.hero() else {
        // Sokoban has no hero.
        let pushes = if game.level().is_reversed() {
            "compare-pulls"
        } else {
            "compare-pushes"
        };
        return vec![
            figure(pushes, game.pushes()),
            figure("compare-moves", game.moves_made()),
            figure("compare-loose", game.loose_crates()),
        ];
    };
    let mut figures = vec![
        figure("compare-turn", game.turns()),
        figure("field-hp", hero.hp as usize),
        figure("attack", hero.attack() as usize),
        figure("defense", hero.defense() as usize),
    ];
    if game.level().rules().has_levels() {
        figures.push(figure("tab-hero-level", hero.level as usize));
        figures.push(figure("field-exp", hero.exp as usize));
        figures.push(figure("compare-worn", hero.worn.iter().count()));
    }
    if has_ward_or_gold {
        figures.push(figure("ward", hero.ward as usize));
        figures.push(figure("gold", hero.gold as usize));
    }
    if game.level().is_tower() {
        let keys: u32 = Colour::ALL
            .into_iter()
            .map(|colour| hero.keys_of(colour))
            .sum();
        figures.push(figure("compare-keys", keys as usize));
    }
    figures.push(figure("compare-monsters", game.monsters().count()));
    figures
}

pub fn open_bookmarks(mut walker: Walker, mut ui: Ui) {
    walker.end_walk();
    // Queued, and so done before the view is first asked for.
    ui.run(|mut attempt: AttemptWriter| attempt.refresh());
    ui.run(list_positions);
    ui.open_dialog(view);
}

fn list_positions(
    session: Res<Session>,
    planning: Res<Planning>,
    attempt: Res<CurrentAttempt>,
    mut ui: Ui,
) {
    let mut positions = vec![Snapshot {
        name: say!(ui, "bookmark-now"),
        bookmark: None,
        figures: figures_of(session.game(), planning.has_ward_or_gold),
    }];
    for bookmark in attempt.bookmarks() {
        let level = session.real_level();
        let line = Line::read(level, &bookmark.moves, bookmark.helped).unwrap_or_default();
        let reversed = line.jump.and_then(|jump| level.reversed(jump));
        let game = Game::replay(reversed.as_ref().unwrap_or(level), &line.moves[..line.turn]);
        let name = if bookmark.is_other_game() {
            say!(ui, "bookmark-other", count = game.moves_made())
        } else {
            bookmark.name.clone()
        };
        positions.push(Snapshot {
            name,
            bookmark: Some(bookmark.clone()),
            figures: figures_of(&game, planning.has_ward_or_gold),
        });
    }
    let newest = positions.len() - 1;
    ui.commands.insert_resource(BookmarkDialog {
        typed_name: String::new(),
        positions,
        compared: [newest, 0],
        page: newest / ROWS_ON_A_PAGE,
    });
}

fn add(dialog: Res<BookmarkDialog>, session: Res<Session>, mut attempt: AttemptWriter, mut ui: Ui) {
    if attempt.bookmarks().len() >= MOST_BOOKMARKS {
        ui.refuse(say!(ui, "bookmarks-full", most = MOST_BOOKMARKS));
        return;
    }
    let name = match dialog.typed_name.trim() {
        "" if session.is_reversed() => {
            say!(ui, "bookmark-reverse", count = session.game().pushes())
        }
        "" => {
            let Tally { turns, hp, .. } = session.game().tally();
            say!(
                ui,
                "bookmark-unnamed",
                turn = turns,
                hp = hp,
                unit = session.level().objective().name()
            )
        }
        typed => typed.to_owned(),
    };
    let line = session.line().played();
    let moves = line
        .as_snapshot(session.real_level())
        .unwrap_or_else(|| moves::letters(&line.moves));
    attempt.add_bookmark(Bookmark {
        name,
        moves,
        helped: session.is_helped(),
    });
    ui.run(list_positions);
}

fn remove(In(bookmark): In<Bookmark>, mut attempt: AttemptWriter, mut ui: Ui) {
    attempt.remove_bookmark(&bookmark);
    ui.run(list_positions);
}

fn go_to(In(bookmark): In<Bookmark>, session: Res<Session>, mut ui: Ui) {
    let Some(line) = Line::read(session.real_level(), &bookmark.moves, bookmark.helped) else {
        ui.refuse(say!(ui, "bookmark-damaged"));
        return;
    };
    let load = switch_to.into_handler().with(line);
    if bookmark.helped {
        ui.run(confirm_help.into_handler().with(Help {
            label: "go-to-bookmark",
            action: load,
        }));
    } else {
        ui.run(load);
    }
}

fn view(world: &World) -> Element {
    let dialog = world.resource::<BookmarkDialog>();
    let paging = Paging {
        page: dialog.page,
        per_page: ROWS_ON_A_PAGE,
        count: dialog.positions.len(),
    };
    let name = field(
        say!(world, "field-name"),
        &dialog.typed_name,
        |In(typed), mut dialog: ResMut<BookmarkDialog>| {
            dialog.typed_name = typed;
        },
    );
    let new = row()
        .gap(6.0)
        .with(
            text(say!(world, "field-name"))
                .small()
                .colour(palette::SOFT),
        )
        .with(name.grow().first(true).on_press(add))
        .with(primary(say!(world, "bookmark-add"), add));
    let pager = paging.controls(
        world,
        true,
        |In(page), mut dialog: ResMut<BookmarkDialog>| dialog.page = page,
    );
    let rows = paging
        .shown()
        .map(|place| position_row(world, dialog, place));
    let list = column().gap(4.0).with(new).with_all(rows).maybe(pager);
    let body = if shape(world) == Shape::Upright {
        column().with(list)
    } else {
        row().stretch().with(list.grow())
    };
    let body = body.gap(14.0).with(comparison(world, dialog));
    frame(world, say!(world, "do-bookmarks"), 780.0).with(body)
}

/// Place 0 is the present position, and the bookmarks follow it.
fn position_row(world: &World, dialog: &BookmarkDialog, place: usize) -> Element {
    let name = shortened(dialog.positions[place].name.clone(), LONGEST_NAME);
    let bookmark = &dialog.positions[place].bookmark;
    let go = match bookmark.clone() {
        Some(bookmark) => entry(
            "bookmark",
            name,
            closing(go_to.into_handler().with(bookmark)),
        ),
        None => entry("play", name, close_dialog),
    };
    let mut line = row().gap(3.0).with(go.grow());
    for (side, letter) in ["A", "B"].into_iter().enumerate() {
        let compare = move |mut dialog: ResMut<BookmarkDialog>| dialog.compared[side] = place;
        let pick = button(letter.to_owned(), compare)
            .width(30.0)
            .height(30.0)
            .pad(0.0, 0.0);
        line = line.with(chosen(pick, dialog.compared[side] == place).tip(say!(world, "compare")));
    }
    line.with(match bookmark.clone() {
        Some(bookmark) => tool(
            "trash",
            say!(world, "do-delete"),
            remove.into_handler().with(bookmark),
        )
        .deletes(),
        None => row().width(30.0),
    })
}

fn comparison(world: &World, dialog: &BookmarkDialog) -> Element {
    let [one, other] = dialog.compared.map(|place| &dialog.positions[place]);
    let cell = |words: String| {
        row()
            .width(94.0)
            .centre()
            .with(text(words).small().bold().centred().grow())
    };
    let names = [one, other].map(|position| cell(shortened(position.name.clone(), LONGEST_NAME)));
    let mut table = inset()
        .width(330.0)
        .with(row().least_height(24.0).with(spacer()).with_all(names));
    for (left, right) in one.figures.iter().zip(&other.figures) {
        let fill = if left.value == right.value {
            Color::NONE
        } else {
            palette::RAISED
        };
        let label = text(say!(world, left.label))
            .small()
            .colour(palette::SOFT)
            .grow();
        let values = [left, right].map(|figure| cell(figure.value.to_string()).fill(fill));
        table = table.with(row().height(24.0).with(label).with_all(values));
    }
    table
}
