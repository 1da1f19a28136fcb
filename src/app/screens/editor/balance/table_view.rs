//! The table of monsters on the Balance page, with what each kind costs on the best routes.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    critique::{Critique, find_slack},
    monster_table::{MonsterRow, MonsterTable, Scope, TableCell, type_in_cell},
    table_columns::Column,
};
use crate::{
    app::{
        screens::editor::{
            document::{Document, history::History},
            pack::{
                review::PackReview,
                shared::{Place, Uses},
            },
            solving::analysis::Analysis,
            widgets::{LARGE_ICON, NOTE_TEXT, tab_button},
        },
        ui::{
            Element, Interface, IntoHandler, Paging, Ui, blank_button, caption, column, field,
            monster_icon, palette, row, shortened, spacer, text,
        },
    },
    art::short_number,
    level::Monster,
    solver::balance::Slack,
};

const ROW_HEIGHT: f32 = 33.0;
/// For a row with the line that says how far a number can rise.
const TALL_ROW_HEIGHT: f32 = 45.0;
const FIELD_HEIGHT: f32 = 27.0;
const CONTROLS_HEIGHT: f32 = 30.0;
/// The height of all else on the page, but for the chart's bars.
const HEIGHT_WITHOUT_ROWS: f32 = 208.0;
const SCOPE_BUTTONS_WIDTH: f32 = 170.0;
const LEVELS_WIDTH: f32 = 48.0;
const COUNT_WIDTH: f32 = 48.0;
const NUMBER_WIDTH: f32 = 70.0;
const COST_WIDTH: f32 = 76.0;
const COLUMN_GAP: f32 = 5.0;
const MOST_LETTERS_OF_LEVELS: usize = 6;
const SLACK_TEXT: f32 = 11.0;

/// The HP that the fight in each place costs.
type Costs = HashMap<Place, u64>;

pub fn view(world: &World, chart_height: f32) -> Element {
    let table = world.resource::<MonsterTable>();
    let row_height = if shows_slack(world) {
        TALL_ROW_HEIGHT
    } else {
        ROW_HEIGHT
    };
    let room = world.resource::<Interface>().size.y - HEIGHT_WITHOUT_ROWS - chart_height;
    let paging = Paging {
        page: table.page,
        per_page: ((room / row_height) as usize).max(1),
        count: table.rows.len(),
    };
    let rules = world.resource::<Document>().draft().rules;
    let columns = Column::numbers_for(rules, table.rows.iter().map(|row| &row.monster));
    let costs = costs_on_routes(world, table.scope);
    let lines = paging
        .shown()
        .map(|index| line(world, index, &columns, &costs).height(row_height));
    column()
        .grow()
        .gap(4.0)
        .clip()
        .with(controls(world, paging))
        .with(headings(world, table.scope, &columns))
        .with(column().rigid().with_all(lines))
        .maybe(footnote(world, table))
}

fn shows_slack(world: &World) -> bool {
    let critique = world.resource::<Critique>();
    !critique.slack.is_empty() || critique.is_finding_slack()
}

fn controls(world: &World, paging: Paging) -> Element {
    let has_pack = world.resource::<Document>().pack().slots.len() > 1;
    let has_route = world.resource::<Analysis>().route().is_some();
    let turn_to = |In(page), mut table: ResMut<MonsterTable>| table.page = page;
    row()
        .height(CONTROLS_HEIGHT)
        .gap(8.0)
        .with(text(say!(world, "table-title")).bold().one_line().rigid())
        .maybe(has_pack.then(|| scope_buttons(world)))
        .with(spacer())
        .maybe(has_route.then(|| slack_button(world)))
        .maybe(paging.controls(world, false, turn_to))
}

fn scope_buttons(world: &World) -> Element {
    let shown = world.resource::<MonsterTable>().scope;
    let button = |scope: Scope, id: &str| {
        let choose = move |mut table: ResMut<MonsterTable>| table.scope = scope;
        tab_button(say!(world, id), scope == shown, choose)
    };
    row()
        .width(SCOPE_BUTTONS_WIDTH)
        .gap(3.0)
        .with(button(Scope::Level, "table-of-level"))
        .with(button(Scope::Pack, "table-of-pack"))
}

fn slack_button(world: &World) -> Element {
    let is_busy = world.resource::<Critique>().is_finding_slack();
    let id = if is_busy {
        "light-thinking"
    } else {
        "find-slack"
    };
    blank_button()
        .pad(8.0, 4.0)
        .with(text(say!(world, id)).small().one_line())
        .on_press(find_slack)
}

fn headings(world: &World, scope: Scope, columns: &[Column]) -> Element {
    let heading = |id: &str, width| caption(say!(world, id)).one_line().width(width);
    let numbers = columns
        .iter()
        .map(|column| heading(&format!("column-{}", column.name()), NUMBER_WIDTH));
    row()
        .gap(COLUMN_GAP)
        .rigid()
        .with(spacer())
        .maybe((scope == Scope::Pack).then(|| heading("column-levels", LEVELS_WIDTH)))
        .with(heading("column-count", COUNT_WIDTH))
        .with_all(numbers)
        .with(heading("column-cost", COST_WIDTH))
}

fn footnote(world: &World, table: &MonsterTable) -> Option<Element> {
    let note = if let Some(reason) = &table.refusal {
        text(reason).colour(palette::RED)
    } else if shows_slack(world) {
        text(say!(world, "slack-help")).colour(palette::FAINT)
    } else {
        return None;
    };
    Some(note.size(NOTE_TEXT).rigid())
}

/// What the fights cost on the best known route of each level in `scope`.
fn costs_on_routes(world: &World, scope: Scope) -> Costs {
    let history = &world.resource::<Document>().history;
    let mut costs = Costs::new();
    for (index, slot) in history.pack().slots.iter().enumerate() {
        let route = if index == history.index() {
            world.resource::<Analysis>().route()
        } else if scope == Scope::Pack {
            world.resource::<PackReview>().route_of(slot.id)
        } else {
            None
        };
        let Some(route) = route else { continue };
        for fight in &route.costs {
            let place = Place {
                slot_id: slot.id,
                cell: fight.cell,
            };
            costs.insert(place, fight.hp);
        }
    }
    costs
}

fn line(world: &World, index: usize, columns: &[Column], costs: &Costs) -> Element {
    let table = world.resource::<MonsterTable>();
    let history = &world.resource::<Document>().history;
    let MonsterRow { monster, uses } = &table.rows[index];
    let is_for_pack = table.scope == Scope::Pack;
    let places: Vec<Place> = uses
        .places()
        .filter(|place| is_for_pack || place.slot_id == history.slot_id())
        .collect();

    let input = |column| cell_field(world, TableCell { row: index, column }, monster);
    let numbers = columns.iter().map(|&number| {
        column()
            .width(NUMBER_WIDTH)
            .with(input(number))
            .maybe(slack_note(world, monster, number))
    });
    let levels = is_for_pack.then(|| plain_cell(level_numbers(history, uses), LEVELS_WIDTH));
    let count = text(format!("×{}", places.len()));
    row()
        .gap(COLUMN_GAP)
        .style(|node| node.align_items = AlignItems::Start)
        .with(beside_field(monster_icon(world, monster, LARGE_ICON)))
        .with(input(Column::Name).grow())
        .maybe(levels)
        .with(plain_cell(count, COUNT_WIDTH))
        .with_all(numbers)
        .with(plain_cell(cost_range(world, &places, costs), COST_WIDTH))
}

/// Lines `part` up with the fields of its row, even when the row is tall.
fn beside_field(part: Element) -> Element {
    row().height(FIELD_HEIGHT).with(part)
}

fn plain_cell(words: Element, width: f32) -> Element {
    beside_field(words.small().one_line()).width(width)
}

fn cell_field(world: &World, cell: TableCell, monster: &Monster) -> Element {
    let name = say!(world, format!("field-{}", cell.column.name()));
    let label = format!("{}: {name}", cell.row + 1);
    let on_typed = move |In(typed), mut ui: Ui| {
        ui.run(type_in_cell.into_handler().with((cell, typed)));
    };
    field(label, &cell.column.text_of(monster), on_typed)
}

/// The least and the most that a fight in one of these places costs.
fn cost_range(world: &World, places: &[Place], costs: &Costs) -> Element {
    let met = places.iter().filter_map(|place| costs.get(place).copied());
    match met.clone().min().zip(met.max()) {
        None if costs.is_empty() => text("–").colour(palette::FAINT),
        None => text(say!(world, "table-not-met")).colour(palette::FAINT),
        Some((least, most)) if least == most => text(short_number(least)),
        Some((least, most)) => text(format!("{}–{}", short_number(least), short_number(most))),
    }
}

fn level_numbers(history: &History, uses: &Uses) -> Element {
    let mut numbers = Vec::new();
    for (slot, number) in history.pack().slots.iter().zip(1_usize..) {
        if uses.is_in(slot.id) {
            numbers.push(number.to_string());
        }
    }
    text(shortened(numbers.join(", "), MOST_LETTERS_OF_LEVELS))
}

/// How far the number in this column can rise, once that has been found.
fn slack_note(world: &World, monster: &Monster, column: Column) -> Option<Element> {
    let Column::Stat(stat) = column else {
        return None;
    };
    let slack = world
        .resource::<Critique>()
        .slack
        .get(&(monster.clone(), stat))?;
    let words = match *slack {
        Slack::Unlimited => say!(world, "slack-any"),
        Slack::UpTo {
            value,
            is_proven: true,
        } => say!(world, "slack-up-to", value = value),
        Slack::UpTo { value, .. } => say!(world, "slack-at-least", value = value),
    };
    Some(
        text(words)
            .size(SLACK_TEXT)
            .one_line()
            .colour(palette::BLUE),
    )
}
