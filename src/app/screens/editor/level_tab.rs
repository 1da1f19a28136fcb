//! The level's own words, its theme and its size.

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    document::Document,
    history::UndoGroup,
    paints::ground,
    resizing::resize,
    tools::{Editor, Panels},
};
use crate::{
    app::{
        library::Recent,
        platform::Persistent,
        ui::{
            Element, IntoHandler, blank_button, caption, chosen, column, field, palette, row, text,
            tool,
        },
    },
    art::theme_of,
    level::{Draft, Info, Spot, Theme},
    rules::{Dir, Terrain},
    words::sentence_id,
};

const SIDES: [(Dir, &str); 4] = [
    (Dir::Left, "side-left"),
    (Dir::Right, "side-right"),
    (Dir::Up, "side-top"),
    (Dir::Down, "side-bottom"),
];

pub fn view(world: &World) -> Element {
    let draft = world.resource::<Document>().draft();
    let floor = draft.floor(world.resource::<Panels>().floor);
    let themes = Theme::ALL.map(|theme| {
        let pick = move |mut editor: Editor| editor.edit(|draft| draft.info.theme = Some(theme));
        theme_button(world, theme, theme == theme_of(draft)).on_press(pick)
    });
    let rules = say!(world, sentence_id("rules", draft.rules));
    let size = say!(world, "size-of", cols = floor.cols, rows = floor.rows);
    let sides = row()
        .wrap()
        .rigid()
        .gap(4.0)
        .style(|node| node.column_gap = px(10));
    column()
        .gap(6.0)
        .with(info_field(
            world,
            "field-title",
            &draft.info.title,
            |info| &mut info.title,
        ))
        .with(info_field(
            world,
            "field-author",
            &draft.info.author,
            |info| &mut info.author,
        ))
        .with(info_field(world, "field-hint", &draft.info.hint, |info| {
            &mut info.hint
        }))
        .with(caption(say!(world, "theme")))
        .with(row().gap(3.0).rigid().with_all(themes))
        .with(caption(format!("{rules} · {size}")))
        .with(sides.with_all(SIDES.map(|(side, id)| side_buttons(world, side, id))))
        .with(stored_route(world, draft))
}

fn info_field(
    world: &World,
    id: &'static str,
    value: &str,
    part: fn(&mut Info) -> &mut String,
) -> Element {
    let typed = move |In(typed): In<String>,
                      mut document: ResMut<Document>,
                      mut recent: Persistent<Recent>| {
        if id == "field-author" {
            let author = typed.trim().to_owned();
            recent.change(move |recent| recent.author.clone_from(&author));
        }
        document.history.edit(Some(UndoGroup::Named(id)), |draft| {
            *part(&mut draft.info) = typed;
        });
    };
    let lines = if id == "field-hint" { 4 } else { 1 };
    column()
        .gap(2.0)
        .rigid()
        .with(caption(say!(world, id)))
        .with(field(say!(world, id), value, typed).lines(lines))
}

pub fn theme_button(world: &World, theme: Theme, is_chosen: bool) -> Element {
    let swatch = ground(world, theme, Terrain::Wall, 24.0);
    let button = blank_button()
        .width(33.0)
        .height(33.0)
        .pad(0.0, 0.0)
        .centre()
        .with(swatch);
    chosen(button, is_chosen).tip(say!(world, sentence_id("theme", theme)))
}

fn side_buttons(world: &World, side: Dir, id: &str) -> Element {
    let step = |sprite, tip, outward| {
        tool(
            sprite,
            say!(world, tip),
            resize.into_handler().with((side, outward)),
        )
        .width(26.0)
        .height(26.0)
    };
    let name = text(say!(world, id))
        .small()
        .one_line()
        .colour(palette::SOFT)
        .grow();
    row()
        .width(103.0)
        .gap(2.0)
        .with(name)
        .with(step("minus", "shrink", -1))
        .with(step("plus", "widen", 1))
}

fn stored_route(world: &World, draft: &Draft) -> Element {
    let is_par_broken = world
        .resource::<Analysis>()
        .problems
        .iter()
        .any(|problem| problem.spot == Spot::Par);
    let words = match draft.info.par {
        Some(_) if is_par_broken => say!(world, "stored-broken"),
        Some(par) => say!(
            world,
            "stored-route",
            count = draft.info.moves.len(),
            par = par
        ),
        None => say!(world, "stored-moves", count = draft.info.moves.len()),
    };
    let has_route = !draft.info.moves.is_empty() || draft.info.par.is_some();
    let forget = has_route.then(|| tool("cross", say!(world, "forget-route"), forget_route));
    row()
        .height(34.0)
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
