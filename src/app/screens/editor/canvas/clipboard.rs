//! Cut, copy and paste: of a region, or of the whole level as text.

use bevy::prelude::*;

use super::region::Region;
use crate::{
    app::{
        assets::LevelFiles,
        board::Pointing,
        library::{Fault, LevelRef, copy_link},
        screens::editor::{
            document::{Document, saving::export},
            pack::levels,
            state::{
                Editor,
                tools::{Gesture, Tool, Tools},
            },
        },
        settings::Command,
        ui::{Answer, IntoAction, IntoHandler, Offer, Ui, pasting},
    },
    level::{
        Draft, Pack, Rules,
        format::{Format, draft_to_ron},
    },
    words::{HasWords, sentence_id},
};

#[derive(Resource, Default)]
pub struct LastCopy(Option<CopiedRegion>);

struct CopiedRegion {
    clip: Draft,
    /// What went to the system's clipboard for it.
    text: String,
}

impl LastCopy {
    /// The region that `text` stands for, if a level with these rules can take it.
    fn region_for(&self, text: &str, rules: Rules) -> Option<&Draft> {
        let copied = self.0.as_ref()?;
        let fits = copied.text == text && copied.clip.rules == rules;
        fits.then_some(&copied.clip)
    }
}

pub fn offers(tools: &Tools) -> Vec<Offer> {
    let mut offers = match tools.selection {
        Some(region) if tools.gesture.is_none() => vec![
            Offer::new(Command::Copy, copy_region.into_handler().with(region)).in_bar(),
            Offer::new(Command::Cut, cut_region.into_handler().with(region)),
            Offer::new(Command::Delete, delete_region.into_handler().with(region)),
        ],
        _ => vec![Offer::new(Command::Copy, copy_level).called("copy-as-text")],
    };
    offers.push(Offer::new(Command::Paste, pasting(paste_here)).called("paste-here"));
    offers
}

fn copy_region(
    In(region): In<Region>,
    document: Res<Document>,
    mut last_copy: ResMut<LastCopy>,
    mut ui: Ui,
) {
    let clip = region.copy(document.draft());
    let text = draft_to_ron(&clip);
    ui.copy(text.clone(), "copied-region");
    last_copy.0 = Some(CopiedRegion { clip, text });
}

fn delete_region(In(region): In<Region>, mut editor: Editor) {
    editor.let_go();
    editor.edit(|draft| region.clear(draft));
}

fn cut_region(In(region): In<Region>, mut ui: Ui) {
    ui.run(copy_region.into_handler().with(region));
    ui.run(delete_region.into_handler().with(region));
}

/// Asks in which format.
fn copy_level(document: Res<Document>, mut ui: Ui) {
    let mut answers = Vec::new();
    for format in Format::all_for(&[document.draft()]) {
        answers.push(Answer::new(
            say!(ui, sentence_id("format", format)),
            copy_as.into_handler().with(format),
        ));
    }
    ui.ask(say!(ui, "copy-as-text"), Vec::new(), answers);
}

fn copy_as(In(format): In<Format>, document: Res<Document>, mut ui: Ui) {
    match Pack::of([document.history.committed().clone()]).write_anew(format) {
        Ok(written) => {
            ui.copy(written.text, "copied-level");
            for loss in written.losses {
                ui.warn(loss.message(ui.words()));
            }
        }
        Err(cause) => ui.refuse(cause.message(ui.words())),
    }
}

pub fn copy_as_link(document: Res<Document>, mut ui: Ui) {
    match document.level(&ui) {
        Ok(level) => copy_link(&mut ui, &level, level.moves(), export.into_action()),
        Err(reason) => ui.refuse(say!(ui, "cannot-playtest", reason = reason)),
    }
}

/// A region follows the pointer until it is put down. A whole level takes the draft's place, and
/// several join the pack.
fn paste_here(
    In(text): In<String>,
    last_copy: Res<LastCopy>,
    pointing: Res<Pointing>,
    mut editor: Editor,
    mut assets: LevelFiles,
    mut ui: Ui,
) {
    if let Some(clip) = last_copy.region_for(&text, editor.draft().rules) {
        editor.choose_tool(Tool::Select);
        editor.tools.gesture = Some(Gesture::Pasting(Box::new(clip.clone())));
        editor.drag(pointing.cell.unwrap_or(editor.floor().corner));
        return;
    }
    let Some(pasted) = LevelRef::pasted(text, &mut assets) else {
        return;
    };
    if pasted.file.count() > 1 {
        ui.run(levels::import.into_handler().with(pasted));
    } else if let Some(draft) = pasted.file.draft(0) {
        editor.replace_draft(draft.clone());
    } else {
        ui.warn(Fault(pasted).headline(&ui));
    }
}
