//! A collection that is being changed: levels added, removed, moved and edited, and merged with
//! changes to its file.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{collection::Collection, entry::About, model::draft::Draft, valid::Level};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    pub about: About,
    pub slots: Vec<Slot>,
}

/// One level's place in a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    /// Stays with the level wherever it moves and however it is changed.
    pub id: u64,
    /// The text of a level that cannot be read is all there is of it.
    pub draft: Result<Arc<Draft>, Arc<str>>,
}

/// A file, and the pack that it was read as or written from.
#[derive(Clone)]
pub struct Base {
    pub file: Arc<Collection>,
    pub pack: Pack,
}

/// Two versions of a pack put together.
pub struct Merged {
    pub pack: Pack,
    /// Both changed one thing, and `pack` has ours.
    pub has_conflict: bool,
}

/// What shows two levels in two versions of a file to be the same one, the surest first.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Text,
    Title,
    /// Only while the file has as many levels as before.
    Index,
}

impl Likeness {
    /// Empty where the level has nothing to be known by.
    fn key(self, file: &Collection, index: usize) -> String {
        match self {
            Self::Text => file.text_of(index).to_owned(),
            Self::Title => file.entries[index].title.clone(),
            Self::Index => index.to_string(),
        }
    }
}

impl Slot {
    pub fn new(draft: Draft) -> Self {
        Self::holding(Ok(Arc::new(draft)))
    }

    pub fn holding(draft: Result<Arc<Draft>, Arc<str>>) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self {
            id: NEXT.fetch_add(1, Ordering::Relaxed),
            draft,
        }
    }

    pub fn get(&self) -> Option<&Draft> {
        self.draft.as_deref().ok()
    }
}

impl Base {
    pub fn of(file: Arc<Collection>) -> Self {
        let slot = |index| {
            Slot::holding(match (file.level(index), file.draft(index)) {
                (Some(level), _) => Ok(level.shared_draft()),
                (None, Some(invalid)) => Ok(Arc::new(invalid.clone())),
                (None, None) => Err(file.text_of(index).into()),
            })
        };
        let pack = Pack {
            about: file.about.clone(),
            slots: (0..file.count()).map(slot).collect(),
        };
        Self { file, pack }
    }

    /// The index of each id.
    pub fn indices(&self) -> HashMap<u64, usize> {
        self.pack
            .slots
            .iter()
            .enumerate()
            .map(|(index, slot)| (slot.id, index))
            .collect()
    }

    /// A later version of the file, in which each level that can be recognised keeps its id.
    pub fn followed_by(&self, file: Arc<Collection>) -> Self {
        let mut new = Self::of(file);
        let mut is_matched = vec![false; new.file.count()];
        let mut is_taken = vec![false; self.file.count()];
        for likeness in [Likeness::Text, Likeness::Title, Likeness::Index] {
            if likeness == Likeness::Index && self.file.count() != new.file.count() {
                break;
            }
            let mut free = HashMap::<String, VecDeque<usize>>::new();
            for old_index in (0..self.file.count()).filter(|&old_index| !is_taken[old_index]) {
                free.entry(likeness.key(&self.file, old_index))
                    .or_default()
                    .push_back(old_index);
            }
            free.remove("");
            for (index, is_matched) in is_matched.iter_mut().enumerate() {
                if *is_matched {
                    continue;
                }
                let alike = free.get_mut(&likeness.key(&new.file, index));
                let Some(old_index) = alike.and_then(VecDeque::pop_front) else {
                    continue;
                };
                *is_matched = true;
                is_taken[old_index] = true;
                new.pack.slots[index].id = self.pack.slots[old_index].id;
                // What was written may read back tidier than it was, which is no change.
                if likeness == Likeness::Text && new.file.draft(index) == self.file.draft(old_index)
                {
                    new.pack.slots[index] = self.pack.slots[old_index].clone();
                }
            }
        }
        new
    }
}

impl Pack {
    pub fn of(drafts: impl IntoIterator<Item = Draft>) -> Self {
        Self {
            about: About::default(),
            slots: drafts.into_iter().map(Slot::new).collect(),
        }
    }

    pub fn of_levels(about: About, levels: &[Level]) -> Self {
        Self {
            about,
            slots: levels
                .iter()
                .map(|level| Slot::holding(Ok(level.shared_draft())))
                .collect(),
        }
    }

    /// The levels that can be read.
    pub fn drafts(&self) -> Vec<&Draft> {
        self.slots.iter().filter_map(Slot::get).collect()
    }

    fn by_id(&self) -> HashMap<u64, &Slot> {
        self.slots.iter().map(|slot| (slot.id, slot)).collect()
    }

    /// Adds what was changed from `base` to `theirs`. Where both changed one thing, ours stays.
    pub fn merged(&self, base: &Self, theirs: &Self) -> Merged {
        let old_slots = base.by_id();
        let our_slots = self.by_id();
        let their_slots = theirs.by_id();
        // Their order holds unless we have changed it.
        let order_in = |pack: &Self| -> Vec<u64> {
            let ids = pack.slots.iter().map(|slot| slot.id);
            ids.filter(|id| old_slots.contains_key(id) && our_slots.contains_key(id))
                .collect()
        };
        let ids = if order_in(self) == order_in(base) {
            theirs.ids_with(self)
        } else {
            self.ids_with(theirs)
        };

        let mut has_conflict = false;
        let mut slots = Vec::new();
        for id in ids {
            let slot = choose(
                old_slots.get(&id),
                our_slots.get(&id),
                their_slots.get(&id),
                &mut has_conflict,
            );
            slots.extend(slot.copied().cloned());
        }
        let about = choose(&base.about, &self.about, &theirs.about, &mut has_conflict).clone();
        Merged {
            pack: Self { about, slots },
            has_conflict,
        }
    }

    /// Its ids in its own order, and each that only `other` has after the one that it follows
    /// there.
    fn ids_with(&self, other: &Self) -> Vec<u64> {
        let own: HashSet<u64> = self.slots.iter().map(|slot| slot.id).collect();
        let mut added_after = HashMap::<Option<u64>, Vec<u64>>::new();
        let mut last_shared = None;
        for slot in &other.slots {
            if own.contains(&slot.id) {
                last_shared = Some(slot.id);
            } else {
                added_after.entry(last_shared).or_default().push(slot.id);
            }
        }
        let mut ids = added_after.remove(&None).unwrap_or_default();
        for slot in &self.slots {
            ids.push(slot.id);
            ids.extend(added_after.remove(&Some(slot.id)).unwrap_or_default());
        }
        ids
    }
}

/// Whichever of the two has changed from `old`, and ours if both have.
fn choose<T: PartialEq>(old: T, ours: T, theirs: T, has_conflict: &mut bool) -> T {
    if ours == old {
        return theirs;
    }
    if theirs != old && theirs != ours {
        *has_conflict = true;
    }
    ours
}
