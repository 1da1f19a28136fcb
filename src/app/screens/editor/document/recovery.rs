//! Unsaved work is kept in the data folder, and offered at the next start if it is still there.

use bevy::prelude::*;

use super::{
    Document,
    stored_draft::{StoredDraft, UnsavedWork},
};
use crate::app::{
    library::{DraftsImported, IMPORTED_DRAFT},
    platform::{Claim, DRAFTS, Store, protect_storage},
    state::{Navigate, Phase, Screen, changed},
    ui::{Answer, Ui},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Backup>();
    app.add_systems(
        Update,
        back_up
            .in_set(Phase::React)
            .run_if(resource_exists::<Document>),
    );
    let once_loaded = not(in_state(Screen::Loading)).and_then(run_once);
    app.add_systems(Update, offer_any.in_set(Phase::Advance).run_if(once_loaded));
    app.add_observer(offer_imported);
}

/// The file in which this window keeps its unsaved work.
#[derive(Resource, Default)]
pub struct Backup {
    claim: Option<Claim>,
    /// The revision of the history that it holds.
    revision: u64,
}

impl Backup {
    pub fn forget(&mut self, store: &Store) {
        if let Some(claim) = self.claim.take() {
            discard(claim, store);
        }
    }

    pub fn adopt(&mut self, orphan: &Orphan) {
        self.claim = Some(orphan.claim.clone());
    }
}

/// A backup that no running copy of the game has open.
#[derive(Resource, Clone)]
pub struct Orphan {
    claim: Claim,
    pub work: UnsavedWork,
}

impl Orphan {
    /// The last of `stems` that can be claimed and read.
    fn find(store: &Store, stems: &[String]) -> Option<Self> {
        for stem in stems.iter().rev() {
            let Some(claim) = store.disk().claim(format!("{DRAFTS}/{stem}.ron")) else {
                continue;
            };
            if let Some(mut work) = store.disk().load::<StoredDraft>(&claim.name).recover() {
                if stem.starts_with(IMPORTED_DRAFT) {
                    work.settle_in(&store.levels_folder());
                }
                return Some(Self { claim, work });
            }
        }
        None
    }
}

fn discard(claim: Claim, store: &Store) {
    store.supersede(claim.name.clone(), |disk, _| disk.remove(claim));
}

/// For when the designer has chosen to lose the unsaved work.
pub fn discard_backup(
    mut backup: ResMut<Backup>,
    document: Option<ResMut<Document>>,
    store: Res<Store>,
) {
    if let Some(mut document) = document {
        document.mark_saved();
    }
    backup.forget(&store);
}

fn back_up(document: Res<Document>, mut backup: ResMut<Backup>, store: Res<Store>) {
    if !document.is_unsaved() {
        backup.forget(&store);
        return;
    }
    let has_changed = changed(&mut backup.revision, document.history.revision);
    if backup.claim.is_none() {
        backup.claim = store.disk().claim_new(DRAFTS);
        protect_storage();
    } else if !has_changed {
        return;
    }
    let Some(claim) = &backup.claim else { return };
    let work = UnsavedWork {
        pack: document.pack().clone(),
        index: document.history.index(),
        // A path that is not UTF-8 cannot be stored.
        path: document.path.clone().filter(|path| path.to_str().is_some()),
        base: document.base.clone(),
    };
    store.supersede(claim.name.clone(), move |disk, name| {
        disk.update(name, |stored| *stored = StoredDraft::of(work));
    });
}

fn offer_any(store: Res<Store>, mut ui: Ui) {
    offer_recovery(&store, &store.disk().stems(DRAFTS), &mut ui);
}

fn offer_imported(imported: On<DraftsImported>, store: Res<Store>, mut ui: Ui) {
    offer_recovery(&store, &imported.stems, &mut ui);
}

fn offer_recovery(store: &Store, stems: &[String], ui: &mut Ui) {
    let Some(orphan) = Orphan::find(store, stems) else {
        return;
    };
    let name = orphan.work.name().unwrap_or_else(|| say!(ui, "untitled"));
    let mut lines = vec![say!(ui, "recover.text", name = name)];
    if orphan.work.lacks_pictures() {
        lines.push(say!(ui, "draft-lacks-pictures"));
    }
    let claim = orphan.claim.clone();
    let drop_it = move |store: Res<Store>| discard(claim.clone(), &store);
    let recover = move |mut commands: Commands| {
        commands.insert_resource(orphan.clone());
        commands.trigger(Navigate::RecoveredDraft);
    };
    let answers = vec![
        Answer::new(say!(ui, "recover"), recover),
        Answer::losing(say!(ui, "discard"), drop_it),
    ];
    ui.ask(say!(ui, "recover.title"), lines, answers);
}
