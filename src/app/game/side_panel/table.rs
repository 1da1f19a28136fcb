//! The monster table: each kind that is left, what it costs now, and what would make it cheaper. Those on
//! the floor on show come first, and of those the boss.

use bevy::prelude::*;

use crate::{
    app::{
        game::{
            inspector::cards::{cost_colour, outcome_mark},
            planning::Planning,
            session::Session,
        },
        ui::{
            Element, PointerAction, PointerEvent, Shape, clipped, column, icon, monster_icon,
            palette, row, scroll_bar, shape, shortened, spacer, text,
        },
    },
    art::{SpriteId, short_number, trait_name, trait_text},
    level::Monster,
    rules::{Cell, Fight, Foe, Forecast, Hero},
    turn::Game,
};

pub const TABLE_ROW: f32 = 38.0;
const HEADER: f32 = 22.0;
const NARROW_HEADER: f32 = 14.0;
/// The letters that a name and its count have room for.
const WIDE_NAME: usize = 19;
const NARROW_NAME: usize = 17;
const PHONE_NAME: usize = 28;
/// Of the wide table's columns after the name.
const WIDTHS: [f32; 7] = [36.0, 36.0, 42.0, 36.0, 58.0, 70.0, 70.0];

/// A number in at most five letters. The card has it in full.
fn short(value: impl Into<u64>) -> String {
    short_number(value.into())
}

pub fn view(world: &World, room: f32) -> Element {
    let game = world.resource::<Session>().game();
    let planning = world.resource::<Planning>();
    let hero = planning
        .what_if(game, world.resource())
        .or(game.living_hero())
        .unwrap_or_default();
    let mut left: Vec<usize> = (0..planning.kinds.len())
        .filter(|&index| planning.kinds[index].count_left(game) > 0)
        .collect();
    let floor = game
        .level()
        .draft()
        .floor(world.resource::<Session>().shown_floor());
    let is_here = |&cell: &Cell| floor.contains(cell) && game.occupant(cell).is_some();
    left.sort_by_cached_key(|&index| {
        let kind = &planning.kinds[index];
        let is_here = kind.cells.iter().any(is_here);
        (!is_here, !(is_here && kind.monster.foe.boss))
    });
    let is_wide = planning.is_wide && shape(world) == Shape::Wide;
    let header_height = if is_wide { HEADER } else { NARROW_HEADER };
    let rows = ((room - header_height) / TABLE_ROW).max(1.0) as usize;
    let most_scroll = left.len().saturating_sub(rows) as isize;
    let first = planning.table_scroll.min(most_scroll) as usize;

    let mut lines = column().grow().with(if is_wide {
        header(world, &hero)
    } else {
        narrow_header(world, &hero)
    });
    for &index in left[first..].iter().take(rows) {
        let kind = &planning.kinds[index];
        let letters = match shape(world) {
            Shape::Wide if is_wide => WIDE_NAME,
            Shape::Wide => NARROW_NAME,
            Shape::Upright | Shape::Sideways => PHONE_NAME,
        };
        let name = name_of(world, &kind.monster, kind.count_left(game), letters);
        let name =
            row()
                .grow()
                .gap(4.0)
                .with(name)
                .maybe(present_cost(game, &hero, &kind.monster.foe));
        let face = row().gap(6.0).with(monster_icon(world, &kind.monster, 2.0));
        let line = if is_wide {
            face.with(name)
                .with(wide_figures(world, &hero, &kind.monster.foe))
        } else {
            face.with(narrow_figures(name, &hero, &kind.monster.foe))
        };
        let fill = if planning.kind == Some(index) {
            palette::RAISED
        } else {
            Color::NONE
        };
        let point = move |In(pointer): In<PointerEvent>, mut planning: ResMut<Planning>| {
            planning.kind = (pointer.action != PointerAction::Leave).then_some(index);
            if let PointerAction::Wheel(notches) = pointer.action {
                planning.table_scroll = (planning.table_scroll.min(most_scroll) - notches as isize)
                    .clamp(0, most_scroll);
            }
        };
        lines = lines.with(
            line.height(TABLE_ROW)
                .round(4.0)
                .fill(fill)
                .on_pointer(point),
        );
    }
    row()
        .grow()
        .stretch()
        .gap(2.0)
        .with(lines)
        .with(scroll_bar(first, rows, left.len()))
}

/// What the fight costs now, where the table shows another cost for what is pointed at.
fn present_cost(game: &Game, what_if: &Hero, foe: &Foe) -> Option<Element> {
    let now = Fight::new(&game.living_hero()?, foe);
    if now.cost() == Fight::new(what_if, foe).cost() {
        return None;
    }
    let cost = if now.can_hurt() {
        short(now.cost())
    } else {
        "∞".to_owned()
    };
    Some(
        figure(format!("{cost} →"), 12.0)
            .colour(palette::BLUE)
            .rigid(),
    )
}

fn header(world: &World, hero: &Hero) -> Element {
    let columns = [
        ("weapon", "attack"),
        ("armor", "defense"),
        ("heart", "field-hp"),
        if hero.is_classic {
            ("gold", "gold")
        } else {
            ("star", "field-exp")
        },
    ];
    let title = |id: &str| {
        text(say!(world, id))
            .size(11.0)
            .one_line()
            .colour(palette::FAINT)
    };
    let values = columns.map(|(sprite, id)| row().tip(say!(world, id)).with(icon(sprite, 1.0)));
    let next = [("weapon", "table-attack"), ("armor", "table-defense")].map(|(sprite, id)| {
        row()
            .gap(2.0)
            .tip(say!(world, id))
            .with(icon(sprite, 1.0))
            .with(title("table-next"))
    });
    let cells = values
        .into_iter()
        .chain([row().with(title("table-cost"))])
        .chain(next);
    row().height(HEADER).with(spacer()).with_all(
        cells
            .zip(WIDTHS)
            .map(|(cell, width)| cell.width(width).centre()),
    )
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

fn reward(hero: &Hero, foe: &Foe) -> u32 {
    if hero.is_classic { foe.gold } else { foe.exp }
}

fn figure(words: String, size: f32) -> Element {
    text(words).size(size).one_line().colour(palette::SOFT)
}

/// One cell for each of [`WIDTHS`].
fn wide_figures(world: &World, hero: &Hero, foe: &Foe) -> Element {
    let mut cells = Vec::new();
    for value in [foe.attack, foe.defense, foe.hp, reward(hero, foe)] {
        cells.push(figure(short(value), 13.0));
    }
    cells.push(cost(hero, foe));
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
