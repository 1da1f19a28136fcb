//! Reads back what was written. A board or a game that would differ is refused, and altered text is warned of.

use super::{kind::Format, written::Written};
use crate::level::{Cause, Collection, Draft, EntryView, Info, Level, Pack, Slot};

pub(super) fn read_back(format: Format, out: &mut Written, pack: &Pack) -> Result<(), Cause> {
    let (about, count) = (&pack.about, pack.slots.len());
    let (mut found, mut refusal, mut changed) = (0, None, Vec::new());
    Collection::scan(Ok(out.text.as_bytes()), |view: EntryView| {
        found += 1;
        let Some(draft) = pack.slots.get(view.index).and_then(Slot::get).filter(|_| refusal.is_none()) else { return };
        let number = view.index + 1;
        let level = &match draft.clone().validate() {
            Ok(level) => level,
            Err(_) if view.entry.invalid.as_ref().is_some_and(|read| is_as_unfinished(draft, read)) => return,
            Err(invalid) => {
                let reason = invalid.problems.first().map(ToString::to_string).unwrap_or_default();
                return refusal = Some(Cause::WouldBeRefused { number, reason });
            }
        };
        match &view.entry.level {
            None => {
                refusal = view
                    .entry
                    .problems
                    .iter()
                    .find(|it| it.is_error())
                    .map(|it| Cause::WouldBeRefused { number, reason: it.to_string() })
            }
            Some(read) if !plays_alike(format, level, read) => refusal = Some(Cause::WouldBeMisread { number }),
            Some(read) => changed.extend(changed_text(format, level.info(), read.info())),
        }
        if view.index == 0 && format != Format::Text {
            let texts = [
                ("title", &about.title, &view.about.title),
                ("author", &about.author, &view.about.author),
                ("notes", &about.notes, &view.about.notes),
            ];
            changed.extend(texts.into_iter().filter(|(_, old, new)| !is_same_text(old, new)).map(|(what, ..)| what));
        }
    });
    changed.into_iter().for_each(|what| out.lose(Cause::TextChanged { what }));
    refusal.or((found != count).then_some(Cause::WouldBeMisread { number: found.min(count) })).map_or(Ok(()), Err)
}

fn is_as_unfinished(draft: &Draft, read: &Draft) -> bool {
    let count = |draft: &Draft| (draft.occupants.len(), draft.goals().count());
    count(draft) == count(read)
}

fn plays_alike(format: Format, level: &Level, read: &Level) -> bool {
    // Formats differ in the walls and margins round a board, and in monsters' names.
    let cells = |level: &'_ Level| level.layout().collect::<Vec<_>>();
    let (old, new) = (level.info(), read.info());
    match format {
        Format::Ron => level == read,
        Format::Text => cells(level) == cells(read) && old.moves == new.moves,
        Format::Xsb => {
            let games = |info: &Info| {
                info.saves
                    .iter()
                    .map(|save| [save.moves.clone(), save.redo.clone()])
                    .filter(|game| game.iter().any(|part| !part.is_empty()))
                    .collect::<Vec<_>>()
            };
            cells(level) == cells(read)
                && (&old.moves, old.par, old.theme, games(old)) == (&new.moves, new.par, new.theme, games(new))
        }
        Format::Slc => cells(level) == cells(read),
    }
}

fn changed_text(format: Format, old: &Info, new: &Info) -> Vec<&'static str> {
    // What has no name may be given one.
    let named_alike = |old: &str, new: &str| old.is_empty() || old == new;
    let saves_alike = old.saves.len() == new.saves.len()
        && old
            .saves
            .iter()
            .zip(&new.saves)
            .all(|(old, new)| named_alike(&old.title, &new.title) && is_same_text(&old.notes, &new.notes));
    let fields = [
        ("title", named_alike(&old.title, &new.title)),
        ("author", old.author == new.author),
        ("hint", old.hint == new.hint),
        ("notes", is_same_text(&old.notes, &new.notes)),
        ("saves", saves_alike),
    ];
    let held = match format {
        Format::Ron | Format::Text => 0,
        Format::Slc => 2,
        Format::Xsb => fields.len(),
    };
    fields[..held].iter().filter(|(_, same)| !same).map(|(what, _)| *what).collect()
}

/// White space at the ends of lines, and at the ends of the whole, is not held to.
fn is_same_text(old: &str, new: &str) -> bool {
    old.trim().lines().map(str::trim_end).eq(new.trim().lines().map(str::trim_end))
}
