//! The text that a board or a collection owns: fields, notes and stored games.
//!
//! A block of moves is a stored game. It owns the free line above it as its name, and the text
//! below it as its notes.

use super::lines::{AUTHOR_KEYS, Line, closes_comment, opens_comment};
use crate::{
    level::{
        entry::About,
        format::{markup::is_fence, reading::Reading},
        model::{
            draft::{Info, Save},
            looks::Theme,
        },
        moves,
        problem::Cause,
    },
    rules::Dir,
};

/// The name of the block that holds the level's own moves.
pub(super) const OWN_MOVES: &str = "Moves";
/// Written for a level that has stored games and no moves of its own.
pub(super) const NO_MOVES: &str = "none";

/// Reads the text above the first heading.
pub(super) fn about(lines: &[Line]) -> About {
    let mut notes = lines.to_vec();
    let title = take(&mut notes, &["collection", "set"])
        .or_else(|| take(&mut notes, &["title"]))
        .or_else(|| take_opening_name(&mut notes))
        .unwrap_or_default();
    notes.retain(|line| line.value(&["title"]) != Some(title));
    let author = take(&mut notes, &AUTHOR_KEYS).unwrap_or_default();
    About {
        title: title.to_owned(),
        author: author.to_owned(),
        notes: joined(&notes),
        legend: Vec::new(),
    }
}

/// A collection with no field for its name may open with it.
fn take_opening_name<'a>(lines: &mut Vec<Line<'a>>) -> Option<&'a str> {
    let first = lines.iter().position(|line| !line.is_break())?;
    let name = lines[first].bare();
    if !lines[first].could_be_name()
        || name.starts_with(['(', '©'])
        || name.contains(':') && name.contains('/')
    {
        return None;
    }
    lines.remove(first);
    Some(name)
}

/// Reads the text above a board, less its title, and the text below it.
pub(super) fn read(reading: &mut Reading, above: &[Line], below: &[Line]) {
    let mut own = take_games(reading, above);
    own.extend(take_games(reading, below));
    take_par_and_theme(reading, &mut own);

    let info = &mut reading.info;
    let title = take(&mut own, &["title"]);
    info.hint = take(&mut own, &["hint"]).unwrap_or_default().to_owned();
    info.author = take(&mut own, &AUTHOR_KEYS).unwrap_or_default().to_owned();
    let has_no_moves = own
        .extract_if(.., |line| line.value(&["moves"]) == Some(NO_MOVES))
        .count()
        > 0;
    info.notes = joined(&own);
    if let Some(title) = title {
        retitle(info, title);
    }

    let is_own =
        |save: &Save| save.title == OWN_MOVES && save.redo.is_empty() && save.notes.is_empty();
    if let Some(own) = info.saves.iter().position(is_own) {
        info.moves = info.saves.remove(own).moves;
    } else if !has_no_moves {
        info.moves = usual_moves(&info.saves).to_vec();
    }
}

/// A `Title:` field goes before the heading. A heading that says something else is kept as a note.
fn retitle(info: &mut Info, title: &str) {
    let heading = std::mem::replace(&mut info.title, title.to_owned());
    if heading.contains(char::is_alphabetic)
        && !heading.contains(title)
        && !title.contains(&heading)
    {
        info.notes = format!("{heading}\n{}", info.notes).trim_end().to_owned();
    }
}

/// The moves of a level that does not say which are its own.
pub(super) fn usual_moves(saves: &[Save]) -> &[Dir] {
    let own = saves.iter().find(|save| save.title == OWN_MOVES);
    let solution = saves
        .iter()
        .find(|save| save.title.to_lowercase().contains("solution"));
    own.or(solution)
        .or(saves.first())
        .map_or(&[], |save| &save.moves)
}

/// Who gets the lines that are being read.
#[derive(Clone, Copy)]
enum Owner {
    Level,
    /// By its index among the level's stored games.
    Game(usize),
    /// A game in reverse mode, which is kept in the level's notes.
    ReverseGame,
}

/// Deals the lines round a board out to the level and to its games.
struct Dealer<'a> {
    owner: Owner,
    /// The owner's lines so far. The last may yet turn out to be the next game's name.
    pending: Vec<Line<'a>>,
    /// The lines that the level has been given.
    level_lines: Vec<Line<'a>>,
}

impl Dealer<'_> {
    /// Gives the pending lines to their owner, and makes `next` the owner.
    fn pass_to(&mut self, next: Owner, info: &mut Info) {
        let owner = std::mem::replace(&mut self.owner, next);
        // No game has these, so they are the level's wherever they stand.
        let is_level_field = |line: &mut Line| line.value(&["par", "theme", "hint"]).is_some();
        match owner {
            Owner::Level => self.level_lines.append(&mut self.pending),
            Owner::Game(index) => {
                self.level_lines
                    .extend(self.pending.extract_if(.., is_level_field));
                info.saves[index].notes = joined(&self.pending);
            }
            Owner::ReverseGame => {
                self.level_lines
                    .extend(self.pending.extract_if(.., is_level_field));
                // As a comment, so that the game's author is not taken for the level's.
                let as_comment = |line: &Line<'_>| !line.is_blank();
                let notes = self.pending.iter().map(|line| Line {
                    is_comment: as_comment(line),
                    ..*line
                });
                self.level_lines.extend(notes);
            }
        }
        self.pending.clear();
    }
}

/// Stores each game with its name and notes, and returns the level's own lines.
fn take_games<'a>(reading: &mut Reading, mut lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let mut dealer = Dealer {
        owner: Owner::Level,
        pending: Vec::new(),
        level_lines: Vec::new(),
    };
    while let [line, rest @ ..] = lines {
        let keyed = keyed_value(line);
        let first = keyed.unwrap_or(*line);
        let mut continued = 0;
        if line.opens_reverse_game() {
            continued = rest
                .iter()
                .take_while(|next| next.reads_as_reverse_moves())
                .count();
            let name = take_name(&mut dealer.pending);
            dealer.pass_to(Owner::ReverseGame, &mut reading.info);
            // It is a paragraph of its own in the notes, by which it is found again.
            while dealer.level_lines.last().is_some_and(Line::is_blank) {
                dealer.level_lines.pop();
            }
            dealer.pending.push(Line::new(""));
            dealer.pending.extend(name);
            dealer.pending.extend(&lines[..=continued]);
        } else if first.reads_as_moves() {
            continued = count_continuing_moves(rest);
            let mut save = read_moves(reading, first, &rest[..continued]);
            // A game behind a key is one more field of the level, and has no notes.
            if keyed.is_some() {
                save.title = "Solution".to_owned();
            } else {
                save.title = take_name(&mut dealer.pending)
                    .map_or("", |name| name.bare())
                    .to_owned();
                dealer.pass_to(Owner::Game(reading.info.saves.len()), &mut reading.info);
            }
            reading.info.saves.push(save);
        } else {
            let is_announced =
                dealer.pending.last().is_some_and(Line::announces_moves) && !line.is_comment;
            if (keyed.is_some() || is_announced) && is_mistyped_game(first.text.trim()) {
                reading.report(Cause::NotMoves, first.text.trim());
            }
            dealer.pending.push(*line);
        }
        lines = &rest[continued..];
    }
    dealer.pass_to(Owner::Level, &mut reading.info);
    dealer.level_lines
}

/// What follows `Solution…:` or `Moves:` on the line.
fn keyed_value<'a>(line: &Line<'a>) -> Option<Line<'a>> {
    if line.announces_moves() {
        line.text
            .split_once(':')
            .map(|(_, value)| Line::new(value.trim()))
    } else {
        line.value(&["moves"]).map(Line::new)
    }
}

fn is_mistyped_game(word: &str) -> bool {
    let move_letters = word.matches(|c| Dir::from_letter(c).is_some()).count();
    2 * move_letters > word.len() && !word.contains(' ')
}

/// How many of the first `lines` go on with a game. Digits alone count only if more moves follow
/// them.
fn count_continuing_moves(lines: &[Line]) -> usize {
    let could_continue = |line: &&Line| {
        !line.is_blank() && !line.is_comment && line.text.chars().all(moves::is_symbol)
    };
    let candidates = &lines[..lines.iter().take_while(could_continue).count()];
    let last = candidates
        .iter()
        .rposition(|line| line.reads_as_moves() || line.text.trim() == "*");
    last.map_or(0, |last| last + 1)
}

fn read_moves(reading: &mut Reading, first: Line, others: &[Line]) -> Save {
    let start = reading.span(first.text).start;
    // Each line keeps its distance from the start, so that a mistake has its place in the file.
    let mut block = first.text.to_owned();
    for line in others {
        let padding = reading.span(line.text).start - start - block.len();
        block += &" ".repeat(padding);
        block += line.text;
    }
    reading
        .places
        .moves
        .get_or_insert(start..start + block.len());
    reading.moves_at(&block, start)
}

fn take_name<'a>(above: &mut Vec<Line<'a>>) -> Option<Line<'a>> {
    while above.last().is_some_and(Line::is_blank) {
        above.pop();
    }
    above.pop_if(|line| {
        line.is_free() && !line.reads_as_reverse_moves() || line.is_number() || opens_game(line)
    })
}

/// `Solution:` or `Moves:` with nothing after it.
fn opens_game(line: &Line) -> bool {
    line.value(&["solution", "moves"]) == Some("")
}

/// A field whose value makes no sense stays a note.
fn take_par_and_theme(reading: &mut Reading, lines: &mut Vec<Line>) {
    for line in std::mem::take(lines) {
        if let Some(par) = line.value(&["par"]).and_then(|par| par.parse().ok()) {
            reading.info.par = Some(par);
            reading.places.par = Some(reading.span(line.text));
        } else if let Some(theme) = line.value(&["theme"]).and_then(theme_named) {
            reading.info.theme = Some(theme);
        } else {
            lines.push(line);
        }
    }
}

fn theme_named(name: &str) -> Option<Theme> {
    Theme::ALL
        .into_iter()
        .find(|theme| format!("{theme:?}") == name)
}

/// Takes out the first line that has one of `keys` and a value, with any before it that have no
/// value.
fn take<'a>(lines: &mut Vec<Line<'a>>, keys: &[&str]) -> Option<&'a str> {
    let mut found = None;
    for line in std::mem::take(lines) {
        match line.value(keys) {
            Some("") if found.is_none() => {}
            Some(value) if found.is_none() => found = Some(value),
            _ => lines.push(line),
        }
    }
    found
}

/// The lines as one text, without markup and without the breaks at its ends.
fn joined(lines: &[Line]) -> String {
    let kept: Vec<&Line> = lines.iter().filter(|line| !is_markup(line)).collect();
    let start = kept
        .iter()
        .position(|line| !line.is_break())
        .unwrap_or(kept.len());
    let end = kept
        .iter()
        .rposition(|line| !line.is_break())
        .map_or(start, |last| last + 1);
    let texts: Vec<&str> = kept[start..end]
        .iter()
        .map(|line| line.text.trim_end())
        .collect();
    texts.join("\n").trim_matches('\n').to_owned()
}

fn is_markup(line: &Line) -> bool {
    if line.is_comment {
        opens_comment(line.text) || closes_comment(line.text)
    } else {
        line.text.starts_with("::") || is_fence(line.text)
    }
}
