//! The monster table: each kind that is left, what it costs now, and what would make it cheaper.

use bevy::prelude::*;

use super::{cards::cost_colour, planning::Planning, session::Session};
use crate::{
    app::ui::{
        Element, PointerAction, PointerEvent, clipped, column, icon, monster_icon, palette, row, scroll_bar, shortened,
        spacer, text,
    },
    level::Monster,
    rules::{Cell, Forecast, Hero},
};

pub const TABLE_ROW: f32 = 38.0;
/// Of the wide table's columns after the name.
const WIDTHS: [f32; 7] = [36.0, 36.0, 42.0, 36.0, 58.0, 70.0, 70.0];

/// A number in at most five letters. The card has it in full.
fn short(value: impl Into<u64>) -> String {
    match value.into() {
        value @ ..100_000 => value.to_string(),
        value @ ..10_000_000 => format!("{}k", value / 1000),
        value @ ..10_000_000_000 => format!("{}M", value / 1_000_000),
        value => format!("{}G", value / 1_000_000_000),
    }
}

pub fn view(world: &World, room: f32) -> Element {
    let session = world.resource::<Session>();
    let planning = world.resource::<Planning>();
    let game = session.game();
    let count = |cells: &[Cell]| cells.iter().filter(|&&cell| game.occupant(cell).is_some()).count();
    let left: Vec<usize> = (0..planning.kinds.len()).filter(|&kind| count(&planning.kinds[kind].1) > 0).collect();
    let rows = ((room - if planning.is_wide { 22.0 } else { 0.0 }) / TABLE_ROW).max(1.0) as usize;
    let last_first = left.len().saturating_sub(rows) as isize;
    let hero = planning.what_if(game, world.resource()).or(game.living_hero()).unwrap_or_default();
    let line = |&kind: &usize| {
        let (monster, cells) = &planning.kinds[kind];
        let point = move |In(pointer): In<PointerEvent>, mut planning: ResMut<Planning>| {
            planning.kind = (pointer.action != PointerAction::Leave).then_some(kind);
            if let PointerAction::Wheel(notches) = pointer.action {
                planning.scrolled[0] = (planning.scrolled[0].min(last_first) - notches as isize).clamp(0, last_first);
            }
        };
        let line = line(world, &hero, monster, count(cells), planning.is_wide).height(TABLE_ROW).round(4.0);
        line.fill(if planning.kind == Some(kind) { palette::RAISED } else { Color::NONE }).on_pointer(point)
    };
    let first = planning.scrolled[0].min(last_first) as usize;
    let lines = column()
        .grow()
        .maybe(planning.is_wide.then(|| header(world)))
        .with_all(left[first..].iter().take(rows).map(line));
    row().grow().stretch().gap(2.0).with(lines).with(scroll_bar(first, rows, left.len()))
}

fn header(world: &World) -> Element {
    let columns = [("weapon", "attack"), ("armor", "defense"), ("heart", "field-hp"), ("star", "field-exp")];
    let title = |id: &str| text(say!(world, id)).size(11.0).one_line().colour(palette::FAINT);
    let values = columns.map(|(sprite, id)| row().tip(say!(world, id)).with(icon(sprite, 1.0)));
    let next = [("weapon", "table-attack"), ("armor", "table-defense")]
        .map(|(sprite, id)| row().gap(2.0).tip(say!(world, id)).with(icon(sprite, 1.0)).with(title("table-next")));
    let cells = values.into_iter().chain([row().with(title("table-cost"))]).chain(next);
    row().height(22.0).with(spacer()).with_all(cells.zip(WIDTHS).map(|(cell, width)| cell.width(width).centre()))
}

fn line(world: &World, hero: &Hero, monster: &Monster, count: usize, is_wide: bool) -> Element {
    let foe = &monster.foe;
    let forecast = Forecast::new(hero, &monster.foe);
    let figure = |words: String| text(words).size(if is_wide { 13.0 } else { 11.0 }).one_line().colour(palette::SOFT);
    let name = world.resource::<Session>().name_of(world, monster);
    let name = if count > 1 { format!("{} ×{count}", shortened(name, 11)) } else { shortened(name, 15) };
    let name = clipped(text(name).small().bold());
    let mark = if forecast.fight.won() { (forecast.levels_up && !foe.boss).then_some("star") } else { Some("skull") };
    let cost = text(short(forecast.fight.cost())).size(14.0).bold().one_line().colour(cost_colour(&forecast.fight));
    let cost = row().gap(2.0).rigid().with_all(mark.map(|mark| icon(mark, 1.0))).with(cost);
    let next = [("weapon", Forecast::breakpoint(hero, foe)), ("armor", Forecast::defense_breakpoint(hero, foe))];
    let values = [foe.attack, foe.defense, foe.hp, foe.exp].map(short);
    let face = row().gap(6.0).with(monster_icon(world, monster, 2.0));
    if is_wide {
        let next = next.map(|(_, next)| {
            figure(next.map_or("–".to_owned(), |(at, cost)| format!("{} → {}", short(at), short(cost))))
        });
        let cells = values.map(figure).into_iter().chain([cost]).chain(next);
        let cells = cells
            .zip(WIDTHS)
            .map(|(cell, width)| row().rigid().centre().style(|node| node.min_width = px(width)).with(cell));
        return face.with(name).with(row().rigid().with_all(cells));
    }
    let next = next
        .into_iter()
        .filter_map(|(sprite, next)| Some(row().rigid().with(icon(sprite, 1.0)).with(figure(short(next?.0)))));
    let [attack, defense, hp, exp] = values;
    let values = clipped(figure(format!("{attack} / {defense} / {hp}  +{exp}")));
    // Icons round up to whole pixels, which at some scales would push a monster's two lines apart.
    let half = || row().height(16.0).gap(3.0);
    face.with(column().grow().with(half().with(name).with(cost)).with(half().with(values).with_all(next)))
}
