//! Taking in what another program has changed in the document's file.

use std::sync::Arc;

use bevy::prelude::*;

use super::Document;
use crate::{
    app::{
        assets::Reloads,
        platform::files,
        screens::editor::state::Editor,
        ui::{Action, Ui},
    },
    level::{Base, Collection, Merged, Pack},
};

/// The document with what was changed in its file.
#[derive(Clone)]
pub struct Merge {
    pub base: Base,
    pub pack: Pack,
    /// Both sides changed one level, and `pack` has ours.
    pub has_conflict: bool,
}

impl Document {
    /// None if there is no level in `theirs` that could be edited.
    pub fn merge(&self, theirs: Arc<Collection>) -> Option<Merge> {
        let has_editable_level = (0..theirs.count()).any(|index| theirs.draft(index).is_some());
        if !has_editable_level {
            return None;
        }
        let Some(old) = &self.base else {
            // Without the file as it was, there is no telling who changed what.
            return Some(Merge {
                base: Base::of(theirs),
                pack: self.pack().clone(),
                has_conflict: true,
            });
        };
        let base = old.followed_by(theirs);
        let Merged { pack, has_conflict } = self.pack().merged(&old.pack, &base.pack);
        Some(Merge {
            base,
            pack,
            has_conflict,
        })
    }
}

impl Editor<'_> {
    /// Adopts a merge that needs no question. False if there is none, or it has a conflict.
    pub fn adopt_if_clean(&mut self, merge: Option<&Merge>) -> bool {
        match merge {
            Some(merge) if !merge.has_conflict => self.adopt(merge),
            _ => false,
        }
    }

    /// Takes a merge as a change that can be undone. False if it would leave nothing to edit.
    fn adopt(&mut self, merge: &Merge) -> bool {
        let Merge { base, pack, .. } = merge;
        if pack != self.document.pack() {
            let id = self.document.history.slot_id();
            let new_index = pack.slots.iter().position(|slot| slot.id == id);
            self.edit_pack(|own, index| {
                *own = pack.clone();
                *index = new_index.unwrap_or(*index);
            });
        }
        if pack != self.document.pack() {
            return false;
        }
        self.document.base = Some(base.clone());
        let is_as_in_file = *pack == base.pack;
        self.document.saved = is_as_in_file.then(|| self.document.history.state());
        true
    }
}

/// Merges each change of the file as it happens.
pub fn follow_file(mut editor: Editor, mut reloads: Reloads, mut ui: Ui) {
    let document = &editor.document;
    let Some(file) = document.file.as_ref().and_then(|file| reloads.of(file)) else {
        return;
    };
    let is_known = document
        .base
        .as_ref()
        .is_some_and(|base| base.file.source.text == file.source.text);
    if is_known || !document.path.as_deref().is_some_and(files::exists) {
        return;
    }
    let merge = document.merge(file);
    if editor.adopt_if_clean(merge.as_ref()) {
        ui.tell(say!(ui, "reloaded"));
    } else {
        ui.refuse(say!(ui, "changed-outside"));
    }
}

/// Settles a conflict by dropping all of our changes.
pub fn take_theirs(In(merge): In<Option<Merge>>, mut editor: Editor, mut ui: Ui) {
    let theirs = merge.map(|Merge { base, .. }| Merge {
        pack: base.pack.clone(),
        base,
        has_conflict: false,
    });
    if editor.adopt_if_clean(theirs.as_ref()) {
        ui.tell(say!(ui, "reloaded"));
    } else {
        ui.refuse(say!(ui, "cannot-open"));
    }
}

/// Settles a conflict in our favour, and runs `go_ahead`. Their changes to other levels are kept.
pub fn keep_ours(
    In((merge, go_ahead)): In<(Option<Merge>, Action)>,
    mut editor: Editor,
    mut ui: Ui,
) {
    if let Some(merge) = merge {
        editor.adopt(&merge);
    }
    ui.run(go_ahead);
}
