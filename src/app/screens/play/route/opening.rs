//! Keeping the route in step with the game, and opening and closing its editor.

use bevy::prelude::*;

use super::{
    editing::Editor,
    list::Scroll,
    state::{Editing, End, Route},
};
use crate::app::{
    board::Pointing,
    game::{Planning, Session},
    screens::play::walking::{Walker, Walking},
    ui::{IntoHandler, Ui},
};

const DOUBLE_CLICK_SECONDS: f64 = 0.5;

/// In the editor, moves on the board are put into the route. Any other change of line closes it.
pub fn follow_game(
    mut session: ResMut<Session>,
    route: Option<Res<Route>>,
    editing: Option<Res<Editing>>,
    walking: Res<Walking>,
    mut ui: Ui,
) {
    if route.is_some_and(|route| route.line_id == session.line_id()) {
        return;
    }
    if editing.is_some() && walking.is_under_way() {
        return;
    }
    if let Some(fork) = session.take_fork()
        && editing.is_some()
    {
        return ui.run(move |mut editor: Editor| editor.put_in(fork));
    }
    ui.run(close_editor_at_once);
    let outline = session.outline();
    let is_broken = !outline.is_whole();
    ui.commands.insert_resource(Route::new(&session, outline));
    // A move outside the editor would leave the rest of it behind.
    if is_broken {
        ui.run(open_editor.into_handler().with(None));
    }
}

/// Ends a walk, and puts it into the route, before the actions that are run after this.
pub fn catch_up(ui: &mut Ui) {
    ui.run(|mut walker: Walker| _ = walker.end_walk());
    ui.run(follow_game);
}

/// `row` is one that was clicked. Without it, the editor opens where the game stands.
pub fn open_editor(In(row): In<Option<usize>>, time: Res<Time<Real>>, mut ui: Ui) {
    let now = time.elapsed_secs_f64();
    catch_up(&mut ui);
    ui.run(
        move |route: Res<Route>,
              session: Res<Session>,
              mut planning: ResMut<Planning>,
              mut scroll: ResMut<Scroll>,
              mut commands: Commands| {
            planning.imagined = None;
            let selected = route.row_at(session.game().turns());
            scroll.reveal = Some(selected);
            commands.insert_resource(Editing {
                selected,
                last_whole: route.outline.is_whole().then(|| End::of(&route.outline)),
                deaf_until: row.map_or(0.0, |_| now + DOUBLE_CLICK_SECONDS),
                ..default()
            });
        },
    );
    if let Some(row) = row {
        ui.run(move |mut editor: Editor| editor.select(row));
    }
}

pub fn close_editor(mut ui: Ui) {
    catch_up(&mut ui);
    ui.run(close_editor_at_once);
}

fn close_editor_at_once(
    editing: If<Res<Editing>>,
    mut session: ResMut<Session>,
    mut pointing: ResMut<Pointing>,
    mut commands: Commands,
) {
    if editing.report.is_some() {
        session.set_draft(false);
    }
    // The board goes back to the hero's floor.
    session.jump(|_| {});
    pointing.by_keys = false;
    commands.remove_resource::<Editing>();
}
