//! Writes a pack back into a zip file of several level files, each level into its own.

use std::{collections::HashSet, path::PathBuf, sync::Arc};

use super::{
    encode::Encoded,
    zipping::{Bundle, with_ending},
};
use crate::level::{
    collection::Collection,
    entry::About,
    format::Format,
    pack::{Base, Pack, Slot},
    problem::{Cause, printable},
    storage::archive::{Archive, folder_of, normalised},
};

/// Levels in a row that go into one file.
struct Group {
    /// The index of that file among the old ones. None for a new file.
    part: Option<usize>,
    /// The index of its first level in the pack.
    first: usize,
    slots: Vec<Slot>,
}

/// `base` was read from `zip`. None if the files' names cannot give the levels their new order, or
/// if the pack has words that belong to none of them.
pub(super) fn write_parts(
    zip: &[u8],
    pack: &Pack,
    base: &Base,
    picture_folders: &[PathBuf],
) -> Result<Option<Encoded>, Cause> {
    let groups = groups_of(pack, base);
    let kept: Vec<usize> = groups.iter().filter_map(|group| group.part).collect();
    if pack.about != About::default() || !kept.is_sorted_by(|one, next| one < next) {
        return Ok(None);
    }
    let mut bundle = Bundle::of(zip)?;
    let members = bundle.level_files().to_vec();
    let mut losses = remove_emptied_files(&mut bundle, base, &kept);

    let mut names = Vec::new();
    // A new file is named after the old one before it. At the start, `0` comes before most names.
    let mut format = base.file.format.unwrap_or(Format::Ron);
    let front = normalised(&format!("{}/0", folder_of(&members[0].path)));
    let mut neighbour = with_ending(&front, format);
    for Group { part, first, slots } in groups {
        let mut own = Pack {
            slots,
            ..Pack::default()
        };
        let mut encode = |own: &Pack, format: Format, old: Option<&Base>| {
            let encoded = own.encode(format, old);
            let encoded = encoded.map_err(|cause| numbered_from(first, cause))?;
            losses.extend(encoded.losses);
            Ok(encoded.bytes)
        };
        if let Some(part) = part {
            let mut old = base_of_part(base, part);
            format = old.file.format.unwrap_or(format);
            own.about = old.pack.about.clone();
            if own != old.pack {
                leave_author_to_file(&mut own, &mut old);
                bundle.replace(&members[part], encode(&own, format, Some(&old))?);
            }
            neighbour.clone_from(&members[part].path);
            names.push(neighbour.clone());
        } else {
            let mut name = bundle.free_name(&neighbour);
            let mut own_format = format;
            if format.can_hold(&own.drafts()).is_err() {
                own_format = Format::Ron;
                name = bundle.free_name(&with_ending(&name, own_format));
            }
            bundle.add(name.clone(), encode(&own, own_format, None)?);
            names.push(name);
        }
    }
    losses.dedup();
    bundle.add_pictures(pack, Format::Ron, picture_folders, &mut losses);

    let bytes = bundle.zipped()?;
    let written = Archive::open(&bytes)?.level_files;
    let is_in_order = written.iter().map(|member| &member.path).eq(&names);
    Ok(is_in_order.then_some(Encoded { bytes, losses }))
}

/// `kept` are the parts that still have a level, in order. Returns what is lost with the others.
fn remove_emptied_files(bundle: &mut Bundle, base: &Base, kept: &[usize]) -> Vec<Cause> {
    let members = bundle.level_files().to_vec();
    let mut losses = Vec::new();
    for (part, member) in members.iter().enumerate() {
        if kept.binary_search(&part).is_ok() {
            continue;
        }
        bundle.remove(member);
        // Undo brings a level back, but not what its file said.
        if base.file.parts[part].file.about.has_words() {
            let name = printable(&member.path);
            losses.push(Cause::FileDropped { name });
        }
    }
    losses
}

/// A new level joins the file before it if that is a collection which can hold it. Otherwise it
/// gets its own.
fn groups_of(pack: &Pack, base: &Base) -> Vec<Group> {
    let old_indices = base.indices();
    let mut groups: Vec<Group> = Vec::new();
    for (index, slot) in pack.slots.iter().enumerate() {
        let last_part = groups.last().and_then(|group| group.part);
        let part = match old_indices.get(&slot.id) {
            Some(&old_index) => base.file.part_at(old_index),
            None => last_part.filter(|&part| takes_in(&base.file.parts[part].file, slot)),
        };
        match groups.last_mut() {
            Some(last) if part.is_some() && part == last.part => last.slots.push(slot.clone()),
            _ => groups.push(Group {
                part,
                first: index,
                slots: vec![slot.clone()],
            }),
        }
    }
    groups
}

fn takes_in(file: &Collection, slot: &Slot) -> bool {
    let holds = |format: Format| format.can_hold(slot.get().as_slice()).is_ok();
    file.count() > 1 && file.format.is_some_and(holds)
}

fn base_of_part(base: &Base, part: usize) -> Base {
    let part = &base.file.parts[part];
    Base {
        file: part.file.clone(),
        pack: Pack {
            about: part.file.about.clone(),
            slots: base.pack.slots[part.first..][..part.file.count()].to_vec(),
        },
    }
}

/// A level that only inherits its author from its file does not get that written into it.
fn leave_author_to_file(new: &mut Pack, old: &mut Base) {
    let mut heirs = HashSet::new();
    for (index, slot) in old.pack.slots.iter().enumerate() {
        let as_written = old.file.draft(index);
        if as_written.is_some_and(|draft| draft.info.author.is_empty()) {
            heirs.insert(slot.id);
        }
    }
    let author = &old.file.about.author;
    for slot in new.slots.iter_mut().chain(&mut old.pack.slots) {
        if let Ok(draft) = &mut slot.draft
            && heirs.contains(&slot.id)
            && !author.is_empty()
            && draft.info.author == *author
        {
            Arc::make_mut(draft).info.author.clear();
        }
    }
}

/// A refusal counts the levels of one file, and the author counts those of the pack.
fn numbered_from(first: usize, mut cause: Cause) -> Cause {
    if let Cause::WouldBeRefused { number, .. }
    | Cause::WouldBeMisread { number }
    | Cause::DoesNotFitLayout { number }
    | Cause::FaultyKept { number } = &mut cause
    {
        *number += first;
    }
    cause
}
