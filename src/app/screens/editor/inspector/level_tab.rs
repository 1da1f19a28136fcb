//! The level's own words, its theme, its size and its stored route.

use bevy::prelude::*;

use crate::{
    app::{
        library::Recent,
        platform::Persistent,
        screens::editor::{
            canvas::resizing::{Resize, resize_floor},
            document::{Document, history::UndoGroup},
            solving::analysis::Analysis,
            state::{Editor, panels::Panels},
            widgets::{captioned, square_button, tile_swatch},
        },
        ui::{Element, IntoHandler, caption, chosen, column, field, palette, row, text, tool},
    },
    art::theme_of,
    level::{Draft, Info, Spot, Theme},
    rules::{Dir, Terrain},
    words::sentence_id,
};

const HINT_LINES: u8 = 4;
const THEME_BUTTON: f32 = 33.0;
const THEME_SWATCH: f32 = 24.0;
/// Room for a side's name and its two buttons.
const SIDE_WIDTH: f32 = 103.0;
const SIDE_BUTTON: f32 = 26.0;
const ROUTE_HEIGHT: f32 = 34.0;

/// A text of the level that has a field.
#[derive(Clone, Copy, PartialEq)]
enum LevelText {
    Title,
    Author,
    Hint,
}

impl LevelText {
    const ALL: [Self; 3] = [Self::Title, Self::Author, Self::Hint];

    fn label_id(self) -> &'static str {
        match self {
            Self::Title => "field-title",
            Self::Author => "field-author",
            Self::Hint => "field-hint",
        }
    }

    fn of(self, info: &Info) -> &str {
        match self {
            Self::Title => &info.title,
            Self::Author => &info.author,
            Self::Hint => &info.hint,
        }
    }

    fn set(self, info: &mut Info, typed: String) {
        match self {
            Self::Title => info.title = typed,
            Self::Author => info.author = typed,
            Self::Hint => info.hint = typed,
        }
    }
}

pub fn view(world: &World) -> Element {
    let draft = world.resource::<Document>().draft();
    column()
        .gap(6.0)
        .with_all(LevelText::ALL.map(|which| text_field(world, which, &draft.info)))
        .with(caption(say!(world, "theme")))
        .with(theme_buttons(world, draft))
        .with(rules_and_size(world, draft))
        .with(sides(world))
        .with(stored_route(world, draft))
}

fn text_field(world: &World, which: LevelText, info: &Info) -> Element {
    let id = which.label_id();
    let on_typed = move |In(typed): In<String>,
                         mut document: ResMut<Document>,
                         mut recent: Persistent<Recent>| {
        // The next new level starts with this author.
        if which == LevelText::Author {
            let author = typed.trim().to_owned();
            recent.change(move |recent| recent.author.clone_from(&author));
        }
        document.history.edit(Some(UndoGroup::Named(id)), |draft| {
            which.set(&mut draft.info, typed);
        });
    };
    let lines = if which == LevelText::Hint {
        HINT_LINES
    } else {
        1
    };
    let input = field(say!(world, id), which.of(info), on_typed);
    captioned(world, id, input.lines(lines))
}

fn theme_buttons(world: &World, draft: &Draft) -> Element {
    let buttons = Theme::ALL.map(|theme| {
        let pick = move |mut editor: Editor| editor.edit(|draft| draft.info.theme = Some(theme));
        theme_button(world, theme, theme == theme_of(draft)).on_press(pick)
    });
    row().gap(3.0).rigid().with_all(buttons)
}

pub fn theme_button(world: &World, theme: Theme, is_chosen: bool) -> Element {
    let swatch = tile_swatch(world, theme, Terrain::Wall, THEME_SWATCH);
    let button = square_button(THEME_BUTTON).with(swatch);
    chosen(button, is_chosen).tip(say!(world, sentence_id("theme", theme)))
}

fn rules_and_size(world: &World, draft: &Draft) -> Element {
    let floor = draft.floor(world.resource::<Panels>().floor);
    let rules = say!(world, sentence_id("rules", draft.rules));
    let size = say!(world, "size-of", cols = floor.cols, rows = floor.rows);
    caption(format!("{rules} · {size}"))
}

fn sides(world: &World) -> Element {
    row()
        .wrap()
        .rigid()
        .gap(4.0)
        .style(|node| node.column_gap = px(10))
        .with(side_buttons(world, Dir::Left, "side-left"))
        .with(side_buttons(world, Dir::Right, "side-right"))
        .with(side_buttons(world, Dir::Up, "side-top"))
        .with(side_buttons(world, Dir::Down, "side-bottom"))
}

fn side_buttons(world: &World, side: Dir, id: &str) -> Element {
    let step = |sprite, tip, change| {
        let resize = resize_floor.into_handler().with((side, change));
        tool(sprite, say!(world, tip), resize)
            .width(SIDE_BUTTON)
            .height(SIDE_BUTTON)
    };
    let name = text(say!(world, id)).small().one_line();
    row()
        .width(SIDE_WIDTH)
        .gap(2.0)
        .with(name.colour(palette::SOFT).grow())
        .with(step("minus", "shrink", Resize::Shrink))
        .with(step("plus", "widen", Resize::Widen))
}

fn stored_route(world: &World, draft: &Draft) -> Element {
    let problems = &world.resource::<Analysis>().problems;
    let is_par_broken = problems.iter().any(|problem| problem.spot == Spot::Par);
    let count = draft.info.moves.len();
    let words = match draft.info.par {
        Some(_) if is_par_broken => say!(world, "stored-broken"),
        Some(par) => say!(world, "stored-route", count = count, par = par),
        None => say!(world, "stored-moves", count = count),
    };
    let has_route = count > 0 || draft.info.par.is_some();
    let forget = has_route.then(|| tool("cross", say!(world, "forget-route"), forget_route));
    row()
        .height(ROUTE_HEIGHT)
        .gap(6.0)
        .with(text(words).small().colour(palette::SOFT).grow())
        .maybe(forget)
}

fn forget_route(mut editor: Editor) {
    editor.edit(|draft| {
        draft.info.moves.clear();
        draft.info.par = None;
    });
}
