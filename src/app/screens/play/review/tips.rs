//! The review's list, and what can be done with a tip: try it, watch it or take it.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    list::{self, narrate, remark},
    marks::{Spotlight, draw_tip, named_by},
    state::{Row, WinReview},
    trying::{self, Trying},
};
use crate::{
    app::{
        board::Overlay,
        game::{Mover, Session, Speed},
        screens::play::{
            help::{Help, confirm_help},
            walking::Walker,
        },
        settings::Command,
        state::{Line, Navigate},
        ui::{
            Element, IntoAction, IntoHandler, Offer, Paging, Shape, Ui, blank_button, chosen, icon,
            palette, row, shape, spacer, text,
        },
    },
    rules::{Cell, Dir},
    solver::{Standing, Tip},
};

/// The height that the wide layout needs besides the tips' own words.
const OTHER_PARTS: f32 = 300.0;

pub fn review_offer(world: &World) -> Option<Offer> {
    let review = world.get_resource::<WinReview>()?;
    let is_known = review.is_about(world.resource());
    is_known.then(|| Offer::new(Command::GoBack, open).called("do-review"))
}

pub fn offers(world: &World, review: &WinReview) -> Vec<Offer> {
    let mut offers = Vec::new();
    if review.tip().is_some() {
        offers.extend([
            Offer::new(Command::Confirm, try_it).called("review-try"),
            Offer::new(Command::Watch, watch_tip).called("review-watch"),
            Offer::new(Command::TakeOver, ask_to_take).called("review-take"),
        ]);
    } else if review.better_route().is_some() {
        offers.push(Offer::new(Command::Confirm, watch_best).called("review-watch-best"));
    }
    for command in [Command::Left, Command::Right] {
        offers.push(Offer::new(command, show_other_floor).not_in_menu());
    }
    offers.extend(list::usual_offers(
        world,
        step.into_handler(),
        close.into_action(),
    ));
    offers
}

fn open(mut review: ResMut<WinReview>, mut walker: Walker, commands: Commands) {
    walker.end_walk();
    review.open(walker.session.game().turns());
    trying::stop(commands);
}

fn close(mut review: ResMut<WinReview>, mut spotlight: Spotlight) {
    if let Some(turn) = review.return_to.take() {
        spotlight.end_at(turn);
    }
}

fn select(In(row): In<Row>, mut review: ResMut<WinReview>) {
    review.select(row);
}

fn step(In(rows): In<isize>, mut review: ResMut<WinReview>) {
    let place = review.selected.place().saturating_add_signed(rows);
    let row = Row::at(place.min(review.tips.len()));
    review.select(row);
}

fn show(In(cell): In<Cell>, mut spotlight: Spotlight) {
    spotlight.show(cell);
}

/// Goes round the floors that the selected tip has marks on.
fn show_other_floor(review: Res<WinReview>, mut spotlight: Spotlight) {
    let Some(tip) = review.tip() else { return };
    let session = &spotlight.session;
    let cells = one_on_each_floor(session, tip);
    let is_shown = |&cell: &Cell| session.level().draft().floor_of(cell) == session.shown_floor();
    let next = cells.iter().position(is_shown).map_or(0, |place| place + 1);
    spotlight.show(cells[next % cells.len()]);
}

/// Of a tip's marks, those that it names first.
fn one_on_each_floor(session: &Session, tip: &Tip) -> Vec<Cell> {
    let floor_of = |cell| session.level().draft().floor_of(cell);
    let named = named_by(tip).into_iter().map(|mark| mark.cell);
    let others = [&tip.along, &tip.meanwhile, &tip.delayed, &tip.given_up];
    let mut cells = Vec::new();
    for cell in named.chain(others.into_iter().flatten().copied()) {
        if cells.iter().all(|&known| floor_of(known) != floor_of(cell)) {
            cells.push(cell);
        }
    }
    cells
}

fn try_it(mut review: ResMut<WinReview>, mut spotlight: Spotlight, mut commands: Commands) {
    let Some(tip) = review.tip().cloned() else {
        return;
    };
    review.return_to = None;
    spotlight.end_at(tip.turn - 1);
    let edition = spotlight.session.edition();
    commands.insert_resource(Trying { edition, tip });
}

fn watch_tip(review: Res<WinReview>, mut speed: ResMut<Speed>, mut ui: Ui) {
    if let Some(tip) = review.tip() {
        speed.slow_to_usual();
        ui.run(
            watch
                .into_handler()
                .with(helped_line(&tip.moves, tip.turn - 1)),
        );
    }
}

fn watch_best(review: Res<WinReview>, mut ui: Ui) {
    if let Some(route) = review.better_route() {
        ui.run(watch.into_handler().with(helped_line(route, 0)));
    }
}

fn watch(In(line): In<Line>, mut review: ResMut<WinReview>, mut ui: Ui) {
    review.is_watching = true;
    ui.run(Navigate::Replay {
        line,
        is_playing: true,
    });
}

fn helped_line(moves: &[Dir], turn: usize) -> Line {
    Line {
        moves: moves.to_vec(),
        turn,
        helped: true,
        ..default()
    }
}

fn ask_to_take(session: Res<Session>, mut ui: Ui) {
    if session.is_helped() {
        ui.run(take);
    } else {
        ui.run(confirm_help.into_handler().with(Help {
            label: "review-take",
            action: take.into_action(),
        }));
    }
}

/// The changed game takes the place of the player's, and so gets a review of its own.
fn take(review: Res<WinReview>, mut session: ResMut<Session>, mut ui: Ui) {
    let Some((&last, rest)) = review.tip().and_then(|tip| tip.moves.split_last()) else {
        return;
    };
    session.load(helped_line(rest, rest.len()));
    // A win is recorded when its last move is made.
    session.play(last, Mover::Coach);
    ui.tell(say!(ui, "review-taken", hp = session.game().score()));
}

pub fn draw(review: Res<WinReview>, session: Res<Session>, mut overlay: ResMut<Overlay>) {
    if let Some(tip) = review.tip().filter(|_| review.is_open()) {
        draw_tip(tip, session.game(), &mut overlay);
    }
}

/// A line for the result card. It does not give the tip away.
pub fn first_tip(world: &World) -> Option<Element> {
    let review = world.get_resource::<WinReview>()?;
    if review.is_looking_for_tips() {
        return Some(remark(say!(world, "review-looking")).colour(palette::FAINT));
    }
    let tip = review.tips.first()?;
    let words = say!(world, "review-first-tip", hp = tip.gain);
    Some(remark(words).colour(palette::GREEN))
}

pub fn panel(world: &World, review: &WinReview) -> Element {
    if shape(world) == Shape::Sideways && !review.tips.is_empty() {
        return low_panel(world, review);
    }
    let head = list::head(world, list::title(say!(world, "do-review")), close);
    let panel = list::body().with(head).with(summary(world, review));
    if review.is_looking_for_tips() {
        return panel.with(remark(say!(world, "review-looking")));
    }
    if review.tips.is_empty() {
        let is_improvable = review.better_route().is_some();
        return panel.maybe(is_improvable.then(|| remark(say!(world, "review-no-tips"))));
    }
    let pages = pages_of(world, &review.tips);
    let selected = review.selected.place().saturating_sub(1);
    let page = pages.partition_point(|page| page.end <= selected);
    let paging = Paging {
        page,
        per_page: 1,
        count: pages.len(),
    };
    let shown = pages[page].clone();
    let rows = shown.map(|index| tip_row(world, review, index));
    let turn_to = move |In(page): In<usize>, mut review: ResMut<WinReview>| {
        review.select(Row::Tip(pages[page].start));
    };
    // A phone's panel grows upward, so its foot is what stays under the thumb.
    let controls = paging.controls(world, true, turn_to);
    if shape(world) == Shape::Upright {
        panel.with_all(rows).maybe(controls)
    } else {
        panel.maybe(controls).with_all(rows)
    }
}

/// A phone on its side has room for one row, so the summary is a page of its own.
fn low_panel(world: &World, review: &WinReview) -> Element {
    let paging = Paging {
        page: review.selected.place(),
        per_page: 1,
        count: review.tips.len() + 1,
    };
    let turn_to = |In(page), mut review: ResMut<WinReview>| review.select(Row::at(page));
    let controls = row().maybe(paging.controls(world, true, turn_to));
    list::body()
        .with(list::head(world, controls, close))
        .with(match review.selected {
            Row::Summary => summary(world, review),
            Row::Tip(index) => tip_row(world, review, index),
        })
}

/// Each page has as many tips as fit whichever of them is selected, so that pages do not shift.
fn pages_of(world: &World, tips: &[Tip]) -> Vec<Range<usize>> {
    let room = list::room(world, OTHER_PARTS).unwrap_or(0.0);
    let mut pages: Vec<Range<usize>> = Vec::new();
    for index in 0..tips.len() {
        match pages.last_mut() {
            Some(page) if page_height(world, &tips[page.start..=index]) <= room => page.end += 1,
            _ => pages.push(index..index + 1),
        }
    }
    pages
}

fn page_height(world: &World, tips: &[Tip]) -> f32 {
    let mut rows = 0.0;
    let mut longest_notes: f32 = 0.0;
    narrate(world, |narrator| {
        for tip in tips {
            rows += list::BARE_ROW + list::height_of(&narrator.headline(tip));
            let notes = narrator.notes(tip);
            longest_notes = longest_notes.max(notes.iter().map(|it| list::height_of(it)).sum());
        }
    });
    rows + longest_notes
}

/// The one place that gives the distance to the best route.
fn summary(world: &World, review: &WinReview) -> Element {
    let better = review.better_route();
    let id = match (&review.best, better.is_some()) {
        (None, _) => "review-searching",
        (Some(best), true) if best.standing == Standing::Proven => "review-proven",
        (Some(_), true) => "review-found",
        (Some(best), false) if best.standing == Standing::Proven => "review-perfect",
        (Some(_), false) => "review-nothing-better",
    };
    let best_hp = review
        .best
        .as_ref()
        .and_then(|best| best.score)
        .unwrap_or(review.hp);
    let words = text(say!(world, id, hp = review.hp, best = best_hp)).small();
    let is_selected = review.selected == Row::Summary;
    let summary =
        list::blank_row(is_selected, select.into_handler().with(Row::Summary)).with(words);
    if is_selected {
        summary.maybe(better.map(|_| list::buttons(world, &[Command::Confirm])))
    } else {
        let link = text(say!(world, "review-watch-best"))
            .small()
            .colour(palette::BLUE);
        let link = row().with(link).on_press(watch_best);
        summary.maybe((better.is_some() && shape(world) == Shape::Wide).then_some(link))
    }
}

fn tip_row(world: &World, review: &WinReview, index: usize) -> Element {
    let tip = &review.tips[index];
    let is_selected = review.selected == Row::Tip(index);
    let gain = text(say!(world, "review-gain", hp = tip.gain))
        .size(14.0)
        .bold();
    let figures = row()
        .with(gain.one_line().colour(palette::GREEN))
        .with(spacer())
        .with(remark(say!(world, "review-turn", turn = tip.turn)).one_line());
    let headline = narrate(world, |narrator| narrator.headline(tip));
    let line = list::blank_row(is_selected, select.into_handler().with(Row::Tip(index)))
        .with(figures)
        .with(text(headline).small());
    if !is_selected {
        return line;
    }
    let notes = narrate(world, |narrator| narrator.notes(tip));
    let commands = [Command::Confirm, Command::Watch, Command::TakeOver];
    line.gap(4.0)
        .with_all(notes.into_iter().map(|note| remark(note).size(12.0)))
        .maybe(floor_buttons(world, tip))
        .with(list::buttons(world, &commands))
}

/// None if all of a tip's marks are on one floor.
fn floor_buttons(world: &World, tip: &Tip) -> Option<Element> {
    let session = world.resource::<Session>();
    let cells = one_on_each_floor(session, tip);
    let button = |&cell: &Cell| {
        let floor = session.level().draft().floor_of(cell);
        let label = text(say!(world, "floor-number", floor = floor + 1)).size(12.0);
        let button = blank_button()
            .gap(4.0)
            .pad(6.0, 3.0)
            .with(icon("eye", 1.0))
            .with(label.one_line())
            .on_press(show.into_handler().with(cell));
        chosen(button, floor == session.shown_floor())
    };
    (cells.len() > 1).then(|| row().gap(4.0).wrap().with_all(cells.iter().map(button)))
}
