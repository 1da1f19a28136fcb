//! Bookmarks: naming a position, going back to it, and comparing two.

use bevy::prelude::*;

use super::walking::Walker;
use crate::{
    app::{
        game::{Line, Session},
        library::Bookmark,
        ui::{
            Element, Paging, Ui, button, chosen, closing, column, entry, field, frame, inset, palette, primary, row,
            shortened, spacer, text, tool,
        },
    },
    level::moves,
    rules::Colour,
    turn::Game,
};

const MOST: usize = 40;

/// The dialog's state. The first position is the present one, and the bookmarks follow.
#[derive(Resource)]
struct Shelf {
    name: String,
    /// The figures of each position, by the ids of their names.
    figures: Vec<Vec<(&'static str, usize)>>,
    compared: [usize; 2],
    page: usize,
}

fn figures_of(game: &Game) -> Vec<(&'static str, usize)> {
    let Some(hero) = game.hero() else {
        return vec![
            ("compare-pushes", game.pushes()),
            ("compare-moves", game.turns()),
            ("compare-loose", game.loose_crates()),
        ];
    };
    let keys = Colour::ALL.into_iter().map(|colour| hero.keys_of(colour)).sum();
    let own =
        [("tab-hero-level", hero.level), ("field-hp", hero.hp), ("attack", hero.attack()), ("defense", hero.defense())];
    let own = own.into_iter().chain([("field-exp", hero.exp), ("compare-worn", hero.worn.iter().count() as u32)]);
    let own =
        own.chain(game.level().is_tower().then_some(("compare-keys", keys))).map(|(id, value)| (id, value as usize));
    [("compare-turn", game.turns())]
        .into_iter()
        .chain(own)
        .chain([("compare-monsters", game.monsters().count())])
        .collect()
}

fn restock(session: Res<Session>, mut commands: Commands) {
    let marked =
        session.bookmarks.iter().map(|it| Game::replay(session.level(), &moves::parse(&it.moves).unwrap_or_default()));
    let figures = [figures_of(session.game())].into_iter().chain(marked.map(|game| figures_of(&game))).collect();
    commands.insert_resource(Shelf {
        name: String::new(),
        figures,
        compared: [session.bookmarks.len(), 0],
        page: usize::MAX,
    });
}

pub fn open_bookmarks(mut walker: Walker, mut ui: Ui) {
    walker.cut_short();
    ui.run(restock);
    ui.open_dialog(view);
}

/// Has the game stored, and the dialog follow.
fn change(session: &mut Session, ui: &mut Ui, change: impl FnOnce(&mut Vec<Bookmark>)) {
    change(&mut session.bookmarks);
    session.jump(|_| {});
    ui.run(restock);
}

fn add(shelf: Res<Shelf>, mut session: ResMut<Session>, mut ui: Ui) {
    if session.bookmarks.len() >= MOST {
        return ui.refuse(say!(ui, "bookmarks-full", most = MOST));
    }
    let typed = Some(shelf.name.trim().to_owned()).filter(|name| !name.is_empty());
    let name = typed.unwrap_or_else(|| say!(ui, "bookmark-unnamed", turn = session.game().turns()));
    let new = Bookmark { name, moves: moves::letters(session.timeline().played()), helped: session.helped };
    change(&mut session, &mut ui, |bookmarks| bookmarks.push(new));
}

fn view(world: &World) -> Element {
    let (shelf, bookmarks) = (world.resource::<Shelf>(), &world.resource::<Session>().bookmarks);
    let name_of = |at: usize| at.checked_sub(1).map_or(say!(world, "bookmark-now"), |at| bookmarks[at].name.clone());
    let paging = Paging { page: shelf.page, per_page: 7, count: shelf.figures.len().min(bookmarks.len() + 1) };
    let line = |at: usize| {
        let side = |(side, letter): (usize, &str)| {
            let pick = button(letter.to_owned(), move |mut shelf: ResMut<Shelf>| shelf.compared[side] = at);
            chosen(pick.width(30.0).height(30.0).pad(0.0, 0.0), shelf.compared[side] == at).tip(say!(world, "compare"))
        };
        let back = move |mut session: ResMut<Session>| {
            if let Some(Bookmark { moves, helped, .. }) = session.bookmarks.get(at.wrapping_sub(1)).cloned() {
                session.load(Line { moves: moves::parse(&moves).unwrap_or_default(), turn: usize::MAX, helped });
            }
        };
        let remove = move |mut session: ResMut<Session>, mut ui: Ui| {
            change(&mut session, &mut ui, |all| drop(all.remove(at - 1)))
        };
        (row().gap(3.0))
            .with(entry(if at == 0 { "play" } else { "bookmark" }, shortened(name_of(at), 26), closing(back)).grow())
            .with_all(["A", "B"].into_iter().enumerate().map(side))
            .with(if at == 0 { row().width(30.0) } else { tool("trash", say!(world, "do-delete"), remove) })
    };
    let name = field(say!(world, "field-name"), &shelf.name, |In(typed), mut shelf: ResMut<Shelf>| shelf.name = typed);
    let new =
        row().gap(6.0).with(name.grow().first(true).on_press(add)).with(primary(say!(world, "bookmark-add"), add));
    let list = (column().grow().gap(4.0).with(new)).with_all(paging.shown().map(line)).maybe(paging.controls(
        world,
        true,
        |In(page), mut shelf: ResMut<Shelf>| shelf.page = page,
    ));

    let [one, other] = shelf.compared.map(|at| at.min(paging.count - 1));
    let cell = |words: String| row().width(84.0).centre().clip().with(text(words).small().bold().one_line());
    let figure = |(&(id, one), &(_, other)): (&(&str, usize), &(&str, usize))| {
        let cells = [one, other]
            .map(|value| cell(value.to_string()).fill(if one == other { Color::NONE } else { palette::RAISED }));
        row().height(24.0).with(text(say!(world, id)).small().colour(palette::SOFT).grow()).with_all(cells)
    };
    let head = row().height(24.0).with(spacer()).with_all([one, other].map(|at| cell(shortened(name_of(at), 10))));
    let comparison =
        inset().width(310.0).with(head).with_all(shelf.figures[one].iter().zip(&shelf.figures[other]).map(figure));
    frame(world, say!(world, "do-bookmarks"), 780.0).with(row().gap(14.0).stretch().with(list).with(comparison))
}
