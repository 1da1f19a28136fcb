//! Unsaved work is kept in the data folder, and offered at the next start if it is still there.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{document::Document, locating::SaveTarget};
use crate::{
    app::{
        platform::{Claim, Store, Stored},
        state::{Navigate, Phase, Screen},
        ui::{IntoAction, Ui},
    },
    level::{Collection, Draft, format::draft_to_ron},
};

const FOLDER: &str = "drafts";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backup>().add_systems(Update, back_up.in_set(Phase::React).run_if(resource_exists::<Document>));
    app.add_systems(
        Update,
        offer_recovery.in_set(Phase::Advance).run_if(not(in_state(Screen::Loading)).and_then(run_once)),
    );
}

#[derive(Default, Serialize, Deserialize)]
struct StoredDraft {
    #[serde(rename = "home")]
    target: Option<SaveTarget>,
    /// The draft as a RON level.
    text: String,
}

impl Stored for StoredDraft {
    const VERSION: u32 = 1;
}

#[derive(Resource, Default)]
pub struct Backup {
    claim: Option<Claim>,
    revision: u64,
}

/// A draft that no running copy has open.
#[derive(Resource, Clone)]
pub struct Orphan {
    claim: Claim,
    pub target: Option<SaveTarget>,
    pub draft: Draft,
}

fn discard(claim: Claim, store: &Store) {
    store.supersede(claim.name.clone(), |disk, _| disk.remove(claim));
}

impl Backup {
    pub fn forget(&mut self, store: &Store) {
        self.claim.take().into_iter().for_each(|claim| discard(claim, store));
    }

    pub fn adopt(&mut self, orphan: &Orphan) {
        self.claim = Some(orphan.claim.clone());
    }
}

/// For when the designer has let the draft go.
pub fn discard_backup(mut backup: ResMut<Backup>, document: Option<ResMut<Document>>, store: Res<Store>) {
    document.into_iter().for_each(|mut document| document.mark_saved());
    backup.forget(&store);
}

fn back_up(document: Res<Document>, mut backup: ResMut<Backup>, store: Res<Store>) {
    if !document.is_unsaved() {
        return backup.forget(&store);
    }
    if std::mem::replace(&mut backup.revision, document.history.revision) == document.history.revision
        && backup.claim.is_some()
    {
        return;
    }
    backup.claim = backup.claim.take().or_else(|| store.disk().claim_new(FOLDER));
    let (draft, target) =
        (document.history.committed().clone(), document.target.clone().filter(|it| it.path.to_str().is_some()));
    if let Some(claim) = &backup.claim {
        store.supersede(claim.name.clone(), move |disk, name| {
            disk.update(name, |stored| *stored = StoredDraft { target, text: draft_to_ron(&draft) });
        });
    }
}

fn offer_recovery(store: Res<Store>, mut ui: Ui) {
    let orphan = |stem: String| {
        let claim = store.disk().claim(format!("{FOLDER}/{stem}.ron"))?;
        let StoredDraft { target, text } = store.disk().load(&claim.name);
        Some(Orphan { claim, target, draft: Collection::read(text.as_bytes()).draft(0)?.clone() })
    };
    let Some(orphan) = store.disk().stems(FOLDER).into_iter().rev().find_map(orphan) else { return };
    let title = Some(orphan.draft.info.title.clone()).filter(|title| !title.is_empty());
    let name = title
        .or(orphan.target.as_ref().map(|it| it.path.display().to_string()))
        .unwrap_or_else(|| say!(ui, "untitled"));
    let claim = orphan.claim.clone();
    let drop_it = move |store: Res<Store>| discard(claim.clone(), &store);
    let recover = move |mut commands: Commands| {
        commands.insert_resource(orphan.clone());
        commands.trigger(Navigate::RecoveredDraft);
    };
    let answers = vec![(say!(ui, "recover"), recover.into_action()), (say!(ui, "discard"), drop_it.into_action())];
    ui.ask(say!(ui, "recover.title"), vec![say!(ui, "recover.text", name = name)], answers);
}
