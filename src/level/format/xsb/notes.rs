//! The text that a board or a collection owns: fields, notes and stored games.
//!
//! A block of moves is a stored game. It owns the free line above it as its name, and the text below it as its notes.

use super::lines::{Line, closes_comment, opens_comment};
use crate::{
    level::{
        About, Cause, Save, Theme,
        format::{markup::is_fence, reading::Reading},
        moves,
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
    let title = take(&mut notes, &["collection", "set"]).or_else(|| take(&mut notes, &["title"])).unwrap_or_default();
    notes.retain(|line| line.value(&["title"]) != Some(title));
    About {
        title: title.to_owned(),
        author: take_author(&mut notes).to_owned(),
        notes: joined(&notes),
        legend: Vec::new(),
    }
}

/// Reads the text above a board and the text below it. `text` is the file, of which a block of moves is one slice.
pub(super) fn read(reading: &mut Reading, parts: [&[Line]; 2], text: &str) {
    let mut own = Vec::new();
    parts.into_iter().for_each(|lines| take_games(reading, lines, text, &mut own));
    take_fields(reading, &mut own);
    let (title, has_moves) =
        (take(&mut own, &["title"]), own.extract_if(.., |line| line.value(&["moves"]) == Some(NO_MOVES)).count() == 0);
    let info = &mut reading.info;
    take_author(&mut own).clone_into(&mut info.author);
    info.notes = joined(&own);
    if let Some(title) = title {
        let heading = std::mem::replace(&mut info.title, title.to_owned());
        if heading.contains(char::is_alphabetic) && !heading.contains(title) && !title.contains(&heading) {
            info.notes = format!("{heading}\n{}", info.notes).trim_end().to_owned();
        }
    }
    info.moves = match info
        .saves
        .iter()
        .position(|save| save.title == OWN_MOVES && save.redo.is_empty() && save.notes.is_empty())
    {
        Some(own) => info.saves.remove(own).moves,
        None => usual_moves(&info.saves).iter().copied().filter(|_| has_moves).collect(),
    };
}

/// The moves of a level that does not say which are its own.
pub(super) fn usual_moves(saves: &[Save]) -> &[Dir] {
    let solution = saves
        .iter()
        .find(|save| save.title == OWN_MOVES)
        .or_else(|| saves.iter().find(|save| save.title.to_lowercase().contains("solution")));
    solution.or(saves.first()).map_or(&[], |save| &save.moves)
}

/// Who gets the lines that are being read.
#[derive(Clone, Copy)]
enum Owner {
    Level,
    Game(usize),
    /// A game in reverse mode, which is kept as text.
    ReverseGame,
}

/// Stores each game with its name and notes, and leaves the level's own lines in `own`.
fn take_games<'a>(reading: &mut Reading, lines: &[Line<'a>], text: &str, own: &mut Vec<Line<'a>>) {
    let (mut owner, mut pending, mut at) = (Owner::Level, Vec::new(), 0);
    let mut hand_over = |reading: &mut Reading, owner: Owner, pending: &mut Vec<Line<'a>>| {
        // No game has these, so they are the level's wherever they stand.
        let is_levels =
            |line: &mut Line| matches!(owner, Owner::Level) || line.value(&["par", "theme", "hint"]).is_some();
        own.extend(pending.extract_if(.., is_levels));
        match owner {
            Owner::Game(index) => reading.info.saves[index].notes = joined(&std::mem::take(pending)),
            _ => own.extend(pending.drain(..).map(|line| Line { is_comment: !line.is_blank(), ..line })),
        }
    };
    while let Some(line) = lines.get(at) {
        let keyed = line.text.split_once(':').filter(|_| line.announces_moves()).map(|(_, value)| value.trim());
        let keyed = keyed.or(line.value(&["moves"])).map(Line::new);
        let mut count = 1;
        if line.opens_reverse_game() {
            count += lines[at + 1..].iter().take_while(|next| next.reads_as_reverse_moves()).count();
            hand_over(reading, std::mem::replace(&mut owner, Owner::ReverseGame), &mut pending);
            pending.extend(&lines[at..at + count]);
        } else if let Some(first) = keyed.or(Some(*line)).filter(Line::reads_as_moves) {
            let wrapped = lines[at + 1..]
                .iter()
                .take_while(|next| !next.is_blank() && !next.is_comment && next.text.chars().all(moves::is_symbol));
            count += wrapped
                .enumerate()
                .filter(|(_, next)| next.reads_as_moves() || next.text.trim() == "*")
                .last()
                .map_or(0, |(last, _)| last + 1);
            let (span, base) = (
                reading.span(first.text).start..reading.span(lines[at + count - 1].text).end,
                reading.span(text).start,
            );
            // As long as the slice of the file, so that a mistake has its place.
            let mut block = " ".repeat(span.len());
            for part in [first].iter().chain(&lines[at + 1..at + count]) {
                let place = reading.span(part.text);
                block.replace_range(
                    place.start - span.start..place.end - span.start,
                    &text[place.start - base..place.end - base],
                );
            }
            let title = if keyed.is_some() { "Solution".to_owned() } else { take_name(&mut pending) };
            let save = Save { title, ..reading.moves_at(&block, span.start) };
            reading.places.moves.get_or_insert(span);
            reading.info.saves.push(save);
            // A game behind a key is one more field of the level.
            if keyed.is_none() {
                hand_over(
                    reading,
                    std::mem::replace(&mut owner, Owner::Game(reading.info.saves.len() - 1)),
                    &mut pending,
                );
            }
        } else {
            let is_announced = pending.last().is_some_and(Line::announces_moves) && !line.is_comment;
            let word = keyed.or(is_announced.then_some(*line)).map_or("", |line| line.text.trim());
            if 2 * word.matches(|c| Dir::from_letter(c).is_some()).count() > word.len() && !word.contains(' ') {
                reading.report(Cause::NotMoves, word);
            }
            pending.push(*line);
        }
        at += count;
    }
    hand_over(reading, owner, &mut pending);
}

fn take_name(above: &mut Vec<Line>) -> String {
    while above.pop_if(|line| line.is_blank()).is_some() {}
    let name = above.pop_if(|line| line.is_free() || line.value(&["solution", "moves"]) == Some(""));
    name.map_or_else(String::new, |line| line.bare().to_owned())
}

fn take_fields(reading: &mut Reading, lines: &mut Vec<Line>) {
    take(lines, &["hint"]).unwrap_or_default().clone_into(&mut reading.info.hint);
    lines.retain(|line| {
        if let Some(par) = line.value(&["par"]).and_then(|par| par.parse().ok()) {
            (reading.info.par, reading.places.par) = (Some(par), Some(reading.span(line.text)));
        } else if let Some(theme) =
            line.value(&["theme"]).and_then(|name| Theme::ALL.into_iter().find(|it| format!("{it:?}") == name))
        {
            reading.info.theme = Some(theme);
        } else {
            return true;
        }
        false
    });
}

fn take_author<'a>(lines: &mut Vec<Line<'a>>) -> &'a str {
    take(lines, &["author"]).or_else(|| take(lines, &["copyright"])).unwrap_or_default()
}

/// Takes out the first line that has one of `keys` and a value, with any before it that have none.
fn take<'a>(lines: &mut Vec<Line<'a>>, keys: &[&str]) -> Option<&'a str> {
    let mut found = None;
    lines.retain(|line| {
        line.value(keys)
            .filter(|_| found.is_none())
            .map(|value| found = Some(value).filter(|value| !value.is_empty()))
            .is_none()
    });
    found
}

fn joined(lines: &[Line]) -> String {
    let is_markup = |line: &&Line| match line.is_comment {
        true => opens_comment(line.text) || closes_comment(line.text),
        false => line.text.starts_with("::") || is_fence(line.text),
    };
    let kept: Vec<&Line> = lines.iter().filter(|line| !is_markup(line)).collect();
    let filled = kept.iter().position(|line| !line.is_break()).zip(kept.iter().rposition(|line| !line.is_break()));
    let texts = filled.map_or(&[][..], |(first, last)| &kept[first..=last]).iter().map(|line| line.text.trim_end());
    texts.collect::<Vec<_>>().join("\n").trim_matches('\n').to_owned()
}
