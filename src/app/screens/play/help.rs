//! Asks before help that would cost a medal or a streak.

use bevy::prelude::*;

use crate::app::{
    game::Session,
    library::{EndlessRun, Medal, Progress},
    platform::Persistent,
    ui::{Action, Answer, Ui},
};

/// Something after which a win no longer counts as the player's own.
#[derive(Clone)]
pub struct Help {
    /// The id of its button's name.
    pub label: &'static str,
    pub action: Action,
}

pub fn confirm_help(
    In(help): In<Help>,
    session: Res<Session>,
    progress: Res<Progress>,
    mut run: Persistent<EndlessRun>,
    mut ui: Ui,
) {
    run.refresh();
    let is_playtest = session.source().is_none();
    let is_helped_already = session.is_helped() && session.game().turns() > 0;
    let medal = progress
        .of(session.key())
        .and_then(|record| record.medal(session.level()));
    let mut costs = Vec::new();
    if medal != Some(Medal::Par) {
        costs.push(say!(ui, "help-costs-medal"));
    }
    if run.is_at(session.key()) && run.streak > 0 {
        costs.push(say!(ui, "help-costs-streak", streak = run.streak));
    }
    if is_playtest || is_helped_already || costs.is_empty() {
        ui.run(help.action);
    } else {
        ui.ask(
            say!(ui, "help-title"),
            costs,
            vec![Answer::losing(say!(ui, help.label), help.action)],
        );
    }
}
