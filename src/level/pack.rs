//! A collection that is being changed: levels added, removed, moved and edited, and merged with changes to its file.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{About, Cause, Collection, Draft, format::Format, reencode::reencode};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pack {
    pub about: About,
    pub slots: Vec<Slot>,
}

/// One level's place in a pack.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slot {
    /// Stays with the level wherever it moves and however it is changed.
    pub id: u64,
    /// The text of a level that cannot be read is all there is of it.
    pub draft: Result<Arc<Draft>, Arc<str>>,
}

/// A file, and the pack that it was read as or written from.
#[derive(Clone)]
pub(crate) struct Base {
    pub file: Arc<Collection>,
    pub pack: Pack,
}

pub(crate) struct Saved {
    pub bytes: Vec<u8>,
    pub losses: Vec<Cause>,
}

impl Slot {
    pub fn new(draft: Draft) -> Self {
        Self::holding(Ok(Arc::new(draft)))
    }

    pub fn holding(draft: Result<Arc<Draft>, Arc<str>>) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self { id: NEXT.fetch_add(1, Ordering::Relaxed), draft }
    }

    pub fn get(&self) -> Option<&Draft> {
        self.draft.as_deref().ok()
    }
}

impl Base {
    pub fn of(file: Arc<Collection>) -> Self {
        let slot = |index| {
            let draft = file.level(index).map(|level| level.draft.clone()).or(file.draft(index).cloned().map(Arc::new));
            Slot::holding(draft.ok_or_else(|| file.text_of(index).into()))
        };
        let pack = Pack { about: file.about.clone(), slots: (0..file.count()).map(slot).collect() };
        Self { file, pack }
    }

    /// The index of each id.
    pub fn places(&self) -> HashMap<u64, usize> {
        self.pack.slots.iter().enumerate().map(|(index, slot)| (slot.id, index)).collect()
    }

    /// A later version of the file, in which each level that can be recognised keeps its id.
    pub fn followed_by(&self, file: Arc<Collection>) -> Self {
        let (mut new, old) = (Self::of(file), &self.file);
        let mut partners: Vec<Option<usize>> = vec![None; new.file.count()];
        let mut is_taken = vec![false; old.count()];
        let is_same_count = old.count() == new.file.count();
        let marks: [&dyn Fn(&Collection, usize) -> String; 3] = [
            &|file, index| file.text_of(index).to_owned(),
            &|file, index| file.entries[index].title.clone(),
            &|_, index| if is_same_count { index.to_string() } else { String::new() },
        ];
        for (round, mark) in marks.into_iter().enumerate() {
            let mut free = HashMap::<String, VecDeque<usize>>::new();
            (0..old.count())
                .filter(|&at| !is_taken[at])
                .for_each(|at| free.entry(mark(old, at)).or_default().push_back(at));
            free.remove("");
            for (index, partner) in partners.iter_mut().enumerate().filter(|(_, partner)| partner.is_none()) {
                let Some(at) = free.get_mut(&mark(&new.file, index)).and_then(VecDeque::pop_front) else { continue };
                (*partner, is_taken[at], new.pack.slots[index].id) = (Some(at), true, self.pack.slots[at].id);
                // What was written may read back tidier than it was, which is no change.
                if round == 0 && new.file.draft(index) == old.draft(at) {
                    new.pack.slots[index] = self.pack.slots[at].clone();
                }
            }
        }
        new
    }
}

impl Pack {
    pub fn of(drafts: impl IntoIterator<Item = Draft>) -> Self {
        Self { about: About::default(), slots: drafts.into_iter().map(Slot::new).collect() }
    }

    /// Adds what was changed from `base` to `theirs`. Where both changed one thing, ours stays; the flag says if any did.
    pub fn merged(&self, base: &Self, theirs: &Self) -> (Self, bool) {
        let by_id = |pack: &Self| pack.slots.iter().map(|slot| (slot.id, slot.clone())).collect::<HashMap<_, _>>();
        let (old, ours, new, mut has_conflict) = (by_id(base), by_id(self), by_id(theirs), false);
        let mut choose = |id: u64| {
            let [old, ours, new] = [&old, &ours, &new].map(|slots| slots.get(&id));
            has_conflict |= ours != old && new != old && ours != new;
            if ours == old { new } else { ours }.cloned()
        };
        // Their order holds unless we have changed it.
        let shared = |pack: &Self| -> Vec<u64> {
            pack.slots.iter().map(|slot| slot.id).filter(|id| old.contains_key(id) && ours.contains_key(id)).collect()
        };
        let (leader, other) = if shared(self) == shared(base) { (theirs, self) } else { (self, theirs) };
        let mut ids: Vec<u64> = leader.slots.iter().map(|slot| slot.id).collect();
        let known: HashSet<u64> = ids.iter().copied().collect();
        for (index, slot) in other.slots.iter().enumerate().filter(|(_, slot)| !known.contains(&slot.id)) {
            let before =
                index.checked_sub(1).and_then(|before| ids.iter().position(|&id| id == other.slots[before].id));
            ids.insert(before.map_or(0, |before| before + 1), slot.id);
        }
        let slots = ids.into_iter().filter_map(&mut choose).collect();
        has_conflict |= self.about != base.about && theirs.about != base.about && self.about != theirs.about;
        (Self { about: if self.about == base.about { theirs } else { self }.about.clone(), slots }, has_conflict)
    }

    /// The bytes of a file with this pack. In the format of `base`, all that has not changed keeps its bytes.
    pub fn write(&self, format: Format, base: Option<&Base>) -> Result<Saved, Cause> {
        let Some(base) = base.filter(|base| base.file.format == Some(format)) else {
            let mut written = format.write_pack(self)?;
            written.losses.extend(base.and_then(|base| base.file.format?.lost_comments(&base.file.source.text)));
            return Ok(Saved { bytes: written.text.into_bytes(), losses: written.losses });
        };
        let (mut written, copies) = match format.splice(self, base) {
            Some(spliced) => spliced,
            None => {
                let mut written = format.write_pack(self)?;
                written.losses.extend(format.lost_comments(&base.file.source.text).or(Some(Cause::WrittenAnew)));
                (written, Vec::new())
            }
        };
        let origin = |offset: usize| {
            let (to, from) = copies[..copies.partition_point(|&(to, _)| to <= offset)].last()?;
            Some(from.start + offset - to).filter(|at| from.contains(at))
        };
        let raw = base.file.raw.as_deref().unwrap_or(base.file.source.text.as_bytes());
        let bytes = reencode(raw, &written.text, origin).unwrap_or_else(|| {
            written.losses.push(Cause::BecomesUnicode);
            format.as_unicode(std::mem::take(&mut written.text)).into_bytes()
        });
        Ok(Saved { bytes, losses: written.losses })
    }
}
