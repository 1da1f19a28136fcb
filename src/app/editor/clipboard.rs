//! Cut, copy and paste: of a region, or of the whole level as text.

use bevy::prelude::*;

use super::{
    Editor, acting, document,
    gesture::{Gesture, Tool},
    paint::Region,
};
use crate::{
    app::{
        board::Pointing,
        input::Command,
        library::{self, Bookmark, Fault},
        speech::{id_of, words},
        storage::Place,
        ui::{self, Offer, action},
    },
    level::format::{Format, draft_to_ron},
};

pub(super) fn offers(editor: &Editor) -> Vec<Offer> {
    let paste = Offer::new(Command::Paste, paste).called("paste-here");
    let Some(region) = editor.selection.filter(|_| editor.gesture.is_none()) else {
        return vec![Offer::new(Command::Copy, copy_level).called("copy-as-text"), paste];
    };
    let delete = move |editor: &mut Editor| {
        editor.let_go();
        editor.history.edit(None, |draft| region.clear(draft));
    };
    let cut = move |world: &mut World| {
        copy_region(world, region);
        delete(&mut world.resource_mut::<Editor>());
    };
    vec![
        Offer::new(Command::Copy, move |world| copy_region(world, region)).in_bar(),
        Offer::new(Command::Cut, cut),
        Offer::new(Command::Delete, acting(delete)),
        paste,
    ]
}

fn copy_region(world: &mut World, region: Region) {
    let mut editor = world.resource_mut::<Editor>();
    let clip = region.copy(editor.draft());
    let text = draft_to_ron(&clip);
    editor.clip = Some((clip, text.clone()));
    library::copy(world, text, "copied-region");
}

fn copy_level(world: &mut World) {
    let copy_as = |format: Format| {
        let copy = move |world: &mut World| match super::saving::compose(world, format, None) {
            Ok(written) => {
                library::copy(world, written.text, "copied-level");
                written.losses.iter().for_each(|loss| ui::warn(world, loss.message(words(world))));
            }
            Err(reason) => ui::refuse(world, reason),
        };
        (say!(world, id_of("format", format)), action(copy))
    };
    let answers = Format::all_for(world.resource::<Editor>().draft().rules).iter().copied().map(copy_as).collect();
    ui::ask(world, say!(world, "copy-as-text"), Vec::new(), answers);
}

/// A region follows the pointer until it is put down. A whole level takes the draft's place, which can be undone.
fn paste(world: &mut World) {
    let Some(text) = library::pasted_text(world) else { return };
    let cell = world.resource::<Pointing>().cell.unwrap_or_default();
    let mut editor = world.resource_mut::<Editor>();
    if let Some((clip, _)) =
        editor.clip.clone().filter(|(clip, copied)| *copied == text && clip.rules == editor.draft().rules)
    {
        editor.choose_tool(Tool::Select);
        editor.gesture = Some(Gesture::Pasting(clip));
        return editor.drag(cell);
    }
    let Some(pasted) = Bookmark::read(world, Place::Text(text)) else { return };
    match document::draft_of(&pasted.file, 0) {
        Some(draft) => world.resource_mut::<Editor>().replace(draft),
        None => ui::warn(world, Fault(pasted).headline(world)),
    }
}
