//! Why a level is lost, and the changes that would make it winnable.

use bevy::prelude::*;

use super::{critique::Critique, failure::failure};
use crate::{
    app::{
        screens::editor::{
            canvas::paint::Paint,
            document::Document,
            solving::{analysis::Analysis, problems::capitalised},
            state::Editor,
        },
        settings::{Command, Settings},
        ui::{Element, InputDevice, IntoHandler, Ui, blank_button, caption, column, palette, text},
    },
    check::Sentence,
    solver::balance::Mend,
    words::HasWords,
};

const NO_BREAK_SPACE: char = '\u{a0}';

/// The reason, and a button for each mend.
pub fn view(world: &World) -> Element {
    let mends = &world.resource::<Critique>().mends;
    let heading = (!mends.is_empty()).then(|| caption(say!(world, "mends")));
    let buttons = mends.iter().map(|mend| mend_button(world, mend));
    column()
        .gap(5.0)
        .maybe(reason_for_loss(world))
        .maybe(heading)
        .with(column().gap(4.0).rigid().with_all(buttons))
        .maybe(mending_status(world))
}

fn mend_button(world: &World, mend: &Mend) -> Element {
    let words = text(mend_words(world, mend)).small().colour(palette::GREEN);
    blank_button()
        .pad(8.0, 3.0)
        .with(words.grow())
        .on_press(apply_mend.into_handler().with(mend.clone()))
}

/// What stops the player, in a level that has no win.
pub fn reason_for_loss(world: &World) -> Option<Element> {
    let diagnosis = world.resource::<Critique>().diagnosis.as_ref()?;
    let draft = world.resource::<Document>().history.committed();
    let sentence = capitalised(&diagnosis.sentence(draft, world.words()));
    Some(text(sentence).small().rigid().colour(palette::ORANGE))
}

pub fn mend_words(world: &World, mend: &Mend) -> String {
    let draft = world.resource::<Document>().history.committed();
    let sentence = capitalised(&mend.sentence(draft, world.words()));
    with_numbers_tied(&sentence)
}

/// Ties each number to the word before it, so that no line starts with one.
fn with_numbers_tied(sentence: &str) -> String {
    let mut tied = String::new();
    for word in sentence.split(' ') {
        if !tied.is_empty() {
            let is_number = word.starts_with(char::is_numeric);
            tied.push(if is_number { NO_BREAK_SPACE } else { ' ' });
        }
        tied.push_str(word);
    }
    tied
}

/// Says that mends are still being sought, or that none was found.
pub fn mending_status(world: &World) -> Option<Element> {
    let critique = world.resource::<Critique>();
    if critique.has_failed {
        return Some(failure(world));
    }
    let id = if critique.is_mending() {
        "mends-searching"
    } else if critique.diagnosis.is_some() && critique.mends.is_empty() {
        "mends-none"
    } else {
        return None;
    };
    Some(text(say!(world, id)).small().colour(palette::FAINT))
}

pub fn apply_mend(
    In(mend): In<Mend>,
    mut analysis: ResMut<Analysis>,
    mut critique: ResMut<Critique>,
    mut editor: Editor,
    settings: Res<Settings>,
    device: Res<InputDevice>,
    mut ui: Ui,
) {
    // The board may have been changed in this very frame.
    analysis.catch_up(&editor.document.history);
    critique.follow(&analysis);
    let still_holds = critique
        .mends
        .iter()
        .any(|known| known.change == mend.change);
    if !still_holds {
        return;
    }
    editor.edit(|draft| mend.change.apply(draft));
    refresh_paint(&mut editor);
    analysis.catch_up(&editor.document.history);
    analysis.consider(&mend.moves);
    ui.tell(match device.key_name(&settings, Command::Undo) {
        Some(key) => say!(ui, "mended", key = key),
        None => say!(ui, "mended.touch"),
    });
}

/// A mend may change the marked monsters, and the inspector must then show their new values.
fn refresh_paint(editor: &mut Editor) {
    if matches!(editor.tools.paint, Paint::Thing(_))
        && let Some(cell) = editor.tools.marked.first()
        && let Some(thing) = editor.draft().occupants.get(cell)
    {
        editor.tools.paint = Paint::Thing(thing.clone());
    }
}
