//! The monster table: each kind that is left, what it costs now, and what would make it cheaper. Those on
//! the floor on show come first, apart from those of the other floors.

use bevy::prelude::*;

use super::sorting::{Column, TableOrder, reward, sort_by};
use crate::{
    app::{
        game::{
            inspector::cards::{cost_colour, outcome_mark},
            planning::Planning,
            session::Session,
            what_if,
        },
        settings::Command,
        ui::{
            Element, PointerAction, PointerEvent, Shape, blank_button, chosen, clipped, column,
            icon, is_touched, key_name, monster_icon, offer_for, palette, row, scroll_bar, shape,
            shortened, text,
        },
    },
    art::{SpriteId, short_number, trait_name, trait_text},
    level::Monster,
    rules::{Fight, Foe, Forecast, Hero},
    turn::Game,
};

const TABLE_ROW: f32 = 38.0;
const HEADER: f32 = 22.0;
const NARROW_HEADER: f32 = 14.0;
/// The line between this floor's monsters and the others.
const DIVISION: f32 = 16.0;
/// The letters that a name and its count have room for.
const WIDE_NAME: usize = 19;
const NARROW_NAME: usize = 17;
const PHONE_NAME: usize = 28;
/// What is left between such a name and its cost.
const SPARE_LETTERS: usize = 3;
/// Of the wide table's columns after the name.
const WIDTHS: [f32; 7] = [36.0, 36.0, 42.0, 36.0, 58.0, 70.0, 70.0];

/// A number in at most five letters. The card has it in full.
fn short(value: impl Into<u64>) -> String {
    short_number(value.into())
}

/// The monsters of one kind that are left, either on the floor on show or on the others.
#[derive(Clone, Copy)]
struct Row {
    /// An index into the planning's kinds.
    kind: usize,
    count: usize,
    is_here: bool,
}

/// The weakest first.
fn unsorted_rows(world: &World) -> Vec<Row> {
    let session = world.resource::<Session>();
    let floor = session.level().draft().floor(session.shown_floor());
    let mut rows = Vec::new();
    for (index, kind) in world.resource::<Planning>().kinds.iter().enumerate() {
        let left = kind.cells_left(session.game());
        let here = left.filter(|&cell| floor.contains(cell)).count();
        let elsewhere = kind.count_left(session.game()) - here;
        for (count, is_here) in [(here, true), (elsewhere, false)] {
            if count > 0 {
                rows.push(Row {
                    kind: index,
                    count,
                    is_here,
                });
            }
        }
    }
    rows
}

pub fn row_count(world: &World) -> usize {
    unsorted_rows(world).len()
}

fn sorted_rows(world: &World) -> Vec<Row> {
    let planning = world.resource::<Planning>();
    let order = world.resource::<TableOrder>();
    // What is only pointed at does not count, or the rows would jump about as the pointer passes.
    let hero = planning.hero(world.resource::<Session>().game());
    let hero = hero.unwrap_or_default();
    let mut rows = unsorted_rows(world);
    rows.sort_by_cached_key(|row| {
        let monster = &planning.kinds[row.kind].monster;
        let is_boss_here = row.is_here && monster.foe.boss;
        (
            !row.is_here,
            order.rank(world, &hero, monster),
            !is_boss_here,
        )
    });
    rows
}

fn is_wide(world: &World) -> bool {
    world.resource::<Planning>().is_wide && shape(world) == Shape::Wide
}

pub fn view(world: &World, room: f32) -> Element {
    let game = world.resource::<Session>().game();
    let planning = world.resource::<Planning>();
    let hero = planning.what_if(game, world.resource()).unwrap_or_default();
    let rows = sorted_rows(world);
    let first_elsewhere = rows.partition_point(|row| row.is_here);
    let (header, header_height) = if is_wide(world) {
        (header(world), HEADER)
    } else {
        (narrow_header(world, &hero), NARROW_HEADER)
    };
    let steppers = what_if::controls::view(world, room);
    let mut room = room - bar_height(world) - what_if::controls::height(world);
    let has_bar = room >= 0.0;
    // A small phone has room for a row or for the header.
    let has_header = room >= header_height + TABLE_ROW;
    if has_header {
        room -= header_height;
    }
    let fitting_from = |first| rows_fitting(room, first, first_elsewhere);
    let shows_last = |&first: &usize| first + fitting_from(first) >= rows.len();
    let most_scroll = (0..rows.len()).find(shows_last).unwrap_or(0) as isize;
    let first = planning.table_scroll.min(most_scroll) as usize;
    let fitting = fitting_from(first);

    let mut lines = column().grow().maybe(has_header.then_some(header));
    for (place, &shown) in rows.iter().enumerate().skip(first).take(fitting) {
        let is_after_division = place == first_elsewhere && place > first;
        lines = lines
            .maybe(is_after_division.then(|| division(world)))
            .with(line(world, &hero, shown, most_scroll));
    }
    let body = row()
        .grow()
        .stretch()
        .clip()
        .gap(2.0)
        .style(|node| node.min_height = px(0))
        .with(lines)
        .with(scroll_bar(first, fitting, rows.len()));
    column()
        .grow()
        .maybe(has_bar.then(|| bar(world, rows.get(first))))
        .with(body)
        .maybe(steppers)
}

/// How many rows there is room for, from the `first` on. The division takes room only while it is
/// among them.
fn rows_fitting(room: f32, first: usize, first_elsewhere: usize) -> usize {
    let fitting_in = |room: f32| (room / TABLE_ROW) as usize;
    if (first + 1..first + fitting_in(room)).contains(&first_elsewhere) {
        fitting_in(room - DIVISION).max(first_elsewhere - first)
    } else {
        fitting_in(room)
    }
}

fn line(world: &World, hero: &Hero, shown: Row, most_scroll: isize) -> Element {
    let planning = world.resource::<Planning>();
    let monster = &planning.kinds[shown.kind].monster;
    let present = present_cost(world.resource::<Session>().game(), hero, &monster.foe);
    let face = row().gap(6.0).with(monster_icon(world, monster, 2.0));
    let line = if is_wide(world) {
        face.with(name_of(world, monster, shown.count, WIDE_NAME))
            .with(wide_figures(world, hero, &monster.foe, present))
    } else {
        let letters = narrow_name_room(world, &monster.foe, present.as_deref());
        let name = row()
            .grow()
            .gap(4.0)
            .with(name_of(world, monster, shown.count, letters))
            .maybe(present.map(|words| present_figure(words, 12.0)));
        face.with(narrow_figures(name, hero, &monster.foe))
    };
    let fill = if planning.kind == Some(shown.kind) {
        palette::RAISED
    } else {
        Color::NONE
    };
    let point = move |In(pointer): In<PointerEvent>, mut planning: ResMut<Planning>| {
        planning.kind = (pointer.action != PointerAction::Leave).then_some(shown.kind);
        if let PointerAction::Wheel(notches) = pointer.action {
            planning.table_scroll =
                (planning.table_scroll.min(most_scroll) - notches as isize).clamp(0, most_scroll);
        }
    };
    line.height(TABLE_ROW)
        .round(4.0)
        .fill(fill)
        .on_pointer(point)
}

fn floors_label(world: &World, is_here: bool) -> Element {
    let words = if is_here {
        say!(world, "table-this-floor")
    } else {
        say!(world, "table-other-floors")
    };
    text(words)
        .size(11.0)
        .bold()
        .one_line()
        .colour(palette::GOLD)
}

fn division(world: &World) -> Element {
    row()
        .height(DIVISION)
        .gap(6.0)
        .with(floors_label(world, false))
        .with(row().height(1.0).grow().fill(palette::EDGE))
}

fn bar_height(world: &World) -> f32 {
    if is_touched(world) { 28.0 } else { 22.0 }
}

/// Says where the monsters of the `top` row are, and has the table's buttons.
fn bar(world: &World, top: Option<&Row>) -> Element {
    let has_floors = world.resource::<Session>().level().draft().floor_count() > 1;
    let top = top.filter(|_| has_floors);
    let label = row()
        .grow()
        .maybe(top.map(|row| floors_label(world, row.is_here)));
    let order = *world.resource::<TableOrder>();
    let sorted_by = if order.column == Column::Usual {
        say!(world, "sort")
    } else {
        order.column.name(world)
    };
    let sort = bar_button(world, Command::SortTable, sorted_by)
        .width(94.0)
        .maybe(order.arrow(order.column));
    let what_if = bar_button(world, Command::WhatIf, say!(world, "do-what-if")).width(58.0);
    let is_imagined = world.resource::<Planning>().imagined.is_some();
    row()
        .height(bar_height(world))
        .gap(3.0)
        .with(label)
        .with(sort)
        .with(chosen(what_if, is_imagined))
}

/// It is greyed out while the command is not on offer.
fn bar_button(world: &World, command: Command, words: String) -> Element {
    let words = text(words).size(11.0).one_line();
    let button = blank_button()
        .height(bar_height(world) - 2.0)
        .pad(0.0, 0.0)
        .gap(3.0)
        .centre();
    let Some(offer) = offer_for(world, command) else {
        return button.with(words.colour(palette::EDGE));
    };
    let mut tip = say!(world, offer.label);
    if let Some(key) = key_name(world, command) {
        tip += &format!("  ({key})");
    }
    button.with(words).tip(tip).on_press(offer.action.clone())
}

/// What the fight costs now, where the table shows another cost for an imagined hero or for what is
/// pointed at.
fn present_cost(game: &Game, what_if: &Hero, foe: &Foe) -> Option<String> {
    let now = Fight::new(&game.living_hero()?, foe);
    if now.cost() == Fight::new(what_if, foe).cost() {
        return None;
    }
    let cost = if now.can_hurt() {
        short(now.cost())
    } else {
        "∞".to_owned()
    };
    Some(format!("{cost} →"))
}

fn present_figure(words: String, size: f32) -> Element {
    figure(words, size).colour(palette::BLUE).rigid()
}

/// In letters. A `present` cost shares the line with the name and its traits.
fn narrow_name_room(world: &World, foe: &Foe, present: Option<&str>) -> usize {
    let letters = match shape(world) {
        Shape::Wide => NARROW_NAME,
        Shape::Upright | Shape::Sideways => PHONE_NAME,
    };
    let Some(present) = present else {
        return letters;
    };
    let taken = present.chars().count() + 2 * foe.traits.iter().count();
    letters.min((letters + SPARE_LETTERS).saturating_sub(taken))
}

/// Each title sorts by its column.
fn header(world: &World) -> Element {
    let order = *world.resource::<TableOrder>();
    let words = |id: &str| {
        text(say!(world, id))
            .size(11.0)
            .one_line()
            .colour(palette::SOFT)
    };
    let title = |column: Column, parts: Vec<Element>| {
        let title = row()
            .height(HEADER - 2.0)
            .gap(1.0)
            .round(4.0)
            .with_all(parts)
            .maybe(order.arrow(column))
            .on_press(sort_by(column));
        if order.column == column {
            title.fill(palette::DARK_BLUE)
        } else {
            title
        }
    };
    let sprite = |column: Column| icon(column.sprite(world), 1.0);
    let mut titles = Vec::new();
    for column in [Column::Attack, Column::Defense, Column::Hp, Column::Reward] {
        titles.push(title(column, vec![sprite(column)]).tip(column.name(world)));
    }
    titles.push(title(Column::Cost, vec![words("table-cost")]));
    for (column, tip) in [
        (Column::NextAttack, "table-attack"),
        (Column::NextDefense, "table-defense"),
    ] {
        let parts = vec![sprite(column), words("table-next")];
        titles.push(title(column, parts).tip(say!(world, tip)));
    }
    let name = title(Column::Name, vec![words("field-name")]);
    let mut header = row().height(HEADER).with(name.grow().pad(38.0, 0.0));
    for (title, width) in titles.into_iter().zip(WIDTHS) {
        header = header.with(title.width(width).centre());
    }
    header
}

fn narrow_header(world: &World, hero: &Hero) -> Element {
    let title = |id: &str| {
        text(say!(world, id))
            .size(10.0)
            .one_line()
            .colour(palette::FAINT)
    };
    let values = if hero.is_classic {
        "table-values.gold"
    } else {
        "table-values.exp"
    };
    row()
        .height(NARROW_HEADER)
        .with(clipped(title(values)))
        .with(title("table-cost-and-next").rigid())
}

fn name_of(world: &World, monster: &Monster, count: usize, letters: usize) -> Element {
    let name = world.resource::<Session>().name_of(world, monster);
    let count = if count > 1 {
        format!(" ×{count}")
    } else {
        String::new()
    };
    let name = shortened(name, letters.saturating_sub(count.chars().count())) + &count;
    let traits = monster.foe.traits.iter().map(|kind| {
        let tip = format!("{}: {}", trait_name(world, kind), trait_text(world, kind));
        row()
            .rigid()
            .tip(tip)
            .with(icon(SpriteId::of_trait(kind), 1.0))
    });
    let name = text(name).small().bold().one_line().rigid();
    row().grow().gap(2.0).clip().with_all(traits).with(name)
}

fn cost(hero: &Hero, foe: &Foe) -> Element {
    let forecast = Forecast::new(hero, foe);
    let mark = outcome_mark(&forecast, foe).map(|mark| icon(mark, 1.0));
    if !forecast.fight.can_hurt() {
        return row().rigid().with_all(mark);
    }
    let cost = text(short(forecast.fight.cost()))
        .size(14.0)
        .bold()
        .one_line()
        .colour(cost_colour(&forecast.fight));
    row().gap(2.0).rigid().with_all(mark).with(cost)
}

fn figure(words: String, size: f32) -> Element {
    text(words).size(size).one_line().colour(palette::SOFT)
}

/// One cell for each of [`WIDTHS`].
fn wide_figures(world: &World, hero: &Hero, foe: &Foe, present: Option<String>) -> Element {
    let mut cells = Vec::new();
    for value in [foe.attack, foe.defense, foe.hp, reward(hero, foe)] {
        cells.push(figure(short(value), 13.0));
    }
    let present = present.map(|words| present_figure(words, 10.0));
    cells.push(column().centre().maybe(present).with(cost(hero, foe)));
    for breakpoint in [
        Forecast::breakpoint(hero, foe),
        Forecast::defense_breakpoint(hero, foe),
    ] {
        let words = breakpoint.map_or("–".to_owned(), |(at, cost)| {
            say!(world, "table-cost-at", cost = short(cost), at = short(at))
        });
        cells.push(figure(words, 13.0));
    }
    let mut line = row().rigid();
    for (cell, width) in cells.into_iter().zip(WIDTHS) {
        line = line.with(
            row()
                .rigid()
                .centre()
                .style(|node| node.min_width = px(width))
                .with(cell),
        );
    }
    line
}

/// The name and the cost, and under them the monster's values and the hero's next breakpoints.
fn narrow_figures(name: Element, hero: &Hero, foe: &Foe) -> Element {
    // Icons round up to whole pixels, which at some scales would push a monster's two lines apart.
    let half = || row().height(16.0).gap(3.0);
    let [attack, defense, hp, reward] =
        [foe.attack, foe.defense, foe.hp, reward(hero, foe)].map(short);
    let mut lower = half().with(clipped(figure(
        format!("{attack} / {defense} / {hp}  +{reward}"),
        11.0,
    )));
    for (sprite, breakpoint) in [
        ("weapon", Forecast::breakpoint(hero, foe)),
        ("armor", Forecast::defense_breakpoint(hero, foe)),
    ] {
        if let Some((at, _)) = breakpoint {
            lower = lower.with(
                row()
                    .rigid()
                    .with(icon(sprite, 1.0))
                    .with(figure(short(at), 11.0)),
            );
        }
    }
    column()
        .grow()
        .with(half().with(name).with(cost(hero, foe)))
        .with(lower)
}
