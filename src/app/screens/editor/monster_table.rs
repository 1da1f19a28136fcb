//! The level's or the pack's kinds of monster, each with its numbers to edit and what it costs.

use std::collections::HashMap;

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};

use super::{
    analysis::Analysis,
    critique::{Critique, find_slack},
    document::Document,
    fields::tab_button,
    history::{History, UndoGroup},
    pack_review::PackReview,
    shared::Uses,
    tools::{Page, Panels},
};
use crate::{
    app::{
        assets::{Locale, OwnPictures},
        state::changed,
        ui::{
            Element, Interface, IntoHandler, Paging, blank_button, caption, column, field,
            monster_icon, palette, row, shortened, spacer, text,
        },
    },
    art::short_number,
    level::{Cause, Monster, Occupant, format::number, limits},
    rules::Cell,
    solver::balance::{Slack, Stat},
    words::HasWords,
};

const ROW: f32 = 33.0;
/// With the line that says how far a number can rise.
const TALL_ROW: f32 = 45.0;
/// The height of all else on the page, but for the chart's bars.
const AROUND: f32 = 208.0;
const NUMBER: f32 = 70.0;
const COUNT: f32 = 48.0;
const LEVELS: f32 = 48.0;
const COST: f32 = 76.0;

#[derive(Resource, Default)]
pub struct MonsterTable {
    is_for_pack: bool,
    page: usize,
    /// They stay as they are through the table's own edits. A half-typed value may make two kinds
    /// alike, which must not join them.
    rows: Vec<Row>,
    /// The history's revision and the scope that the rows are for.
    source: (u64, bool),
    /// The row and column that are being typed in, and the monster as it was before.
    typing: Option<(usize, Column, Monster)>,
    refusal: Option<String>,
}

struct Row {
    monster: Monster,
    uses: Uses,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    Stat(Stat),
    Exp,
    Gold,
}

impl Column {
    fn name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Stat(stat) => stat.name(),
            Self::Exp => "exp",
            Self::Gold => "gold",
        }
    }

    fn text_of(self, monster: &Monster) -> String {
        match self {
            Self::Name => monster.name.to_string(),
            Self::Stat(stat) => stat.of(monster.foe).to_string(),
            Self::Exp => monster.foe.exp.to_string(),
            Self::Gold => monster.foe.gold.to_string(),
        }
    }

    fn set(self, monster: &mut Monster, typed: &str) -> Result<(), Cause> {
        let [attack, defense, hp, exp] = limits::MONSTER_VALUES;
        let foe = &mut monster.foe;
        match self {
            Self::Name if typed.is_empty() => return Err(Cause::BadName),
            Self::Name => monster.name = typed.replace(char::is_control, " ").into(),
            Self::Stat(Stat::Attack) => foe.attack = number(typed, &attack)?,
            Self::Stat(Stat::Defense) => foe.defense = number(typed, &defense)?,
            Self::Stat(Stat::Hp) => foe.hp = number(typed, &hp)?,
            Self::Exp => foe.exp = number(typed, &exp)?,
            Self::Gold => foe.gold = number(typed, &limits::MONSTER_GOLD)?,
        }
        Ok(())
    }
}

/// The weakest first, and bosses last.
fn rows_of(history: &History, is_for_pack: bool) -> Vec<Row> {
    let pack = history.pack();
    let only = (!is_for_pack).then(|| pack.slots[history.index()].id);
    let mut rows: Vec<Row> = Uses::of_monsters(pack, only)
        .into_iter()
        .map(|(monster, uses)| Row { monster, uses })
        .collect();
    rows.sort_by_key(|Row { monster, uses }| {
        let foe = monster.foe;
        (
            foe.boss,
            foe.attack,
            foe.hp,
            monster.name.clone(),
            uses.first(),
        )
    });
    rows
}

pub fn follow_pack(
    table: ResMut<MonsterTable>,
    document: Res<Document>,
    panels: Res<Panels>,
    mut review: ResMut<PackReview>,
    mut pictures: ResMut<OwnPictures>,
    focus: Res<InputFocus>,
    fields: Query<(), With<EditableText>>,
) {
    if panels.page != Page::Balance {
        return;
    }
    let table = table.into_inner();
    let history = &document.history;
    if changed(&mut table.source, (history.revision, table.is_for_pack)) {
        table.rows = rows_of(history, table.is_for_pack);
        table.typing = None;
    }
    let paths = table.rows.iter().filter_map(|row| row.monster.picture());
    pictures.want_also(paths.cloned().collect());
    if focus.get().is_none_or(|focus| !fields.contains(focus)) {
        table.typing = None;
        table.refusal = None;
    }
    review.wanted.clear();
    if table.is_for_pack {
        review
            .wanted
            .extend(history.pack().slots.iter().map(|slot| slot.id));
    }
}

/// The first letters of what cannot be used may have been usable, but they are not what was meant.
fn edit(
    In((index, column, typed)): In<(usize, Column, String)>,
    table: ResMut<MonsterTable>,
    mut document: ResMut<Document>,
    locale: Res<Locale>,
) {
    let table = table.into_inner();
    let history = &mut document.history;
    let Some(row) = table
        .rows
        .get_mut(index)
        .filter(|_| table.source.0 == history.revision)
    else {
        return;
    };
    if table
        .typing
        .as_ref()
        .is_none_or(|(at, within, _)| (*at, *within) != (index, column))
    {
        table.typing = Some((index, column, row.monster.clone()));
        history.end_group();
    }
    if let Some((_, _, before)) = &table.typing {
        row.monster.clone_from(before);
    }
    let refused = column.set(&mut row.monster, typed.trim()).err();
    table.refusal = refused.map(|cause| cause.message(locale.words()));
    history.edit_pack(Some(UndoGroup::Named("table")), |pack, _| {
        row.uses
            .replace(pack, &Occupant::Monster(row.monster.clone()));
    });
    table.source.0 = history.revision;
}

fn columns(world: &World, table: &MonsterTable) -> Vec<Column> {
    let rules = world.resource::<Document>().draft().rules;
    let foes = || table.rows.iter().map(|row| row.monster.foe);
    let mut columns = Stat::ALL.map(Column::Stat).to_vec();
    if rules.has_levels() || foes().any(|foe| foe.exp > 0) {
        columns.push(Column::Exp);
    }
    if !rules.has_levels() || foes().any(|foe| foe.gold > 0) {
        columns.push(Column::Gold);
    }
    columns
}

pub fn view(world: &World, chart_height: f32) -> Element {
    let room = world.resource::<Interface>().size.y - AROUND - chart_height;
    let table = world.resource::<MonsterTable>();
    let critique = world.resource::<Critique>();
    let has_slack = !critique.slack.is_empty() || critique.is_finding_slack();
    let height = if has_slack { TALL_ROW } else { ROW };
    let paging = Paging {
        page: table.page,
        per_page: ((room / height) as usize).max(1),
        count: table.rows.len(),
    };
    let columns = columns(world, table);
    let label = |id: &str, width| caption(say!(world, id)).one_line().width(width);
    let head = row()
        .gap(5.0)
        .rigid()
        .with(spacer())
        .maybe(table.is_for_pack.then(|| label("column-levels", LEVELS)))
        .with(label("column-count", COUNT))
        .with_all(
            columns
                .iter()
                .map(|column| label(&format!("column-{}", column.name()), NUMBER)),
        )
        .with(label("column-cost", COST));
    let costs = costs_on_routes(world);
    let lines = paging
        .shown()
        .map(|index| line(world, index, &columns, &costs).height(height));
    let note = match &table.refusal {
        Some(why) => Some(text(why).colour(palette::RED)),
        None => has_slack.then(|| text(say!(world, "slack-help")).colour(palette::FAINT)),
    };
    column()
        .grow()
        .gap(4.0)
        .clip()
        .with(controls(world, table, paging))
        .with(head)
        .with(column().rigid().with_all(lines))
        .maybe(note.map(|note| note.size(12.0).rigid()))
}

fn controls(world: &World, table: &MonsterTable, paging: Paging) -> Element {
    let scopes = [("table-of-level", false), ("table-of-pack", true)].map(|(id, is_for_pack)| {
        let choose = move |mut table: ResMut<MonsterTable>| table.is_for_pack = is_for_pack;
        tab_button(say!(world, id), is_for_pack == table.is_for_pack, choose)
    });
    let has_pack = world.resource::<Document>().pack().slots.len() > 1;
    let slack = world.resource::<Analysis>().route().map(|_| {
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
    });
    let turn = |In(page), mut table: ResMut<MonsterTable>| table.page = page;
    row()
        .height(30.0)
        .gap(8.0)
        .with(text(say!(world, "table-title")).bold().one_line().rigid())
        .maybe(has_pack.then(|| row().width(170.0).gap(3.0).with_all(scopes)))
        .with(spacer())
        .maybe(slack)
        .maybe(paging.controls(world, false, turn))
}

/// What each fight on a best route costs, by the id of the level's slot and the monster's cell.
fn costs_on_routes(world: &World) -> HashMap<(u64, Cell), u64> {
    let history = &world.resource::<Document>().history;
    let is_for_pack = world.resource::<MonsterTable>().is_for_pack;
    let mut costs = HashMap::new();
    for (index, slot) in history.pack().slots.iter().enumerate() {
        let route = if index == history.index() {
            world.resource::<Analysis>().route()
        } else {
            let review = world.resource::<PackReview>().levels.get(&slot.id);
            review
                .filter(|_| is_for_pack)
                .and_then(|review| review.finding.as_ref()?.route())
        };
        for &(cell, cost) in route.iter().flat_map(|route| &route.costs) {
            costs.insert((slot.id, cell), cost);
        }
    }
    costs
}

fn line(
    world: &World,
    index: usize,
    columns: &[Column],
    costs: &HashMap<(u64, Cell), u64>,
) -> Element {
    let table = world.resource::<MonsterTable>();
    let Row { monster, uses } = &table.rows[index];
    let history = &world.resource::<Document>().history;
    let current = history.pack().slots[history.index()].id;
    let places: Vec<_> = uses
        .places()
        .filter(|(slot, _)| table.is_for_pack || *slot == current)
        .collect();
    let met = || places.iter().filter_map(|place| costs.get(place).copied());
    let cost = match met().min().zip(met().max()) {
        None if costs.is_empty() => text("–").colour(palette::FAINT),
        None => text(say!(world, "table-not-met")).colour(palette::FAINT),
        Some((least, most)) if least == most => text(short_number(least)),
        Some((least, most)) => text(format!("{}–{}", short_number(least), short_number(most))),
    };
    let cell = |column: Column| {
        let label = format!(
            "{}: {}",
            index + 1,
            say!(world, format!("field-{}", column.name()))
        );
        let typed = move |In(typed), mut commands: Commands| {
            let edit = edit.into_handler().with((index, column, typed));
            commands.queue(move |world: &mut World| edit.run(world, ()));
        };
        field(label, &column.text_of(monster), typed)
    };
    let numbers = columns.iter().map(|&kind| {
        column()
            .width(NUMBER)
            .with(cell(kind))
            .maybe(slack_of(world, monster, kind))
    });
    let beside_field = |part: Element| row().height(27.0).with(part);
    row()
        .gap(5.0)
        .style(|node| node.align_items = AlignItems::Start)
        .with(beside_field(monster_icon(world, monster, 2.0)))
        .with(cell(Column::Name).grow())
        .maybe(
            table
                .is_for_pack
                .then(|| beside_field(level_numbers(history, uses)).width(LEVELS)),
        )
        .with(beside_field(text(format!("×{}", places.len())).small().one_line()).width(COUNT))
        .with_all(numbers)
        .with(beside_field(cost.small().one_line()).width(COST))
}

fn level_numbers(history: &History, uses: &Uses) -> Element {
    let mut numbers = Vec::new();
    for (slot, number) in history.pack().slots.iter().zip(1_usize..) {
        if uses.is_in(slot.id) {
            numbers.push(number.to_string());
        }
    }
    text(shortened(numbers.join(", "), 6)).small().one_line()
}

fn slack_of(world: &World, monster: &Monster, column: Column) -> Option<Element> {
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
    Some(text(words).size(11.0).one_line().colour(palette::BLUE))
}
