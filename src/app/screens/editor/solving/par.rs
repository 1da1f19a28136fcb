//! Storing a win as the level's moves and par.

use bevy::prelude::*;

use super::{analysis::Analysis, route_report::RouteReport};
use crate::{
    app::{
        screens::editor::{pack::review::PackReview, state::Editor},
        ui::Ui,
    },
    rules::Dir,
};

/// Stores the solver's route. One that is not proven the best is then improved, as by "Prove all".
pub fn store_route(
    mut analysis: ResMut<Analysis>,
    mut review: ResMut<PackReview>,
    mut editor: Editor,
    mut ui: Ui,
) {
    analysis.catch_up(&editor.document.history);
    let Some(route) = analysis.route() else {
        let id = if analysis.is_proven_lost() {
            "no-route-ever"
        } else {
            "no-route-yet"
        };
        ui.refuse(say!(ui, id));
        return;
    };
    let par = store(route, &mut editor);
    if route.proven {
        ui.tell(say!(ui, "route-stored", par = par));
    } else {
        review.improve(editor.document.history.slot_id());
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

/// Returns the level's par, which is its old one if that was better.
fn store(route: &RouteReport, editor: &mut Editor) -> usize {
    let mut par = route.score;
    editor.edit(|draft| par = route.store_in(draft));
    par
}
