//! Writes XSB as other programs read it, with each title above its board. Text that could be taken
//! for anything else goes behind a key or into a comment block.

use std::iter::Peekable;

use super::{
    board::board_rows,
    lines::{AUTHOR_KEYS, Line, NOTE_KEYS, cleaned, closes_comment, opens_comment},
    notes::{NO_MOVES, OWN_MOVES, usual_moves},
    rows::{Kind, classify, is_closed},
};
use crate::{
    level::{
        entry::About,
        format::written::{Written, without_controls},
        model::draft::{Draft, Info, Save},
        moves::{try_out, wrapped, written_with_redo},
        problem::Cause,
    },
    rules::Terrain,
};

const MOVES_PER_LINE: usize = 70;

/// Where a level's title goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TitlePlace {
    /// A line of its own above the board, which is what other programs expect.
    NameAbove,
    FieldAbove,
    FieldBelow,
}

pub(super) fn write(out: &mut Written, about: &About, drafts: &[&Draft]) {
    write_header(out, about);
    for (index, draft) in drafts.iter().enumerate() {
        if index > 0 {
            out.line("");
        }
        write_level(out, draft, index, TitlePlace::NameAbove);
    }
}

pub(crate) fn write_header(out: &mut Written, about: &About) {
    field(out, "Collection", &about.title);
    field(out, "Author", &about.author);
    notes(out, &about.notes, &[]);
    if !out.text.is_empty() {
        out.line("");
    }
}

/// Whether a line, written above a board or a block of moves, is read back as its name.
fn reads_as_name(text: &str) -> bool {
    let line = Line::new(text);
    let is_plain = line.bare() == text && cleaned(text) == text && without_controls(text) == text;
    let is_something_else =
        closes_comment(text) || line.reads_as_moves() || classify(text) != Kind::Text;
    is_plain && !is_something_else && !could_open_other_format(text)
}

/// The first line of a file also tells its format.
fn could_open_other_format(text: &str) -> bool {
    let opens_with_word = text.starts_with(|c: char| c.is_alphanumeric() || "'\"".contains(c));
    let is_like_ron = ["Level(", "Level (", "version"]
        .iter()
        .any(|start| text.starts_with(start))
        || text.contains(": [");
    let is_size_line =
        text.contains(' ') && text.split(' ').all(|word| word.parse::<u64>().is_ok());
    !opens_with_word || is_like_ron || is_size_line
}

pub(super) fn can_be_heading(title: &str) -> bool {
    reads_as_name(title) && Line::new(title).is_free()
}

pub(super) fn write_level(out: &mut Written, draft: &Draft, index: usize, title_place: TitlePlace) {
    let info = &draft.info;
    // The number stands in for a title, or another program would take the text before the board for
    // one.
    let number = (index + 1).to_string();
    let is_title_above = match title_place {
        TitlePlace::NameAbove => can_be_heading(&info.title),
        TitlePlace::FieldAbove => !info.title.is_empty(),
        TitlePlace::FieldBelow => false,
    };
    let heading = if is_title_above { &info.title } else { &number };
    match title_place {
        TitlePlace::NameAbove => out.line(format!("{heading}\n")),
        TitlePlace::FieldAbove => field(out, "Title", heading),
        TitlePlace::FieldBelow => {}
    }
    for row in closed_rows(out, draft) {
        out.line(row);
    }
    for (key, value) in fields(info) {
        if key != "Title" || !is_title_above {
            field(out, key, &value);
        }
    }
    notes_and_games(out, &info.notes, draft);
}

/// All that follows a level's fields. Games in reverse mode, which the level keeps in its notes,
/// come last.
pub(super) fn notes_and_games(out: &mut Written, text: &str, draft: &Draft) {
    let mut paragraphs = text.split("\n\n").peekable();
    notes(out, &until_reverse_game(&mut paragraphs), &[]);
    games(out, draft);
    while let Some(paragraph) = paragraphs.next() {
        let mut lines = paragraph.lines();
        out.line("");
        for line in lines.by_ref().take(count_reverse_game_lines(paragraph)) {
            out.line(line);
        }
        let mut own_notes = lines.collect::<Vec<_>>().join("\n");
        let more = until_reverse_game(&mut paragraphs);
        if !more.is_empty() {
            own_notes += if own_notes.is_empty() { "\n" } else { "\n\n" };
            own_notes += &more;
        }
        notes(out, &own_notes, &AUTHOR_KEYS);
    }
}

/// A game in reverse mode, as it stands in a level's notes.
pub struct ReverseBlock {
    pub name: String,
    pub moves: String,
}

pub fn reverse_blocks(notes: &str) -> Vec<ReverseBlock> {
    let mut blocks = Vec::new();
    for paragraph in notes.split("\n\n") {
        let lines: Vec<&str> = paragraph
            .lines()
            .take(count_reverse_game_lines(paragraph))
            .collect();
        let Some(first) = lines
            .iter()
            .position(|line| Line::new(line).opens_reverse_game())
        else {
            continue;
        };
        blocks.push(ReverseBlock {
            name: lines[..first].concat().trim().to_owned(),
            moves: lines[first..].concat(),
        });
    }
    blocks
}

impl ReverseBlock {
    pub fn add_to(&self, notes: &mut String) {
        const WIDTH: usize = 70;
        let lines = wrapped(&self.moves, WIDTH).join("\n");
        *notes = format!("{notes}\n\n{}\n{lines}", self.name)
            .trim_start()
            .to_owned();
    }
}

fn until_reverse_game<'a>(paragraphs: &mut Peekable<impl Iterator<Item = &'a str>>) -> String {
    let plain = std::iter::from_fn(|| {
        paragraphs.next_if(|paragraph| count_reverse_game_lines(paragraph) == 0)
    });
    plain.collect::<Vec<_>>().join("\n\n")
}

/// How many of the first lines are a game in reverse mode, its name included.
fn count_reverse_game_lines(paragraph: &str) -> usize {
    let lines: Vec<Line> = paragraph.lines().map(Line::new).collect();
    let has_name = lines.first().is_some_and(|name| names_game(name.text));
    let moves = &lines[usize::from(has_name)..];
    if !moves.first().is_some_and(Line::opens_reverse_game) {
        return 0;
    }
    let is_moves =
        |line: &&Line| line.reads_as_reverse_moves() && without_controls(line.text) == line.text;
    match moves.iter().take_while(is_moves).count() {
        0 => 0,
        count => count + usize::from(has_name),
    }
}

/// The rows of a board, with a wall round them if they would not be read as a board otherwise.
pub(super) fn closed_rows(out: &mut Written, draft: &Draft) -> Vec<String> {
    let draft = out.without_void(draft);
    let mut rows = board_rows(&draft);
    if !reads_as_board(&draft, &rows) {
        out.lose(Cause::WallAdded);
        rows = board_rows(&draft.resized([1; 4], Terrain::Wall));
    }
    // A blank line would end the board.
    let visible = |row: &str| {
        if row.is_empty() {
            "-".to_owned()
        } else {
            row.to_owned()
        }
    };
    rows.join("\n")
        .trim_matches('\n')
        .lines()
        .map(visible)
        .collect()
}

fn reads_as_board(draft: &Draft, rows: &[String]) -> bool {
    let height = rows.join("\n").trim_matches('\n').lines().count();
    let is_wide = rows.iter().any(|row| row.len() >= 3);
    let are_closed = rows.iter().all(|row| row.is_empty() || is_closed(row));
    let has_bare_end = draft.terrain.cells().any(|cell| {
        draft.terrain[cell].is_open()
            && draft.terrain.is_edge(cell)
            && rows[usize::from(cell.row)].is_empty()
    });
    height >= 3 && is_wide && are_closed && !has_bare_end
}

pub(super) fn fields(info: &Info) -> [(&'static str, String); 5] {
    [
        ("Title", info.title.clone()),
        ("Author", info.author.clone()),
        ("Hint", info.hint.clone()),
        (
            "Theme",
            info.theme
                .map(|theme| format!("{theme:?}"))
                .unwrap_or_default(),
        ),
        (
            "Par",
            info.par.map(|par| par.to_string()).unwrap_or_default(),
        ),
    ]
}

pub(super) fn games(out: &mut Written, draft: &Draft) {
    let info = &draft.info;
    let games: Vec<Save> = info
        .saves
        .iter()
        .filter(|save| save.moves.len() + save.redo.len() > 0)
        .map(|save| nameable(draft, save))
        .collect();
    if info.moves.is_empty() && !usual_moves(&games).is_empty() {
        field(out, OWN_MOVES, NO_MOVES);
    } else if usual_moves(&games) != info.moves {
        game(
            out,
            draft,
            &Save {
                title: OWN_MOVES.to_owned(),
                moves: info.moves.clone(),
                ..Save::default()
            },
        );
    }
    for save in &games {
        game(out, draft, save);
    }
}

/// Whether a line above a block of moves is read back as the name of that game.
fn names_game(text: &str) -> bool {
    let line = Line::new(text);
    let holds_moves = text
        .split_once(':')
        .is_some_and(|(_, rest)| Line::new(rest).reads_as_moves());
    let is_name = line.is_free() && !line.is_number() && !holds_moves
        || line.value(&["solution"]) == Some("");
    is_name && reads_as_name(text) && text != OWN_MOVES
}

/// The same game under a name that is read back.
fn nameable(draft: &Draft, save: &Save) -> Save {
    let title = match &*save.title {
        "" if save.redo.is_empty() && try_out(draft, &save.moves).is_won() => "Solution".to_owned(),
        "" => "Saved game".to_owned(),
        title if names_game(title) => title.to_owned(),
        title => format!("Saved as \"{}\".", without_controls(title)),
    };
    Save {
        title,
        ..save.clone()
    }
}

fn field(out: &mut Written, key: &str, value: &str) {
    if !value.is_empty() {
        out.line(format!(
            "{key}: {}",
            without_controls(value).replace('\n', " ")
        ));
    }
}

/// A line with a key of its own, or one of `keys`, stays as it is. The rest go into comment blocks.
pub(super) fn notes(out: &mut Written, notes: &str, keys: &[&str]) {
    let notes = without_controls(notes);
    let lines: Vec<&str> = notes.lines().collect();
    for run in lines.chunk_by(|one, other| is_keyed(one, keys) == is_keyed(other, keys)) {
        if is_keyed(run[0], keys) {
            out.line(run.join("\n"));
            continue;
        }
        out.line("Comment:");
        for line in run {
            if would_end_comment(line) {
                out.line(format!("\"{line}\""));
            } else {
                out.line(line);
            }
        }
        out.line("Comment-End:");
    }
}

fn is_keyed(text: &str, keys: &[&str]) -> bool {
    let line = Line::new(text);
    let value = line.value(&NOTE_KEYS).or(line.value(keys));
    value.is_some_and(|value| !value.is_empty()) && cleaned(text) == text && !text.starts_with(';')
}

fn would_end_comment(line: &str) -> bool {
    Line::new(cleaned(line)).value(&["comment"]).is_some()
        || opens_comment(line)
        || closes_comment(cleaned(line))
}

fn game(out: &mut Written, draft: &Draft, save: &Save) {
    out.line("");
    out.line(&save.title);
    for line in wrapped(&written_with_redo(draft, save), MOVES_PER_LINE) {
        out.line(line);
    }
    notes(out, &save.notes, &AUTHOR_KEYS);
}
