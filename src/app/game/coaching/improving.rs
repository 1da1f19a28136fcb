//! "Improve this solution": the optimiser at work on the best known win, until it has a proof or is
//! stopped.

use std::time::Duration;

use bevy::prelude::*;

use super::{known_wins::KnownWins, tasks::Improve};
use crate::{
    app::{
        assets::Redraw,
        game::session::Session,
        platform::{Job, Waker},
        settings::Command,
        state::Navigate,
        ui::{
            Element, IntoHandler, Offer, Ui, button, chosen, close_dialog, frame, palette, primary,
            row, text,
        },
    },
    art::score_words,
    level::{Objective, Rules, Tally},
    rules::Dir,
    solver::{Metric, Options, Route, Verdict},
    turn::Game,
};

const LONGEST: Duration = Duration::from_secs(600);
const MEMORY: usize = 512 << 20;
const SECONDS_BETWEEN_LOOKS: f64 = 0.2;

#[derive(Resource)]
pub struct Improvement {
    /// Of the level.
    edition: u64,
    win: Vec<Dir>,
    rules: Rules,
    metric: Metric,
    /// Of `win`.
    before: Tally,
    job: Option<Job<Verdict>>,
    found: Option<Route>,
    /// Closing this dialog cancels the work.
    dialog: Option<u64>,
}

/// `win` gives the moves, which must win.
pub fn improve_offer(win: fn(&Session) -> Vec<Dir>) -> Offer {
    Offer::new(
        Command::Improve,
        move |session: Res<Session>, mut ui: Ui| {
            ui.open_dialog(view);
            ui.run(start.into_handler().with((win(&session), Metric::Pushes)));
        },
    )
}

fn start(
    In((win, metric)): In<(Vec<Dir>, Metric)>,
    session: Res<Session>,
    waker: Res<Waker>,
    earlier: Option<Res<Improvement>>,
    mut known: KnownWins,
    mut ui: Ui,
) {
    if let Some(earlier) = earlier {
        earlier.hand_in(&session, &mut known);
    }
    known.mention(&session, &win);
    let level = session.level().clone();
    let rules = level.rules();
    let game = Game::replay(&level, &win);
    let mut options = Options::default();
    options.optimal = true;
    options.metric = metric;
    options.start = known.best_by(&session, metric.objective(rules));
    options.time = Some(LONGEST);
    options.memory = MEMORY;

    ui.commands.insert_resource(Improvement {
        edition: session.edition(),
        win,
        rules,
        metric,
        before: game.tally(),
        job: Some(Job::start(&waker, Improve { level, options })),
        found: None,
        dialog: ui.dialogs.top(),
    });
}

/// The win that it started from is the first route of every search, so there soon is one.
fn stop(
    mut improvement: ResMut<Improvement>,
    session: Res<Session>,
    mut known: KnownWins,
    mut ui: Ui,
) {
    improvement.found = improvement.best();
    improvement.job = None;
    improvement.hand_in(&session, &mut known);
    if improvement.found.is_none() {
        ui.close_dialog();
    }
}

pub fn follow_improvement(
    mut improvement: ResMut<Improvement>,
    session: Option<Res<Session>>,
    mut known: KnownWins,
    mut redraw: ResMut<Redraw>,
    mut ui: Ui,
) {
    let so_far = improvement.best();
    if improvement.dialog != ui.dialogs.top() {
        ui.commands.remove_resource::<Improvement>();
    } else if let Some(result) = Job::finish(&mut improvement.job) {
        improvement.found = result.map_or(so_far, |verdict| verdict.route().cloned());
        if improvement.found.is_none() {
            ui.close_dialog();
        }
    } else {
        if improvement.job.is_some() {
            redraw.request_in(SECONDS_BETWEEN_LOOKS);
        }
        return;
    }
    if let Some(session) = session {
        improvement.hand_in(&session, &mut known);
    }
}

fn view(world: &World) -> Element {
    let dialog = frame(world, say!(world, "do-improve"), 520.0);
    let Some(improvement) = world.get_resource::<Improvement>() else {
        return dialog;
    };
    let choices = improvement
        .rules
        .has_goals()
        .then(|| improvement.metric_choices(world));
    dialog
        .maybe(choices)
        .with(improvement.length(world))
        .with(improvement.status(world))
}

impl Improvement {
    /// So far, while the work goes on.
    fn best(&self) -> Option<Route> {
        let so_far = || self.job.as_ref().and_then(Job::best);
        self.found.clone().or_else(so_far)
    }

    /// Tells the coach of the best win, and of its proof if that is about the level's own score.
    fn hand_in(&self, session: &Session, known: &mut KnownWins) {
        let Some(route) = self.best().filter(|_| self.edition == session.edition()) else {
            return;
        };
        if route.optimal && self.metric.objective(self.rules) == self.rules.objective() {
            known.add_search(session, &[], &Verdict::Solved(route));
        } else {
            known.add(session, &route.moves);
        }
    }

    fn metric_choices(&self, world: &World) -> Element {
        let mut choices = row().gap(4.0);
        for (id, metric) in [
            ("fewest-pushes", Metric::Pushes),
            ("fewest-moves", Metric::Moves),
        ] {
            let choice = button(
                say!(world, id),
                start.into_handler().with((self.win.clone(), metric)),
            );
            choices = choices.with(chosen(choice.grow(), metric == self.metric));
        }
        choices
    }

    /// "12 → 8 turns", or just "8 turns" while there is no gain.
    fn length(&self, world: &World) -> Element {
        let objective = self.metric.objective(self.rules);
        let before = objective.score(self.before);
        let best = self.best().map_or(before, |route| route.score());
        let score = score_words(world, objective, best);
        let line = if objective.is_better(best, before) {
            text(format!("{before} → {score}")).colour(palette::GREEN)
        } else {
            text(score)
        };
        line.size(26.0).bold().centred()
    }

    /// Only a route that is better is offered for watching.
    fn status(&self, world: &World) -> Element {
        let line = |words: String, action: Element| {
            row()
                .gap(12.0)
                .with(text(words).small().colour(palette::SOFT).grow())
                .with(action.first(true))
        };
        let objective = self.metric.objective(self.rules);
        let unit = objective.name();
        let Some(route) = &self.found else {
            return line(
                say!(world, "improving", unit = unit),
                primary(say!(world, "stop"), stop),
            );
        };
        let before = objective.rank(self.before);
        let rank = objective.rank(route.tally());
        if rank >= before {
            let id = if route.optimal {
                "improved-not-proven"
            } else {
                "improved-not"
            };
            return line(
                say!(world, id, unit = unit),
                primary(say!(world, "close"), close_dialog),
            );
        }
        let id = match objective {
            _ if rank.cost < before.cost && route.optimal => "improved-proven",
            _ if rank.cost < before.cost => "improved",
            Objective::Turns | Objective::Hp => "improved-tie-hp",
            Objective::Pushes => "improved-tie",
            Objective::Moves => "improved-tie-moves",
        };
        let words = say!(
            world,
            id,
            unit = unit,
            now = rank.tie_break,
            before = before.tie_break
        );
        line(
            words,
            primary(
                say!(world, "watch-result"),
                Navigate::WatchForeign(route.moves.clone()),
            ),
        )
    }
}
