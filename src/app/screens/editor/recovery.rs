//! Unsaved work is kept in the data folder, and offered at the next start if it is still there.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::document::Document;
use crate::{
    app::{
        library::Locator,
        platform::{Claim, Store, Stored, files},
        state::{Navigate, Phase, Screen, changed},
        ui::{Answer, Ui},
    },
    level::{
        Base, Collection, InnerFile, Pack, Slot,
        format::{draft_to_ron, pack_to_ron},
    },
};

const FOLDER: &str = "drafts";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backup>().add_systems(
        Update,
        back_up
            .in_set(Phase::React)
            .run_if(resource_exists::<Document>),
    );
    app.add_systems(
        Update,
        offer_recovery
            .in_set(Phase::Advance)
            .run_if(not(in_state(Screen::Loading)).and_then(run_once)),
    );
}

#[derive(Default, Serialize, Deserialize)]
struct StoredDraft {
    /// Where the first release would have saved the level, which was all that it kept.
    #[serde(default, skip_serializing)]
    home: Option<StoredHome>,
    /// The level being edited, with the pack's own words and legend, as RON.
    text: String,
    #[serde(default)]
    pack: Option<StoredPack>,
}

#[derive(Deserialize)]
struct StoredHome {
    path: PathBuf,
    level: Locator,
    /// A digest of the file's text as the editor knew it.
    seen: Option<[u8; 32]>,
}

#[derive(Serialize, Deserialize)]
struct StoredPack {
    path: Option<PathBuf>,
    /// The text of the file as it was last read or written.
    original: Option<String>,
    /// In its place, the name and the text of each level file of a zip file that has several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    parts: Vec<(String, String)>,
    /// For each level, its index in that file, and its text unless it is the same there.
    levels: Vec<(Option<usize>, Option<String>)>,
    index: usize,
}

impl StoredDraft {
    fn of(pack: &Pack, index: usize, base: Option<&Base>, path: Option<PathBuf>) -> Self {
        let places = base.map(Base::indices).unwrap_or_default();
        let mut levels = Vec::new();
        for slot in &pack.slots {
            let place = places.get(&slot.id).copied();
            let in_file = base.zip(place).map(|(base, place)| &base.pack.slots[place]);
            let text = if in_file == Some(slot) {
                None
            } else {
                Some(text_of(slot))
            };
            levels.push((place, text));
        }
        let file = base.map(|base| &base.file);
        let original = file
            .filter(|file| file.parts.is_empty())
            .map(|file| file.source.text.clone());
        let parts = file
            .iter()
            .flat_map(|file| &file.parts)
            .map(|part| (part.name.clone(), part.file.source.text.clone()))
            .collect();
        let text = pack.slots[index]
            .get()
            .map(|draft| pack_to_ron(&pack.about, &[draft]))
            .unwrap_or_default();
        Self {
            home: None,
            text,
            pack: Some(StoredPack {
                path,
                original,
                parts,
                levels,
                index,
            }),
        }
    }

    fn into_orphan(self, claim: Claim) -> Option<Orphan> {
        let own = read(&self.text).pack;
        own.slots[0].get()?;
        let Some(StoredPack {
            path,
            original,
            parts,
            levels,
            index,
        }) = self.pack
        else {
            return Some(alone(own, self.home, claim));
        };
        let base = original.as_deref().map(read).or_else(|| read_parts(parts));
        let mut pack = Pack {
            about: own.about,
            slots: Vec::new(),
        };
        for (place, text) in levels {
            let in_file = base
                .as_ref()
                .zip(place)
                .and_then(|(base, place)| base.pack.slots.get(place));
            pack.slots.extend(restored_slot(in_file.cloned(), text));
        }
        pack.slots.get(index)?.get()?;
        Some(Orphan {
            claim,
            pack,
            index,
            path,
            base,
        })
    }
}

fn read(text: &str) -> Base {
    Base::of(Arc::new(Collection::read(text.as_bytes())))
}

fn read_parts(parts: Vec<(String, String)>) -> Option<Base> {
    let inner_file = |(name, text): (String, String)| InnerFile {
        name,
        bytes: Ok(text.into_bytes()),
    };
    let files: Vec<InnerFile> = parts.into_iter().map(inner_file).collect();
    (!files.is_empty()).then(|| Base::of(Arc::new(Collection::joined(files))))
}

fn text_of(slot: &Slot) -> String {
    match &slot.draft {
        Ok(draft) => draft_to_ron(draft),
        Err(unreadable) => unreadable.to_string(),
    }
}

/// A level as it is in the file, with the stored `text` in its place if it was changed.
fn restored_slot(in_file: Option<Slot>, text: Option<String>) -> Option<Slot> {
    let Some(text) = text else { return in_file };
    let draft = read(&text)
        .pack
        .slots
        .swap_remove(0)
        .draft
        .map_err(|_| text.into());
    match in_file {
        Some(slot) => Some(Slot { draft, ..slot }),
        None => Some(Slot::holding(draft)),
    }
}

/// Puts a level that the first release stored into its file as that now is.
fn alone(own: Pack, home: Option<StoredHome>, claim: Claim) -> Orphan {
    let file = home
        .as_ref()
        .and_then(|home| files::read_now(&home.path))
        .filter(|it| it.format.is_some());
    let Some((file, StoredHome { level, seen, .. })) = file.zip(home.as_ref()) else {
        return Orphan {
            claim,
            pack: own,
            index: 0,
            path: home.map(|home| home.path),
            base: None,
        };
    };
    let is_unchanged = *seen == Some(Sha256::digest(&file.source.text).into());
    let place = level.find_in(&file);
    let base = Base::of(Arc::new(file));
    let mut pack = base.pack.clone();
    match place {
        Some(index) => pack.slots[index].draft = own.slots[0].draft.clone(),
        None => pack.slots.extend(own.slots),
    }
    let index = place.unwrap_or(pack.slots.len() - 1);
    // Without a base, saving asks what to keep.
    Orphan {
        claim,
        pack,
        index,
        path: home.map(|home| home.path),
        base: is_unchanged.then_some(base),
    }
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
    pub pack: Pack,
    pub index: usize,
    pub path: Option<PathBuf>,
    pub base: Option<Base>,
}

impl Orphan {
    /// Its file, or else its level's title.
    fn name(&self) -> Option<String> {
        if let Some(path) = &self.path {
            return Some(path.display().to_string());
        }
        let title = &self.pack.slots[self.index].get()?.info.title;
        if title.is_empty() {
            None
        } else {
            Some(title.clone())
        }
    }
}

fn discard(claim: Claim, store: &Store) {
    store.supersede(claim.name.clone(), |disk, _| disk.remove(claim));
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

/// For when the designer has let the draft go.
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
        return backup.forget(&store);
    }
    if !changed(&mut backup.revision, document.history.revision) && backup.claim.is_some() {
        return;
    }
    backup.claim = backup
        .claim
        .take()
        .or_else(|| store.disk().claim_new(FOLDER));
    let pack = document.pack().clone();
    let index = document.history.index();
    let base = document.base.clone();
    let path = document.path.clone().filter(|path| path.to_str().is_some());
    if let Some(claim) = &backup.claim {
        store.supersede(claim.name.clone(), move |disk, name| {
            disk.update(name, |stored| {
                *stored = StoredDraft::of(&pack, index, base.as_ref(), path);
            });
        });
    }
}

fn offer_recovery(store: Res<Store>, mut ui: Ui) {
    let orphan = |stem: String| {
        let claim = store.disk().claim(format!("{FOLDER}/{stem}.ron"))?;
        store
            .disk()
            .load::<StoredDraft>(&claim.name)
            .into_orphan(claim)
    };
    let Some(orphan) = store
        .disk()
        .stems(FOLDER)
        .into_iter()
        .rev()
        .find_map(orphan)
    else {
        return;
    };
    let name = orphan.name().unwrap_or_else(|| say!(ui, "untitled"));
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
    ui.ask(
        say!(ui, "recover.title"),
        vec![say!(ui, "recover.text", name = name)],
        answers,
    );
}
