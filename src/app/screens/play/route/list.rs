//! The rows of the route, and which of them are in view.

use bevy::prelude::*;

use super::{
    columns::{Figure, Ledger},
    state::{Editing, Route, Row},
    words::{decision_icon, decision_name, hindrance_words, outcome_sprite},
};
use crate::{
    app::{
        game::{Session, list_room},
        state::changed,
        ui::{Element, clipped, column, icon, is_touched, palette, row, shortened, text},
    },
    art::number_in,
    rules::Hero,
    solver::{BlockedStep, Decision, Deed},
    turn::Outcome,
};

const TEXT_SIZE: f32 = 12.0;
/// Of a narrow letter, on the generous side.
const LETTER_WIDTH: f32 = 7.2;
const MOST_DIGITS: usize = 5;
const ICON_WIDTH: f32 = 20.0;
const CHANGE_WIDTH: f32 = 42.0;
const FREE_ICON: f32 = 0.75;
const MOST_FREE_ICONS: usize = 3;
const FREE_WIDTH: f32 = 52.0;
/// Where a name would be left with less, the row does without the change of HP and the free things.
const LEAST_NAME_WIDTH: f32 = 100.0;

#[derive(Resource, Default)]
pub struct Scroll {
    pub first: usize,
    /// How many rows there is room for.
    pub rows: usize,
    /// A row that is kept in view, until the player scrolls.
    pub reveal: Option<usize>,
    revision: u64,
}

impl Scroll {
    pub fn by(&mut self, rows: isize) {
        self.first = self.first.saturating_add_signed(rows);
        self.reveal = None;
    }

    /// A finger moves the list by a row for each notch, so that the rows stay under it.
    pub fn by_wheel(&mut self, notches: f32, is_touched: bool) {
        const ROWS_IN_A_NOTCH: isize = 3;
        self.by(-notches as isize * if is_touched { 1 } else { ROWS_IN_A_NOTCH });
    }
}

pub fn row_height(world: &World) -> f32 {
    if is_touched(world) { 30.0 } else { 21.0 }
}

pub fn rows_that_fit(world: &World) -> usize {
    (list_room(world) / row_height(world)).max(1.0) as usize
}

pub fn keep_in_view(
    In(rows): In<usize>,
    route: Res<Route>,
    session: Res<Session>,
    editing: Option<Res<Editing>>,
    mut scroll: ResMut<Scroll>,
) {
    scroll.rows = rows;
    if changed(&mut scroll.revision, session.revision()) && editing.is_none() {
        scroll.reveal = Some(route.row_at(session.game().turns()));
    }
    if let Some(row) = scroll.reveal {
        // With a row on each side of it, where there is room.
        let margin = usize::from(rows > 3);
        scroll.first = scroll.first.max((row + 1 + margin).saturating_sub(rows));
        scroll.first = scroll.first.min(row.saturating_sub(margin));
    }
    scroll.first = scroll.first.min(route.rows.len().saturating_sub(rows));
}

/// What a row has room for.
pub struct Columns {
    /// Each with its width.
    figures: Vec<(Figure, f32)>,
    has_change: bool,
    has_free: bool,
    width: f32,
    name_width: f32,
}

impl Columns {
    pub fn new(figures: &[Figure], route: &Route, width: f32) -> Self {
        let has_hp = figures.contains(&Figure::Hp);
        let figures = Vec::from_iter(figures.iter().map(|&it| (it, width_of(it, route))));
        let taken: f32 = figures.iter().map(|&(_, width)| width).sum();
        let mut name_width = width - taken - ICON_WIDTH;
        let mut make_room = |width: f32| {
            let fits = has_hp && name_width - width >= LEAST_NAME_WIDTH;
            if fits {
                name_width -= width;
            }
            fits
        };
        Self {
            has_change: make_room(CHANGE_WIDTH),
            has_free: make_room(FREE_WIDTH),
            figures,
            width,
            name_width,
        }
    }

    pub fn titles(&self, world: &World) -> Element {
        let titles = self
            .figures
            .iter()
            .map(|&(figure, width)| cell(width, figure.title(world)));
        row().height(18.0).with(row().grow()).with_all(titles)
    }
}

/// For its title, and for the largest that it gets in the route.
fn width_of(figure: Figure, route: &Route) -> f32 {
    const DIGIT_WIDTH: f32 = 8.0;
    const GAP: f32 = 8.0;
    let values = route
        .outline
        .decisions
        .iter()
        .map(|it| figure.of(ledger_of(it)));
    let most = values.fold(figure.of(end_ledger(route)), u64::max);
    let digits = most.to_string().len().min(MOST_DIGITS);
    (digits as f32 * DIGIT_WIDTH + GAP).max(figure.title_width())
}

fn end_ledger(route: &Route) -> Ledger {
    Ledger {
        tally: route.outline.tally,
        hero: route.outline.hero,
    }
}

fn cell(width: f32, content: Element) -> Element {
    row()
        .width(width)
        .style(|node| node.justify_content = JustifyContent::End)
        .with(content)
}

fn words(words: String, width: f32) -> Element {
    // The ellipsis takes a letter's room too.
    let letters = ((width / LETTER_WIDTH) as usize).saturating_sub(1);
    text(shortened(words, letters)).size(TEXT_SIZE)
}

/// Without its height, its fill or what a press does.
pub fn row_view(world: &World, route: &Route, index: usize, columns: &Columns) -> Element {
    match route.rows[index] {
        Row::Floor { floor, .. } => floor_row(world, floor, columns),
        Row::Decision(index) => decision_row(world, route, index, columns),
        Row::End => end_row(world, route, columns),
    }
}

fn floor_row(world: &World, floor: usize, columns: &Columns) -> Element {
    let number = say!(world, "floor-number", floor = floor + 1);
    let name = world.resource::<Session>().floor_name(world, floor);
    let title = if name.is_empty() {
        number
    } else {
        format!("{number} · {name}")
    };
    let rule = row()
        .grow()
        .style(|node| node.height = px(1))
        .fill(palette::EDGE);
    let title = words(title, columns.width - ICON_WIDTH).one_line().bold();
    row()
        .gap(6.0)
        .with(title.colour(palette::GOLD).rigid())
        .with(rule)
}

fn decision_row(world: &World, route: &Route, index: usize, columns: &Columns) -> Element {
    let outline = &route.outline;
    let decision = &outline.decisions[index];
    let name = decision_name(world, &decision.step, outline.landing_of(decision));
    let face = row()
        .width(ICON_WIDTH)
        .with(decision_icon(world, &decision.step, 1.0));
    if let Some(hindrance) = decision.hindrance {
        let step = decision.step;
        let why = hindrance_words(world, BlockedStep { step, hindrance });
        let colour = if outline.first_failure() == Some(index) {
            palette::RED
        } else {
            palette::FAINT
        };
        let line = words(format!("{name}: {why}"), columns.width - 2.0 * ICON_WIDTH);
        let line = clipped(line.colour(colour));
        return row().with(face).with(line).with(icon("warning", FREE_ICON));
    }
    let earlier = &outline.decisions[..index];
    let before = earlier
        .iter()
        .rfind(|it| it.hindrance.is_none())
        .map(ledger_of);
    let change = match decision.hp_change {
        0 => text(""),
        change @ 1.. => text(short_change(change)).colour(palette::GREEN),
        change => text(short_change(change)).colour(palette::ORANGE),
    };
    // A new level heals, which the HP beside it would otherwise leave unexplained.
    let hero_before = before.map_or(outline.first_hero, |before| before.hero);
    let level_of = |hero: Option<Hero>| hero.map(|hero| hero.level);
    let has_levelled = level_of(decision.hero) > level_of(hero_before);
    let star = has_levelled.then(|| icon("star", FREE_ICON));
    row()
        .with(face)
        .with(clipped(words(name, columns.name_width)))
        .maybe(
            columns
                .has_free
                .then(|| free_things(world, route, decision).maybe(star)),
        )
        .maybe(
            columns
                .has_change
                .then(|| cell(CHANGE_WIDTH, change.size(TEXT_SIZE).one_line())),
        )
        .with_all(figures(ledger_of(decision), before, columns))
}

fn short_change(change: i64) -> String {
    let sign = if change < 0 { '−' } else { '+' };
    format!("{sign}{}", number_in(4, change.unsigned_abs()))
}

fn ledger_of(decision: &Decision) -> Ledger {
    Ledger {
        tally: decision.tally,
        hero: decision.hero,
    }
}

/// The first few boxes that were taken after the decision, by which a player knows it again.
fn free_things(world: &World, route: &Route, decision: &Decision) -> Element {
    let steps = route.outline.steps[decision.free.clone()].iter();
    let boxes = steps.filter(|step| matches!(step.deed, Deed::Box(_)));
    let icons = boxes
        .take(MOST_FREE_ICONS)
        .map(|step| decision_icon(world, step, FREE_ICON));
    row().width(FREE_WIDTH).with_all(icons)
}

/// A figure that the decision has left as it was `before` is dim.
fn figures(ledger: Ledger, before: Option<Ledger>, columns: &Columns) -> Vec<Element> {
    let mut cells = Vec::new();
    for &(figure, width) in &columns.figures {
        let value = figure.of(ledger);
        let is_same = before.is_some_and(|before| figure.of(before) == value);
        let number = text(number_in(MOST_DIGITS, value))
            .size(TEXT_SIZE)
            .one_line();
        let number = if is_same {
            number.colour(palette::FAINT)
        } else {
            number.bold()
        };
        cells.push(cell(width, number));
    }
    cells
}

fn end_row(world: &World, route: &Route, columns: &Columns) -> Element {
    let outline = &route.outline;
    let sprite = outcome_sprite(outline.outcome);
    let id = match outline.outcome {
        Outcome::Won => "line-won",
        Outcome::Dead => "line-dead",
        Outcome::Unfinished => "route-end",
    };
    let name = text(say!(world, id)).size(TEXT_SIZE).colour(palette::SOFT);
    row()
        .with(row().width(ICON_WIDTH).with(icon(sprite, 1.0)))
        .with(clipped(name))
        .with_all(figures(end_ledger(route), None, columns))
}

/// A line across the top of a row.
pub fn rule(colour: Color) -> Element {
    column()
        .at(px(0), px(0))
        .height(2.0)
        .fill(colour)
        .style(|node| node.width = percent(100))
}
