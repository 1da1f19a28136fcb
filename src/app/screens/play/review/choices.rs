//! On request: each fight, door and sale in reach, with what it is proven to cost.

use bevy::prelude::*;

use super::{
    list::{self, narrate, remark},
    marks::{Mark, Role, Spotlight},
};
use crate::{
    app::{
        board::{BoardCursor, Overlay},
        game::{KnownWins, Session, Subject, WeighChoices},
        platform::{Job, Waker},
        screens::play::walking::Walker,
        settings::Command,
        ui::{
            Element, IntoAction, IntoHandler, Offer, Paging, PointerAction, PointerEvent, Ui, icon,
            row, spacer, text,
        },
    },
    level::Objective,
    solver::{Choice, Choices, Consequence, Verdict},
};

/// In the wide layout: a choice with two lines of words, and all else in the panel.
const ROW_HEIGHT: f32 = list::BARE_ROW + 32.0;
const OTHER_PARTS: f32 = 225.0;
const ROWS_ON_A_PHONE: usize = 2;

/// It lasts until it is closed, or the position changes.
#[derive(Resource)]
pub struct Weighing {
    revision: u64,
    job: Option<Job<Choices>>,
    answer: Option<Choices>,
    selected: usize,
}

impl Weighing {
    fn choices(&self) -> &[Choice] {
        match &self.answer {
            Some(Choices::Proven { choices, .. }) => choices,
            Some(Choices::TooLarge | Choices::Lost) | None => &[],
        }
    }
}

pub fn choices_offer(session: &Session) -> Option<Offer> {
    let is_offered = session.level().objective() == Objective::Hp && !session.game().is_over();
    is_offered.then(|| Offer::new(Command::Choices, ask).in_bar())
}

pub fn offers(world: &World, weighing: &Weighing) -> Vec<Offer> {
    let mut offers = list::usual_offers(world, step.into_handler(), close.into_action());
    offers.push(Offer::new(Command::Choices, close).not_in_menu());
    let page = choices_on_a_page(world) as isize;
    for (command, rows) in [(Command::Left, -page), (Command::Right, page)] {
        offers.push(Offer::new(command, step.into_handler().with(rows)).not_in_menu());
    }
    if !weighing.choices().is_empty() {
        offers.push(Offer::new(Command::Confirm, make).called("choice-make"));
    }
    offers
}

fn ask(mut walker: Walker, mut known: KnownWins, waker: Res<Waker>, mut commands: Commands) {
    walker.end_walk();
    let session = &walker.session;
    if session.game().is_over() {
        return;
    }
    let task = WeighChoices {
        game: Subject::new(session.level(), session.timeline().played()),
        known_wins: Vec::from_iter(known.prospect(session).win),
    };
    commands.insert_resource(Weighing {
        revision: session.revision(),
        job: Some(Job::start(&waker, task)),
        answer: None,
        selected: 0,
    });
}

pub fn follow(
    mut weighing: ResMut<Weighing>,
    session: Res<Session>,
    mut known: KnownWins,
    mut ui: Ui,
) {
    if weighing.revision != session.revision() {
        ui.commands.remove_resource::<Weighing>();
    } else if let Some(result) = Job::finish(&mut weighing.job) {
        let Ok(answer) = result else {
            return ui.run(close);
        };
        if let Choices::Proven { best, .. } = &answer {
            let verdict = Verdict::Solved(best.clone());
            known.add_search(&session, session.timeline().played(), &verdict);
        }
        weighing.answer = Some(answer);
        ui.run(select.into_handler().with(0));
    }
}

fn close(mut spotlight: Spotlight, mut commands: Commands) {
    let turn = spotlight.session.game().turns();
    spotlight.end_at(turn);
    commands.remove_resource::<Weighing>();
}

fn select(In(index): In<usize>, mut weighing: ResMut<Weighing>, mut spotlight: Spotlight) {
    if let Some(choice) = weighing.choices().get(index) {
        spotlight.show(choice.cell);
        weighing.selected = index;
    }
}

fn step(In(rows): In<isize>, weighing: Res<Weighing>, mut ui: Ui) {
    let last = weighing.choices().len().saturating_sub(1);
    let index = weighing.selected.saturating_add_signed(rows).min(last);
    ui.run(select.into_handler().with(index));
}

/// The hero walks there, as after a click on the cell.
fn make(weighing: Res<Weighing>, mut ui: Ui) {
    let Some(choice) = weighing.choices().get(weighing.selected) else {
        return;
    };
    let moves = choice.moves.clone();
    ui.run(close);
    ui.run(move |mut walker: Walker| walker.set_out(moves.clone(), false));
}

/// A click on a choice selects it.
pub fn on_pointer(
    In(pointer): In<PointerEvent>,
    mut cursor: BoardCursor,
    mut weighing: ResMut<Weighing>,
) {
    let cell = cursor.follow(pointer);
    let index = weighing
        .choices()
        .iter()
        .position(|it| Some(it.cell) == cell);
    if let Some(index) = index
        && pointer.action == PointerAction::Press(MouseButton::Left)
    {
        weighing.selected = index;
    }
}

fn role_of(consequence: Consequence) -> Role {
    match consequence {
        Consequence::Costs(0) => Role::Do,
        Consequence::Costs(_) => Role::Dear,
        Consequence::Unproven => Role::Unknown,
        Consequence::Loses => Role::Avoid,
    }
}

pub fn draw(weighing: Res<Weighing>, mut overlay: ResMut<Overlay>) {
    for (index, choice) in weighing.choices().iter().enumerate() {
        let mark = Mark {
            cell: choice.cell,
            role: role_of(choice.consequence),
        };
        if index == weighing.selected {
            mark.draw_boldly(&mut overlay);
        } else {
            mark.draw(&mut overlay);
        }
    }
}

pub fn panel(world: &World, weighing: &Weighing) -> Element {
    let panel = list::body().with(list::head(
        world,
        list::title(say!(world, "choices-title")),
        close,
    ));
    let (hp, choices) = match &weighing.answer {
        None => return panel.with(remark(say!(world, "choices-weighing"))),
        Some(Choices::TooLarge) => return panel.with(remark(say!(world, "choices-too-large"))),
        Some(Choices::Lost) => return panel.with(remark(say!(world, "choices-lost"))),
        Some(Choices::Proven { best, choices }) => (best.score() as u32, choices),
    };
    let per_page = choices_on_a_page(world);
    let paging = Paging {
        page: weighing.selected / per_page,
        per_page,
        count: choices.len(),
    };
    let turn_to = move |In(page): In<usize>, mut ui: Ui| {
        ui.run(select.into_handler().with(page * per_page));
    };
    let rows = paging
        .shown()
        .map(|index| choice_row(world, weighing, index, hp));
    let foot = list::buttons(world, &[Command::Confirm])
        .with(spacer())
        .maybe(paging.controls(world, true, turn_to));
    panel
        .with(remark(say!(world, "choices-best", hp = hp)))
        .maybe(why_none_is_best(world, choices).map(remark))
        .with_all(rows)
        .with(foot)
}

fn choices_on_a_page(world: &World) -> usize {
    match list::room(world, OTHER_PARTS) {
        Some(height) => (height / ROW_HEIGHT).max(1.0) as usize,
        None => ROWS_ON_A_PHONE,
    }
}

fn why_none_is_best(world: &World, choices: &[Choice]) -> Option<String> {
    let may_be_best = |it: &Choice| {
        matches!(
            it.consequence,
            Consequence::Costs(0) | Consequence::Unproven
        )
    };
    if choices.is_empty() {
        Some(say!(world, "choices-none"))
    } else {
        (!choices.iter().any(may_be_best)).then(|| say!(world, "choices-other-first"))
    }
}

fn choice_row(world: &World, weighing: &Weighing, index: usize, best_hp: u32) -> Element {
    let choice = &weighing.choices()[index];
    let role = role_of(choice.consequence);
    let verdict = match choice.consequence {
        Consequence::Costs(0) => say!(world, "choice-best"),
        Consequence::Costs(hp) => say!(world, "choice-costs", hp = hp),
        Consequence::Unproven => say!(world, "choice-unproven"),
        Consequence::Loses => say!(world, "choice-loses"),
    };
    let mut figures = row()
        .gap(6.0)
        .with(icon(role.sprite(), 1.0))
        .with(
            text(verdict)
                .small()
                .bold()
                .one_line()
                .colour(role.colour()),
        )
        .with(spacer());
    if let Consequence::Costs(hp) = choice.consequence {
        figures = figures.with(remark(say!(world, "choice-leaves", hp = best_hp - hp)).size(12.0));
    }
    let deed = narrate(world, |narrator| narrator.order(choice.cell));
    list::blank_row(
        index == weighing.selected,
        select.into_handler().with(index),
    )
    .with(figures)
    .with(text(deed).small())
}
