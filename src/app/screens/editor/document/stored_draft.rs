//! The form in which unsaved work is stored. What any release has stored must stay readable.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    app::{
        library::{Locator, names_pictures},
        platform::{Stored, files},
    },
    level::{
        About, Base, Collection, InnerFile, Pack, Slot,
        format::{draft_to_ron, pack_to_ron},
    },
};

/// A pack as it was being edited, and the file that it belongs to.
#[derive(Clone)]
pub struct UnsavedWork {
    pub pack: Pack,
    /// The index of the level being edited.
    pub index: usize,
    pub path: Option<PathBuf>,
    pub base: Option<Base>,
}

impl UnsavedWork {
    /// For work from another device, whose paths mean nothing here. It belongs to the file among
    /// `own_levels` that is the same as the one it was read from, if there is one.
    pub fn settle_in(&mut self, own_levels: &Path) {
        let Some(old) = self.path.take() else { return };
        let Some(base) = &self.base else { return };
        // The other device may part its folders with another sign, so the path is taken as text.
        let old = old.to_string_lossy();
        for path in files::levels_below(own_levels) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if old.ends_with(&*name)
                && let Some(own) = files::read_now(&path)
                && own.source.text == base.file.source.text
            {
                self.path = Some(path);
                return;
            }
        }
    }

    /// Pictures lie beside a file, so work that has no file has none of those that it names.
    pub fn lacks_pictures(&self) -> bool {
        self.path.is_none() && names_pictures(&self.pack)
    }

    /// Its file, or else its level's title.
    pub fn name(&self) -> Option<String> {
        if let Some(path) = &self.path {
            return Some(files::shown(path));
        }
        let title = &self.pack.slots[self.index].get()?.info.title;
        if title.is_empty() {
            None
        } else {
            Some(title.clone())
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct StoredDraft {
    /// Only from the first release, which stored one level and where it would be saved.
    #[serde(default, skip_serializing)]
    home: Option<StoredHome>,
    /// The level being edited, with the pack's own words and legend, as RON.
    text: String,
    /// None from the first release.
    #[serde(default)]
    pack: Option<StoredPack>,
}

impl Stored for StoredDraft {
    const VERSION: u32 = 1;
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
    levels: Vec<StoredLevel>,
    index: usize,
}

/// It is stored as a pair.
#[derive(Serialize, Deserialize)]
struct StoredLevel(
    /// Its index in the file, if it is there.
    Option<usize>,
    /// Its text, unless it is the same as in the file.
    Option<String>,
);

impl StoredDraft {
    pub fn of(work: UnsavedWork) -> Self {
        let text = match work.pack.slots[work.index].get() {
            Some(draft) => pack_to_ron(&work.pack.about, &[draft]),
            None => String::new(),
        };
        Self {
            home: None,
            text,
            pack: Some(StoredPack::of(work)),
        }
    }

    /// None if the level that was being edited cannot be read.
    pub fn recover(self) -> Option<UnsavedWork> {
        let own = read(&self.text).pack;
        own.slots[0].get()?;
        match self.pack {
            Some(pack) => pack.recover(own.about),
            None => Some(recover_lone_level(own, self.home)),
        }
    }
}

impl StoredPack {
    fn of(work: UnsavedWork) -> Self {
        let mut stored = Self {
            path: work.path,
            original: None,
            parts: Vec::new(),
            levels: stored_levels(&work.pack, work.base.as_ref()),
            index: work.index,
        };
        if let Some(Base { file, .. }) = &work.base {
            if file.parts.is_empty() {
                stored.original = Some(file.source.text.clone());
            }
            for part in &file.parts {
                let text = part.file.source.text.clone();
                stored.parts.push((part.name.clone(), text));
            }
        }
        stored
    }

    fn recover(self, about: About) -> Option<UnsavedWork> {
        let base = match &self.original {
            Some(text) => Some(read(text)),
            None => read_parts(self.parts),
        };
        let mut slots = Vec::new();
        for StoredLevel(place, text) in self.levels {
            let in_file = slot_in_file(base.as_ref(), place);
            slots.extend(restored_slot(in_file.cloned(), text));
        }
        slots.get(self.index)?.get()?;
        Some(UnsavedWork {
            pack: Pack { about, slots },
            index: self.index,
            path: self.path,
            base,
        })
    }
}

fn stored_levels(pack: &Pack, base: Option<&Base>) -> Vec<StoredLevel> {
    let places = base.map(Base::indices).unwrap_or_default();
    let mut levels = Vec::new();
    for slot in &pack.slots {
        let place = places.get(&slot.id).copied();
        let has_changed = slot_in_file(base, place) != Some(slot);
        levels.push(StoredLevel(place, has_changed.then(|| text_of(slot))));
    }
    levels
}

fn slot_in_file(base: Option<&Base>, place: Option<usize>) -> Option<&Slot> {
    base?.pack.slots.get(place?)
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
    let stored = read(&text).pack.slots.swap_remove(0);
    let draft = stored.draft.map_err(|_| text.into());
    match in_file {
        Some(slot) => Some(Slot { draft, ..slot }),
        None => Some(Slot::holding(draft)),
    }
}

/// Puts the one level that the first release stored into its file, as that is now.
fn recover_lone_level(own: Pack, home: Option<StoredHome>) -> UnsavedWork {
    let without_file = |pack, path| UnsavedWork {
        pack,
        index: 0,
        path,
        base: None,
    };
    let Some(home) = home else {
        return without_file(own, None);
    };
    let Some(file) = files::read_now(&home.path).filter(|file| file.format.is_some()) else {
        return without_file(own, Some(home.path));
    };
    let is_unchanged = home.seen == Some(Sha256::digest(&file.source.text).into());
    let place = home.level.find_in(&file);
    let base = Base::of(Arc::new(file));
    let mut pack = base.pack.clone();
    match place {
        Some(index) => pack.slots[index].draft = own.slots[0].draft.clone(),
        None => pack.slots.extend(own.slots),
    }
    UnsavedWork {
        index: place.unwrap_or(pack.slots.len() - 1),
        pack,
        path: Some(home.path),
        // Without a base, saving asks what to keep.
        base: is_unchanged.then_some(base),
    }
}
