//! Reads contest text: a size line, a grid, moves and (in a dungeon) records, game after game.

use super::{Alphabet, records::Records};
use crate::{
    level::{
        Cause, Draft, Rules,
        format::reading::{File, Reading, is_digits},
        problem::excerpt,
        source::characters,
    },
    rules::{Cell, Dir, Terrain},
};

/// Whether a size line over a grid stands among the first `count` lines.
pub(crate) fn starts_within(text: &str, count: usize) -> bool {
    let Some(first) = text.lines().take(count).enumerate().filter(|(_, line)| size(line).is_some()).last() else {
        return false;
    };
    // The rows of a grid with no wall at its sides do not end the search, so the first game may be further up.
    let head: Vec<&str> = filled_lines(text).take(first.0 + 2 + crate::level::limits::SIDE).collect();
    (0..head.len().min(first.0 + 1)).any(|at| size(head[at]).is_some() && rules_of(grid(&head[at + 1..])).is_some())
}

pub(crate) fn read(file: &mut File, text: &str, heading: &str) {
    let lines: Vec<&str> = filled_lines(text).collect();
    let starts_game = |at: usize| size(lines[at]).is_some() && lines.get(at + 1).is_some_and(|next| is_row(next));
    let Some(mut at) = (0..lines.len()).find(|&at| starts_game(at)) else { return };
    let mut title = lines[..at].iter().copied().chain(filled_lines(heading)).next();
    let mut rules = Rules::Dungeon;
    loop {
        let rows = grid(&lines[at + 1..]);
        let after = at + 1 + rows.len();
        let end = (after..lines.len()).find(|&at| starts_game(at) || size(lines[at]) == Some((0, 0)));
        let next = end.filter(|&end| size(lines[end]) != Some((0, 0)));
        let mut rest = &lines[after..end.unwrap_or(lines.len())];
        let next_title = rest.last().copied().filter(|line| next.is_some() && is_prose(line));
        rest = &rest[..rest.len() - usize::from(next_title.is_some())];

        rules = rules_of(rows).unwrap_or(rules);
        let mut reading = file.begin(Some(rules), lines[at]);
        reading.info.title = title.unwrap_or("").trim_start_matches(['#', ';', '/']).trim().to_owned();
        reading.places.extent = reading.span(lines[at]).start..reading.span(lines[after + rest.len() - 1]).end;
        let draft = read_game(&mut reading, rules, lines[at], rows, rest);
        if let Some(ignored) = end.filter(|_| next.is_none()).and_then(|end| lines.get(end + 1)) {
            reading.report(Cause::IgnoredText, ignored);
        }
        reading.finish(draft);
        match next.filter(|_| !file.is_full()) {
            Some(next) => (at, title) = (next, next_title),
            None => return,
        }
    }
}

fn read_game(reading: &mut Reading, rules: Rules, header: &str, rows: &[&str], rest: &[&str]) -> Option<Draft> {
    let (height, width) = size(header)?;
    let mut draft = reading.board(rules, height, width, Terrain::Floor)?;
    if rows.len() != height {
        reading.hole(Cause::RowCount { found: rows.len(), expected: height }, rows.get(height).unwrap_or(&header));
    }
    let mut records = Records::new(&draft);
    for (row, line) in rows.iter().take(height).enumerate() {
        reading.places.rows.push((reading.span(line), true));
        let found = line.chars().count();
        if found != width {
            let odd = characters(line).nth(width).map_or(&line[line.len()..], |(_, part)| part);
            reading.hole(Cause::RowLength { found, expected: width }, odd);
        }
        for (col, (tile, part)) in characters(line).take(width).enumerate() {
            let cell = Cell::new(row, col);
            match Alphabet(rules).read(tile) {
                Some((terrain, occupant)) => {
                    draft.terrain[cell] = terrain;
                    records.mark(cell, tile, occupant, found == width && rows.len() == height);
                }
                None => reading.hole(Cause::UnknownTile { tile: excerpt(part), known: Alphabet(rules).tiles() }, part),
            }
        }
    }
    for line in rest {
        if is_record(line) && rules == Rules::Dungeon {
            records.read(reading, line);
        } else if is_record(line) || is_row(line) || is_prose(line) && reading.places.moves.is_some() {
            reading.report(Cause::UnexpectedLine, line);
        } else if reading.places.moves.replace(reading.span(line)).is_some() {
            reading.report(Cause::SecondMoveLine, line);
        } else {
            reading.info.moves = reading.moves(line).moves;
        }
    }
    draft.occupants = records.finish(reading, rules);
    Some(draft)
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The two numbers of a size line. One too large to hold is as large as can be, and fails the limit.
fn size(line: &str) -> Option<(usize, usize)> {
    let mut words = line.split_whitespace();
    let mut number = || words.next().filter(|word| is_digits(word)).map(|word| word.parse().unwrap_or(usize::MAX));
    let size = number().zip(number())?;
    words.next().is_none().then_some(size)
}

fn grid<'l, 'a>(lines: &'l [&'a str]) -> &'l [&'a str] {
    &lines[..lines.iter().take_while(|line| is_row(line)).count()]
}

fn mostly(line: &str, wanted: impl Fn(char) -> bool) -> bool {
    2 * line.chars().filter(|&c| wanted(c)).count() >= line.chars().count()
}

/// A row with a typing mistake is still a row.
fn is_row(line: &str) -> bool {
    !is_record(line) && mostly(line, |c| ".#^B&M@+bwW".contains(c))
}

fn is_record(line: &str) -> bool {
    let numbered = line.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    numbered && line.split_whitespace().take(2).any(is_digits) && line.contains(char::is_whitespace)
}

fn is_prose(line: &str) -> bool {
    !is_record(line) && !is_row(line) && !mostly(line, |c| Dir::from_letter(c).is_some() || c.is_ascii_digit())
}

/// Which contest the rows belong to. None where they are XSB rows under a title of two numbers.
fn rules_of(rows: &[&str]) -> Option<Rules> {
    let count = |tiles: &[u8]| rows.iter().flat_map(|row| row.bytes()).filter(|tile| tiles.contains(tile)).count();
    let (dungeon, sokoban) = (count(b"@&M^"), count(b"wWb+"));
    let xsb = count(b"&M^wW") == 0 && (count(b"$* ") > 0 || count(b"@") == 0 && count(b"b") == 0);
    (!xsb).then_some(if dungeon >= sokoban { Rules::Dungeon } else { Rules::Sokoban })
}
