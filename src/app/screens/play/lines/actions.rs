//! What can be done with a line: going there, naming it, deleting it, and taking it to a file.

use std::collections::HashMap;

use bevy::prelude::*;

use super::branch::{Branch, tree};
use crate::{
    app::{
        game::Session,
        library::{
            AttemptWriter, CurrentAttempt, LevelKey, LevelRef, Progress, StoredLine,
            export_solutions, import_solutions,
        },
        screens::play::{
            autosave::{keep_left_lines, store_game},
            entering::TakenOver,
            help::{Help, confirm_help},
            route::{Route, catch_up, close_editor},
        },
        state::Line,
        ui::{Action, Dialogs, IntoAction, IntoHandler, Ui, stop_typing},
    },
    level::Tally,
};

/// In letters.
const LONGEST_NAME: usize = 60;

#[derive(Resource, Default)]
pub struct LineList {
    pub tree: Vec<Branch>,
    /// The tree is kept up only while a dialog is open.
    is_wanted: bool,
    /// None until the tree is made.
    made_of: Option<Source>,
    /// Of each level, until the game is closed. The latest is last.
    deleted: HashMap<LevelKey, Vec<StoredLine>>,
    /// The name of a line to turn the page to, in place of the present one.
    pub just_named: Option<String>,
    pub typed_name: String,
    /// Only the wins are listed, the best first.
    pub shows_wins: bool,
    /// None for the one with the present line.
    pub page: Option<usize>,
    /// The route editor was open when a comparison took its place.
    pub was_editing: bool,
    renamed: StoredLine,
}

/// The versions of what a tree is made of.
#[derive(Clone, Copy, PartialEq)]
struct Source {
    level: u64,
    lines: u64,
    present_line: u64,
}

impl LineList {
    pub fn has_deleted(&self, key: &LevelKey) -> bool {
        self.deleted.get(key).is_some_and(|lines| !lines.is_empty())
    }

    pub fn is_ready(&self) -> bool {
        self.made_of.is_some()
    }
}

/// Has all that was played stored, and what other copies have stored taken in.
pub(super) fn prepare_list(
    taken_over: Option<Res<TakenOver>>,
    mut list: ResMut<LineList>,
    mut ui: Ui,
) {
    list.just_named = None;
    list.is_wanted = true;
    list.made_of = None;
    list.typed_name.clear();
    list.page = None;
    catch_up(&mut ui);
    ui.run(keep_left_lines);
    if taken_over.is_none() {
        ui.run(store_game);
    }
    ui.run(|mut attempt: AttemptWriter| attempt.refresh());
}

pub fn list_lines(
    mut list: ResMut<LineList>,
    attempt: Res<CurrentAttempt>,
    session: Res<Session>,
    route: If<Res<Route>>,
    progress: Res<Progress>,
    dialogs: Res<Dialogs>,
) {
    list.is_wanted &= dialogs.top().is_some();
    let source = Source {
        level: session.edition(),
        lines: attempt.revision(),
        present_line: session.line_id(),
    };
    // The cells of the old tree may not be on the new board.
    list.made_of.take_if(|old| old.level != source.level);
    if !list.is_wanted || list.made_of == Some(source) || !attempt.is_tidy() {
        return;
    }
    let present = StoredLine::of(&session.line().at_end(), session.real_level());
    list.tree = tree(
        &attempt,
        progress.of(session.key()),
        &present,
        &route.outline,
    );
    list.made_of = Some(source);
}

/// Asks first, if the line has help in it.
pub fn go_to_line(In(stored): In<StoredLine>, session: Res<Session>, mut ui: Ui) {
    let Some(line) = stored.read(session.real_level()) else {
        return ui.refuse(say!(ui, "line-unreadable.text"));
    };
    let action = switch_to.into_handler().with(line);
    if stored.helped {
        ui.run(confirm_help.into_handler().with(Help {
            label: "line-go",
            action,
        }));
    } else {
        ui.run(action);
    }
}

/// The line becomes the player's game. Whatever was there is kept.
fn switch_to(In(line): In<Line>, taken_over: Option<Res<TakenOver>>, mut ui: Ui) {
    ui.run(close_editor);
    if taken_over.is_some() {
        ui.run(|mut session: ResMut<Session>| session.leave_line());
        ui.commands.remove_resource::<TakenOver>();
    } else {
        ui.run(store_game);
    }
    ui.run(
        move |mut session: ResMut<Session>, mut attempt: AttemptWriter| {
            attempt.keep_game(line.jump.is_some());
            session.load(line.clone());
        },
    );
}

fn tidied(typed: &str) -> String {
    let words = Vec::from_iter(typed.split_whitespace());
    words.join(" ").chars().take(LONGEST_NAME).collect()
}

/// Gives the moves up to the present position a name.
pub fn add_bookmark(
    mut list: ResMut<LineList>,
    session: Res<Session>,
    mut attempt: AttemptWriter,
    mut ui: Ui,
) {
    let mut name = tidied(&std::mem::take(&mut list.typed_name));
    if name.is_empty() {
        name = usual_name(&session, &ui);
    }
    let line = StoredLine::of(&session.line().played(), session.real_level());
    attempt.name(&line, name.clone());
    list.just_named = Some(name);
    list.shows_wins = false;
    list.page = None;
    ui.commands.queue(stop_typing);
}

fn usual_name(session: &Session, ui: &Ui) -> String {
    let Tally { turns, pushes, hp } = session.game().tally();
    if session.is_reversed() {
        return say!(ui, "bookmark-reverse", count = pushes);
    }
    let unit = session.level().objective().name();
    say!(
        ui,
        "bookmark-unnamed",
        turn = turns,
        hp = hp,
        pushes = pushes,
        unit = unit
    )
}

pub fn ask_for_name(In(line): In<StoredLine>, mut list: ResMut<LineList>, mut ui: Ui) {
    ui.prompt("line-rename", line.name.clone(), |_, typed| {
        let name = tidied(typed);
        let rename = move |list: Res<LineList>, mut attempt: AttemptWriter| {
            attempt.name(&list.renamed, name.clone());
        };
        Ok(rename.into_action())
    });
    list.renamed = line;
}

pub fn delete(
    In(branch): In<Branch>,
    session: Res<Session>,
    mut list: ResMut<LineList>,
    mut attempt: AttemptWriter,
    mut ui: Ui,
) {
    if branch.is_record {
        ui.refuse(say!(ui, "line-stays.record"));
    } else if branch.is_present && !branch.line.is_named() {
        ui.refuse(say!(ui, "line-stays.present"));
    } else {
        attempt.remove(&branch.line);
        let deleted = list.deleted.entry(session.key().clone()).or_default();
        deleted.push(branch.line);
        ui.tell(say!(ui, "line-deleted"));
    }
}

pub fn undelete(session: Res<Session>, mut list: ResMut<LineList>, mut attempt: AttemptWriter) {
    if let Some(line) = list.deleted.get_mut(session.key()).and_then(Vec::pop) {
        attempt.add(line);
    }
}

pub fn export(session: Res<Session>, progress: Res<Progress>, mut ui: Ui) {
    if let Some(source) = session.source() {
        export_solutions(source.title(&ui), &[source], &progress, &mut ui);
    }
}

pub fn import() -> Action<LevelRef> {
    let import = |In(file): In<LevelRef>, mut ui: Ui| {
        ui.run(import_solutions.into_handler().with(file));
        ui.run(|mut attempt: AttemptWriter| attempt.refresh());
    };
    import.into_handler()
}
