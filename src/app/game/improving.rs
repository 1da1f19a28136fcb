//! "Improve this solution": the optimiser at work on a win, until it has a proof or is stopped.

use std::time::Duration;

use bevy::prelude::*;

use super::session::Session;
use crate::{
    app::{
        assets::Redraw,
        platform::{Job, Waker},
        settings::Command,
        state::Navigate,
        ui::{Element, IntoHandler, Offer, Ui, button, chosen, frame, palette, primary, row, text},
    },
    level::Rules,
    rules::Dir,
    solver::{Metric, Options, Route, Verdict, solve},
    turn::Game,
};

const LONGEST: Duration = Duration::from_secs(600);
const SECONDS_BETWEEN_LOOKS: f64 = 0.2;

#[derive(Resource)]
pub struct Improvement {
    win: Vec<Dir>,
    metric: Metric,
    /// The length of the win.
    before: usize,
    job: Option<Job<Verdict>>,
    found: Option<Route>,
    /// Closing this dialog cancels the work.
    dialog: Option<u64>,
}

/// `win` gives the moves, which must win.
pub fn improve_offer(win: fn(&Session) -> Vec<Dir>) -> Offer {
    Offer::new(Command::Improve, move |session: Res<Session>, mut ui: Ui| {
        ui.open_dialog(view);
        ui.run(start.into_handler().with((win(&session), Metric::Pushes)));
    })
}

fn start(In((win, metric)): In<(Vec<Dir>, Metric)>, session: Res<Session>, waker: Res<Waker>, mut ui: Ui) {
    let (level, game) = (session.level().clone(), Game::replay(session.level(), &win));
    let before = if metric == Metric::Moves { game.turns() } else { game.score() };
    let options = Options {
        optimal: true,
        metric,
        start: Some(win.clone()),
        time: Some(LONGEST),
        memory: 512 << 20,
        ..default()
    };
    let job = Some(Job::start(&waker, move |control| solve(&level, &[], &options, control)));
    ui.commands.insert_resource(Improvement { win, metric, before, job, found: None, dialog: ui.dialogs.top() });
}

pub fn follow_improvement(mut improvement: ResMut<Improvement>, mut redraw: ResMut<Redraw>, mut ui: Ui) {
    if improvement.dialog != ui.dialogs.top() {
        ui.commands.remove_resource::<Improvement>();
    } else if let Some(verdict) = Job::finish(&mut improvement.job) {
        improvement.found = verdict.route().cloned();
    } else if improvement.job.is_some() {
        redraw.request_in(SECONDS_BETWEEN_LOOKS);
    }
}

fn view(world: &World) -> Element {
    let dialog = frame(world, say!(world, "do-improve"), 520.0);
    let Some(Improvement { win, metric, before, job, found, .. }) = world.get_resource() else { return dialog };
    let is_sokoban = world.resource::<Session>().level().rules() == Rules::Sokoban;
    let choice = |(id, choice): (&str, Metric)| {
        chosen(button(say!(world, id), start.into_handler().with((win.clone(), choice))).grow(), choice == *metric)
    };
    let choices =
        row().gap(4.0).with_all([("fewest-pushes", Metric::Pushes), ("fewest-moves", Metric::Moves)].map(choice));
    let so_far = job.as_ref().and_then(|job| job.control.progress().best);
    let best = found.as_ref().map(|route| route.length).or(so_far).unwrap_or(*before);
    let unit = match metric {
        _ if !is_sokoban => "count-turns",
        Metric::Pushes => "count-pushes",
        Metric::Moves => "count-moves",
    };
    let gain = text(format!("{before} → {}", say!(world, unit, count = best))).size(26.0).bold().centred();
    let (state, action) = match found {
        None => {
            let stop = |improvement: Res<Improvement>| improvement.job.iter().for_each(|job| job.control.cancel());
            ("improving", primary(say!(world, "stop"), stop))
        }
        Some(route) => {
            let watch = primary(say!(world, "watch-result"), Navigate::Watch(route.moves.clone()));
            (if route.optimal { "improved-proven" } else { "improved" }, watch)
        }
    };
    (dialog.maybe(is_sokoban.then_some(choices)))
        .with(gain.colour(if best < *before { palette::GREEN } else { palette::TEXT }))
        .with(
            row()
                .gap(12.0)
                .with(text(say!(world, state)).small().colour(palette::SOFT).grow())
                .with(action.first(true)),
        )
}
