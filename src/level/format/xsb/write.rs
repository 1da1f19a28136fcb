//! Writes XSB. All free text goes behind a key or into a comment block, where it cannot be taken for a board.

use super::{
    board::board_rows,
    notes::{OWN_MOVES, is_comment_mark, reads_as_title},
    rows::is_closed,
};
use crate::{
    level::{About, Cause, Level, format::Written, moves::written},
    rules::{Dir, Terrain},
};

const MOVES_PER_LINE: usize = 70;

pub(crate) fn write(out: &mut Written, about: &About, levels: &[Level]) {
    field(out, "Title", &about.title);
    field(out, "Author", &about.author);
    comment(out, &about.notes);
    for level in levels {
        if !out.text.is_empty() {
            out.line("");
        }
        write_level(out, level);
    }
}

pub(crate) fn write_level(out: &mut Written, level: &Level) {
    let draft = out.without_void(level);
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

    let info = level.info();
    field(out, "Title", &info.title);
    field(out, "Author", &info.author);
    field(out, "Hint", &info.hint);
    field(out, "Theme", &info.theme.map(|theme| format!("{theme:?}")).unwrap_or_default());
    field(out, "Par", &info.par.map(|par| par.to_string()).unwrap_or_default());
    comment(out, &info.notes);
    if info.saves.len() != 1 || info.saves[0].moves != info.moves {
        block(out, level, OWN_MOVES, &info.moves, &[]);
    }
    for save in &info.saves {
        let plain = save.title.is_empty() || reads_as_title(&save.title) && save.title != OWN_MOVES;
        block(
            out,
            level,
            &if plain { save.title.clone() } else { format!("Saved as {}", save.title) },
            &save.moves,
            &save.redo,
        );
    }
}

fn field(out: &mut Written, key: &str, value: &str) {
    if !value.is_empty() {
        out.line(format!("{key}: {}", value.replace('\n', " ")));
    }
}

fn comment(out: &mut Written, notes: &str) {
    if !notes.is_empty() {
        out.line("Comment:");
        notes
            .lines()
            .for_each(|line| out.line(if is_comment_mark(line) { format!("\"{line}\"") } else { line.to_owned() }));
        out.line("Comment-End:");
    }
}

fn block(out: &mut Written, level: &Level, title: &str, moves: &[Dir], redo: &[Dir]) {
    let mut letters = written(level.draft(), &[moves, redo].concat());
    if letters.is_empty() {
        return;
    }
    if !redo.is_empty() {
        letters.insert(moves.len(), '*');
    }
    out.line("");
    out.line(if title.is_empty() { "Solution" } else { title });
    letters.as_bytes().chunks(MOVES_PER_LINE).for_each(|line| out.line(String::from_utf8_lossy(line)));
}
