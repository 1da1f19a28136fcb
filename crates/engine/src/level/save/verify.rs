//! Reads back what was written. A board or a game that would differ is refused, and altered text is
//! warned of.

use crate::level::{
    collection::Collection,
    entry::{About, Entry},
    format::{Field, Format, Written},
    model::draft::{Draft, Info, Save},
    pack::{Pack, Slot},
    problem::{Cause, Problem},
    valid::Level,
};

pub(super) fn read_back(format: Format, written: &mut Written, pack: &Pack) -> Result<(), Cause> {
    let mut found = 0;
    let mut refusal = None;
    let mut altered = Vec::new();
    Collection::scan(Ok(written.text.as_bytes()), |view| {
        found += 1;
        if view.index == 0 && format.holds(Field::Author) {
            altered.extend(altered_about(&pack.about, view.about));
        }
        if refusal.is_none()
            && let Some(draft) = pack.slots.get(view.index).and_then(Slot::get)
        {
            match compare(format, draft, view.entry, view.index + 1) {
                Ok(fields) => altered.extend(fields),
                Err(cause) => refusal = Some(cause),
            }
        }
    });
    if let Some(cause) = refusal {
        return Err(cause);
    }
    if found != pack.slots.len() {
        return Err(Cause::WouldBeMisread {
            number: found.min(pack.slots.len()),
        });
    }
    for field in altered {
        written.lose(Cause::TextChanged { what: field.name() });
    }
    Ok(())
}

/// The texts of a level that read back altered. The error is for anything worse.
fn compare(
    format: Format,
    draft: &Draft,
    read: &Entry,
    number: usize,
) -> Result<Vec<Field>, Cause> {
    let refused_for = |problems: &[Problem]| {
        let error = problems.iter().find(|problem| problem.is_error());
        Cause::WouldBeRefused {
            number,
            reason: error.map(Problem::to_string).unwrap_or_default(),
        }
    };
    let level = match draft.clone().validate() {
        Ok(level) => level,
        Err(_)
            if read
                .invalid
                .as_ref()
                .is_some_and(|read| is_as_unfinished(draft, read)) =>
        {
            return Ok(Vec::new());
        }
        Err(invalid) => return Err(refused_for(&invalid.problems)),
    };
    let Some(read) = &read.level else {
        return Err(refused_for(&read.problems));
    };
    if !plays_alike(format, &level, read) {
        return Err(Cause::WouldBeMisread { number });
    }
    let is_altered =
        |field: &Field| format.holds(*field) && !has_same_text(*field, level.info(), read.info());
    Ok(Field::ALL.into_iter().filter(is_altered).collect())
}

fn is_as_unfinished(draft: &Draft, read: &Draft) -> bool {
    draft.occupants.len() == read.occupants.len() && draft.goals().count() == read.goals().count()
}

fn plays_alike(format: Format, level: &Level, read: &Level) -> bool {
    if format.syntax().is_exact() {
        return level == read;
    }
    // Formats differ in the walls and margins round a board, and in monsters' names.
    let has_same_values =
        |field| !format.holds(field) || has_same_value(field, level.info(), read.info());
    level.layout().eq(read.layout()) && Field::ALL.into_iter().all(has_same_values)
}

/// For the fields that must read back exactly.
fn has_same_value(field: Field, old: &Info, new: &Info) -> bool {
    match field {
        Field::Moves => old.moves == new.moves,
        Field::Par => old.par == new.par,
        Field::Theme => old.theme == new.theme,
        Field::FloorNames => old.floors == new.floors,
        Field::Saves => games(old)
            .map(|game| (&game.moves, &game.redo))
            .eq(games(new).map(|game| (&game.moves, &game.redo))),
        Field::Title | Field::Author | Field::Hint | Field::Notes | Field::Look => true,
    }
}

fn games(info: &Info) -> impl Iterator<Item = &Save> {
    info.saves
        .iter()
        .filter(|save| !save.moves.is_empty() || !save.redo.is_empty())
}

/// For the fields that a format may alter.
fn has_same_text(field: Field, old: &Info, new: &Info) -> bool {
    let is_same_save = |(old, new): (&Save, &Save)| {
        is_same_name(&old.title, &new.title) && is_same_text(&old.notes, &new.notes)
    };
    match field {
        Field::Title => is_same_name(&old.title, &new.title),
        Field::Author => old.author == new.author,
        Field::Hint => old.hint == new.hint,
        Field::Notes => is_same_text(&old.notes, &new.notes),
        Field::Saves => {
            old.saves.len() == new.saves.len() && old.saves.iter().zip(&new.saves).all(is_same_save)
        }
        Field::Moves | Field::Par | Field::Theme | Field::Look | Field::FloorNames => true,
    }
}

fn altered_about(old: &About, new: &About) -> Vec<Field> {
    let texts = [
        (Field::Title, &old.title, &new.title),
        (Field::Author, &old.author, &new.author),
        (Field::Notes, &old.notes, &new.notes),
    ];
    texts
        .into_iter()
        .filter(|(_, old, new)| !is_same_text(old, new))
        .map(|(field, ..)| field)
        .collect()
}

/// What has no name may be given one.
fn is_same_name(old: &str, new: &str) -> bool {
    old.is_empty() || old == new
}

/// White space at the ends of lines, and at the ends of the whole, is not held to.
fn is_same_text(old: &str, new: &str) -> bool {
    old.trim()
        .lines()
        .map(str::trim_end)
        .eq(new.trim().lines().map(str::trim_end))
}

#[cfg(test)]
mod tests {
    use super::*;

    const XSB: &str = "Title: Pack\n\n; One\n######\n#@$ .#\n######\nAuthor: Ann\nPar: 2\n\nSolution\nRR\n\n; Two\n#####\n#@$.#\n#####\n";

    fn pack_of(text: &str) -> Pack {
        crate::level::Base::of(Collection::read(text.as_bytes()).into()).pack
    }

    /// Reads back a text that a faulty writer has made, with `new` in place of `old`.
    fn with_fault(text: &str, format: Format, old: &str, new: &str) -> Result<Vec<Cause>, Cause> {
        let pack = pack_of(text);
        let mut written = Written::default();
        format
            .syntax()
            .write(&mut written, &pack.about, &pack.drafts());
        assert!(written.text.contains(old), "{old}: {}", written.text);
        written.text = written.text.replacen(old, new, 1);
        read_back(format, &mut written, &pack)?;
        Ok(written.losses)
    }

    #[test]
    fn another_board_or_par_or_route_is_refused() {
        let misread = |number| Err(Cause::WouldBeMisread { number });
        assert_eq!(
            with_fault(XSB, Format::Xsb, "#@$ .#", "#@$ .#"),
            Ok(Vec::new())
        );
        assert_eq!(with_fault(XSB, Format::Xsb, "#@$.#", "#.$@#"), misread(2));
        assert_eq!(with_fault(XSB, Format::Xsb, "Par: 2", "Par: 3"), misread(1));
        assert_eq!(with_fault(XSB, Format::Xsb, "RR", "uRR"), misread(1));
        assert_eq!(with_fault(XSB, Format::Ron, "par: 2", "par: 3"), misread(1));
    }

    #[test]
    fn altered_words_are_a_loss() {
        let changed = |field: Field| Ok(vec![Cause::TextChanged { what: field.name() }]);
        assert_eq!(
            with_fault(XSB, Format::Xsb, "Ann", "Bob"),
            changed(Field::Author)
        );
        assert_eq!(
            with_fault(XSB, Format::Xsb, "Pack", "Heap"),
            changed(Field::Title)
        );
    }

    #[test]
    fn an_unfinished_level_must_keep_its_things() {
        let unfinished = "######\n#@$$.#\n######\n";
        assert!(with_fault(unfinished, Format::Xsb, "$$.", "$$.").is_ok());
        assert!(with_fault(unfinished, Format::Xsb, "$$.", "$$ ").is_err());
        assert!(with_fault(unfinished, Format::Xsb, "$$.", "$$*").is_err());
    }
}
