//! Unsaved work is kept in the data folder, and offered at the next start if it is still there.

use std::{
    fs::{self, File},
    sync::Arc,
    time::SystemTime,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Editor,
    document::{self, Home},
};
use crate::{
    app::{
        storage::{Disk, Store, Stored},
        ui::{self, action},
    },
    level::{Collection, format::draft_to_ron},
};

const FOLDER: &str = "drafts";

#[derive(Default, Serialize, Deserialize)]
struct Unsaved {
    home: Option<Home>,
    /// The draft as a RON level.
    text: String,
}

impl Stored for Unsaved {
    const VERSION: u32 = 1;
}

#[derive(Default)]
pub(super) struct Keeper {
    claim: Option<Claim>,
    revision: u64,
}

/// A draft's name, and the lock that tells other running copies that it has an owner.
#[derive(Clone)]
struct Claim {
    name: String,
    lock: Option<Arc<File>>,
}

impl Claim {
    fn new(disk: &Disk, stem: &str) -> Option<Self> {
        let name = format!("{FOLDER}/{stem}.ron");
        let open = |()| File::options().create(true).append(true).open(disk.path(&name).with_extension("lock"));
        // Where no lock can be made, writing the draft fails too, and says so.
        let lock = fs::create_dir_all(disk.path(FOLDER)).and_then(open).ok();
        lock.as_ref().is_none_or(|lock| lock.try_lock().is_ok()).then(|| Self { name, lock: lock.map(Arc::new) })
    }

    fn remove(self, store: &Store) {
        store.supersede(self.name, |disk, name| {
            let _ = fs::remove_file(disk.path(name));
            let _ = fs::remove_file(disk.path(name).with_extension("lock"));
            drop(self.lock);
        });
    }
}

impl Keeper {
    pub fn forget(&mut self, store: &Store) {
        self.claim.take().into_iter().for_each(|claim| claim.remove(store));
    }
}

pub(super) fn keep(editor: ResMut<Editor>, store: Res<Store>) {
    let (is_unsaved, Editor { keeper, history, home, .. }) = (editor.is_unsaved(), editor.into_inner());
    if !is_unsaved {
        return keeper.forget(&store);
    }
    if keeper.claim.is_some() && keeper.revision == history.revision {
        return;
    }
    let stem =
        || format!("{}-{}", SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros(), std::process::id());
    (keeper.claim, keeper.revision) =
        (keeper.claim.take().or_else(|| Claim::new(store.disk(), &stem())), history.revision);
    let (draft, home) = (history.committed().clone(), home.clone().filter(|home| home.path.to_str().is_some()));
    if let Some(claim) = &keeper.claim {
        store.supersede(claim.name.clone(), move |disk, name| {
            disk.update(name, |unsaved| *unsaved = Unsaved { home, text: draft_to_ron(&draft) });
        });
    }
}

/// Offers the latest draft that no running copy has open.
pub(in crate::app) fn offer_recovery(world: &mut World) {
    let store = world.resource::<Store>();
    let orphan = |stem: String| {
        let claim = Claim::new(store.disk(), &stem)?;
        let Unsaved { home, text } = store.load(&claim.name);
        Some((claim, home, document::draft_of(&Collection::read(text.as_bytes()), 0)?))
    };
    let Some((claim, home, draft)) = store.disk().stems(FOLDER).into_iter().rev().find_map(orphan) else { return };
    let title = Some(draft.info.title.clone()).filter(|title| !title.is_empty());
    let name =
        title.or(home.as_ref().map(|home| home.path.display().to_string())).unwrap_or_else(|| say!(world, "untitled"));
    let dropped = claim.clone();
    let discard = action(move |world| dropped.clone().remove(world.resource::<Store>()));
    let recover = action(move |world| {
        document::begin(world, draft.clone(), home.clone());
        let mut editor = world.resource_mut::<Editor>();
        (editor.saved, editor.keeper.claim) = (None, Some(claim.clone()));
    });

    let answers = vec![(say!(world, "recover"), recover), (say!(world, "discard"), discard)];
    ui::ask(world, say!(world, "recover.title"), vec![say!(world, "recover.text", name = name)], answers);
}
