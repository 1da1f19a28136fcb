//! Writes XSB as other programs read it, with each title above its board. Text that could be taken for anything else
//! goes behind a key or into a comment block.

use super::{
    board::board_rows,
    lines::{Line, NOTE_KEYS, cleaned, closes_comment, opens_comment},
    notes::{NO_MOVES, OWN_MOVES, usual_moves},
    rows::{Kind, classify, is_closed},
};
use crate::{
    level::{
        About, Cause, Draft, Info, Save,
        format::written::{Written, without_controls},
        moves::written,
    },
    rules::Terrain,
};

const MOVES_PER_LINE: usize = 70;

pub(crate) fn write(out: &mut Written, about: &About, drafts: &[&Draft]) {
    write_header(out, about);
    for (index, draft) in drafts.iter().enumerate() {
        out.text += if index > 0 { "\n" } else { "" };
        write_level(out, draft, index);
    }
}

pub(crate) fn write_header(out: &mut Written, about: &About) {
    field(out, "Collection", &about.title);
    field(out, "Author", &about.author);
    notes(out, &about.notes, &[]);
    out.text += if out.text.is_empty() { "" } else { "\n" };
}

/// Whether a line, written above a board or a block of moves, is read back as its name.
fn reads_as_name(text: &str) -> bool {
    let line = Line::new(text);
    let is_plain = line.bare() == text && cleaned(text) == text && without_controls(text) == text;
    // The first line of a file also tells its format.
    let opens_no_format = text.starts_with(|c: char| c.is_alphanumeric() || "'\"".contains(c))
        && !text.starts_with("Level(")
        && !text.starts_with("Level (")
        && !text.contains(": [")
        && !text.starts_with("version");
    is_plain
        && opens_no_format
        && !closes_comment(text)
        && !line.reads_as_moves()
        && classify(text) == Kind::Text
        && text.split(' ').filter(|word| word.parse::<u64>().is_ok()).count() < text.split(' ').count().max(2)
}

pub(crate) fn write_level(out: &mut Written, draft: &Draft, index: usize) {
    let info = &draft.info;
    let is_above = reads_as_name(&info.title) && Line::new(&info.title).is_free();
    if !info.title.is_empty() {
        out.line(if is_above { info.title.clone() } else { (index + 1).to_string() });
        out.line("");
    }
    board(out, draft);
    fields(info).iter().skip(is_above.into()).for_each(|(key, value)| field(out, key, value));
    notes(out, &info.notes, &[]);
    games(out, draft);
}

pub(super) fn board(out: &mut Written, draft: &Draft) {
    let draft = out.without_void(draft);
    let mut rows = board_rows(&draft);
    let filled = || rows.iter().filter(|row| !row.is_empty());
    let height = rows.iter().rposition(|row| !row.is_empty()).zip(rows.iter().position(|row| !row.is_empty()));
    let open_end = draft.terrain.cells().any(|cell| {
        draft.terrain[cell].is_open() && draft.terrain.is_edge(cell) && rows[usize::from(cell.row)].is_empty()
    });
    if open_end
        || height.is_none_or(|(last, first)| last - first < 2)
        || filled().all(|row| row.len() < 3)
        || !filled().all(|row| is_closed(row))
    {
        out.lose(Cause::WallAdded);
        rows = board_rows(&draft.resized([1; 4], Terrain::Wall));
    }
    rows.join("\n").trim_matches('\n').lines().for_each(|row| out.line(if row.is_empty() { "-" } else { row }));
}

pub(super) fn fields(info: &Info) -> [(&'static str, String); 5] {
    [
        ("Title", info.title.clone()),
        ("Author", info.author.clone()),
        ("Hint", info.hint.clone()),
        ("Theme", info.theme.map(|theme| format!("{theme:?}")).unwrap_or_default()),
        ("Par", info.par.map(|par| par.to_string()).unwrap_or_default()),
    ]
}

pub(super) fn games(out: &mut Written, draft: &Draft) {
    let info = &draft.info;
    let games: Vec<Save> =
        info.saves.iter().filter(|save| save.moves.len() + save.redo.len() > 0).map(nameable).collect();
    if info.moves.is_empty() && !usual_moves(&games).is_empty() {
        field(out, OWN_MOVES, NO_MOVES);
    } else if usual_moves(&games) != info.moves {
        game(out, draft, &Save { title: OWN_MOVES.to_owned(), moves: info.moves.clone(), ..Save::default() });
    }
    games.iter().for_each(|save| game(out, draft, save));
}

/// The same game under a name that is read back.
fn nameable(save: &Save) -> Save {
    let line = Line::new(&save.title);
    let is_name = line.is_free()
        && !line.is_number()
        && line.text.split_once(':').is_none_or(|(_, rest)| !Line::new(rest).reads_as_moves())
        || line.value(&["solution"]) == Some("");
    let title = match &*save.title {
        "" => "Solution".to_owned(),
        title if reads_as_name(title) && is_name && title != OWN_MOVES => title.to_owned(),
        title => format!("Saved as \"{}\".", without_controls(title)),
    };
    Save { title, ..save.clone() }
}

fn field(out: &mut Written, key: &str, value: &str) {
    if !value.is_empty() {
        out.line(format!("{key}: {}", without_controls(value).replace('\n', " ")));
    }
}

/// A line with a key of its own, or one of `keys`, stays as it is. The rest go into comment blocks.
pub(super) fn notes(out: &mut Written, notes: &str, keys: &[&str]) {
    let notes = without_controls(notes);
    let is_keyed = |text: &str| {
        [&NOTE_KEYS[..], keys].iter().any(|keys| Line::new(text).value(keys).is_some_and(|value| !value.is_empty()))
            && cleaned(text) == text
            && !text.starts_with(';')
    };
    for run in notes.lines().collect::<Vec<_>>().chunk_by(|one, other| is_keyed(one) == is_keyed(other)) {
        if is_keyed(run[0]) {
            run.iter().for_each(|line| out.line(line));
            continue;
        }
        out.line("Comment:");
        for line in run {
            let is_mark = Line::new(cleaned(line)).value(&["comment"]).is_some()
                || opens_comment(line)
                || closes_comment(cleaned(line));
            out.line(if is_mark { format!("\"{line}\"") } else { (*line).to_owned() });
        }
        out.line("Comment-End:");
    }
}

fn game(out: &mut Written, draft: &Draft, save: &Save) {
    let mut letters = written(draft, &[&save.moves[..], &save.redo].concat());
    if !save.redo.is_empty() {
        letters.insert(save.moves.len(), '*');
    }
    out.line("");
    out.line(&save.title);
    letters.as_bytes().chunks(MOVES_PER_LINE).for_each(|line| out.line(String::from_utf8_lossy(line)));
    notes(out, &save.notes, &["author", "copyright"]);
}
