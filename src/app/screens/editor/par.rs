//! Storing a win as the level's moves and par.

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    pack_review::PackReview,
    route::{Finding, RouteReport},
    tools::Editor,
};
use crate::{app::ui::Ui, rules::Dir};

/// A route that is not proven the best is improved afterwards, as "Prove all" does it.
pub fn store_route(
    mut analysis: ResMut<Analysis>,
    mut review: ResMut<PackReview>,
    mut editor: Editor,
    mut ui: Ui,
) {
    analysis.catch_up(&editor.document.history);
    let route = match &analysis.finding {
        Some(Finding::Wins(route)) => route,
        Some(Finding::CannotWin) => return ui.refuse(say!(ui, "no-route-ever")),
        Some(Finding::NotKnown) | None => return ui.refuse(say!(ui, "no-route-yet")),
    };
    let par = store(route, &mut editor);
    if route.proven {
        ui.tell(say!(ui, "route-stored", par = par));
    } else {
        let history = &editor.document.history;
        review.improve(history.pack().slots[history.index()].id);
        ui.tell(say!(ui, "route-stored-searching", par = par));
    }
}

/// Stores the win of a playtest.
pub fn store_moves(In(moves): In<Vec<Dir>>, mut editor: Editor, mut ui: Ui) {
    let level = editor.document.level(&ui).ok();
    let Some(route) = level.and_then(|level| RouteReport::new(&level, &moves, false)) else {
        return;
    };
    let par = store(&route, &mut editor);
    let id = if editor.draft().info.moves == route.moves {
        "route-stored-own"
    } else {
        "route-kept"
    };
    ui.tell(say!(ui, id, par = par));
}

fn store(route: &RouteReport, editor: &mut Editor) -> usize {
    let mut par = route.score;
    editor.edit(|draft| par = route.store_in(draft));
    par
}
