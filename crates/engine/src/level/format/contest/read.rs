//! Reads contest text: a size line, a grid, moves and (in a dungeon) records, game after game.

use super::{alphabet::Alphabet, records::Records};
use crate::{
    level::{
        format::{
            markup::{is_fence, untagged},
            reading::{File, Reading, is_digits},
        },
        limits,
        model::{draft::Draft, rule_set::Rules},
        problem::{Cause, excerpt},
        source::characters,
    },
    rules::{Cell, Dir, Terrain},
};

/// The size line that ends an input.
const END: (usize, usize) = (0, 0);

/// Whether a size line over a grid stands among the first `count` lines, or a whole grid soon after
/// them.
pub(crate) fn starts_within(text: &str, count: usize) -> bool {
    const PREAMBLE: usize = 40;
    let head: Vec<&str> = filled_lines(text)
        .take(count + PREAMBLE + limits::SIDE)
        .collect();
    let above = text
        .lines()
        .take(count)
        .filter(|line| is_filled(line))
        .count();
    let is_sized = |at: usize| {
        let rows = size(head[at]).map(|_| grid(&head[at + 1..]));
        rows.is_some_and(|rows| rules_of(rows).is_some() && rows.iter().all(|row| !is_address(row)))
    };
    (0..above).any(is_sized) || whole_grid(&head).is_some()
}

/// Where a grid starts that could be nothing but a contest's, whatever stands above it.
fn whole_grid(lines: &[&str]) -> Option<usize> {
    for at in 0..lines.len() {
        let starts_rows = at == 0 || !is_row(lines[at - 1]);
        if starts_rows && is_whole(grid(&lines[at..])) {
            return Some(at);
        }
    }
    None
}

/// Whether the rows are of one length, and hold a dungeon's hero and boss or a warehouse's worker.
fn is_whole(rows: &[&str]) -> bool {
    let count = |tiles: &[char]| {
        rows.iter()
            .map(|row| row.matches(tiles).count())
            .sum::<usize>()
    };
    let is_even = rows
        .iter()
        .all(|row| row.len() == rows[0].len() && row.chars().all(is_tile));
    let is_dungeon = count(&['@']) == 1 && count(&['M']) == 1;
    let is_warehouse = count(&['w', 'W']) == 1 && rows.len() > 2;
    is_even && (is_dungeon || is_warehouse)
}

pub(super) fn read(file: &mut File, text: &str) {
    let lines = without_outputs(filled_lines(text));
    let first = (0..lines.len()).find(|&at| starts_game(&lines[at..]));
    let mut preamble = &lines[..first.unwrap_or(lines.len())];
    if let Some(top) = whole_grid(preamble) {
        let mut reading = file.begin(rules_of(grid(&preamble[top..])), preamble[top]);
        reading.report(Cause::NoSizeLine, preamble[top.saturating_sub(1)]);
        reading.finish(None);
        preamble = &[];
    }
    let Some(first) = first else { return };
    let first_text = preamble
        .iter()
        .copied()
        .find(|line| !line.chars().all(is_tile));
    let mut title = first_text.or(filled_lines(file.heading).next());
    let mut lines = &lines[first..];
    let mut rules = Rules::Dungeon;
    loop {
        let game = GameLines::at_start_of(lines);
        rules = rules_of(game.rows).unwrap_or(rules);
        let mut reading = file.begin(Some(rules), game.size_line);
        reading.info.title = title
            .unwrap_or("")
            .trim_start_matches(['#', ';', '/'])
            .trim()
            .to_owned();
        let last_line = game
            .rest
            .last()
            .or(game.rows.last())
            .unwrap_or(&game.size_line);
        reading.places.extent = reading.span(game.size_line).start..reading.span(last_line).end;
        let draft = read_game(&mut reading, rules, &game);
        if let Some(ignored) = game.ignored {
            reading.report(Cause::IgnoredText, ignored);
        }
        reading.finish(draft);
        if game.following.is_empty() || file.is_full() {
            return;
        }
        title = game.next_title;
        lines = game.following;
    }
}

/// The lines of one game, and what follows them.
struct GameLines<'a> {
    size_line: &'a str,
    rows: &'a [&'a str],
    /// The moves and the records.
    rest: &'a [&'a str],
    next_title: Option<&'a str>,
    /// From the next game's size line on.
    following: &'a [&'a str],
    /// The first line after a closing `0 0`.
    ignored: Option<&'a str>,
}

impl<'a> GameLines<'a> {
    fn at_start_of(lines: &'a [&'a str]) -> Self {
        let rows = grid(&lines[1..]);
        let below = &lines[1 + rows.len()..];
        let ends_game = |at: usize| {
            size(below[at]).is_some_and(|size| size == END || starts_game(&below[at..]))
        };
        let end = (0..below.len())
            .find(|&at| ends_game(at))
            .unwrap_or(below.len());
        let (rest, following) = below.split_at(end);
        let mut game = Self {
            size_line: lines[0],
            rows,
            rest,
            next_title: None,
            following,
            ignored: None,
        };
        let Some(next_size_line) = following.first() else {
            return game;
        };
        if size(next_size_line) == Some(END) {
            game.following = &[];
            game.ignored = following.get(1).copied();
        } else if let [others @ .., last] = rest {
            // One word where the moves belong is a mistyped move line, not the next game's title.
            if is_prose(last) && (!others.is_empty() || last.contains([' ', '#', ';', ':'])) {
                game.rest = others;
                game.next_title = Some(last);
            }
        }
        game
    }
}

/// Whether the lines open with a size line over a row.
fn starts_game(lines: &[&str]) -> bool {
    let [first, next, ..] = lines else {
        return false;
    };
    let Some((_, cols)) = size(first) else {
        return false;
    };
    is_row(next) || cols > 1 && next.len() == cols && next.contains(is_tile)
}

fn read_game(reading: &mut Reading, rules: Rules, game: &GameLines) -> Option<Draft> {
    let &GameLines {
        size_line,
        rows,
        rest,
        ..
    } = game;
    let (height, width) = size(size_line)?;
    let mut draft = reading.board(rules, height, width, Terrain::Floor)?;
    if rows.len() != height {
        reading.hole(
            Cause::RowCount {
                found: rows.len(),
                expected: height,
            },
            rows.get(height).unwrap_or(&size_line),
        );
    }
    let mut records = Records::new(&draft);
    for (row, line) in rows.iter().take(height).enumerate() {
        reading.add_row(line, true);
        let found = line.chars().count();
        if found != width {
            let odd = characters(line)
                .nth(width)
                .map_or(&line[line.len()..], |(_, part)| part);
            reading.hole(
                Cause::RowLength {
                    found,
                    expected: width,
                },
                odd,
            );
        }
        for (col, (tile, part)) in characters(line).take(width).enumerate() {
            let cell = Cell::new(row, col);
            match Alphabet(rules).read(tile) {
                Some((terrain, occupant)) => {
                    draft.terrain[cell] = terrain;
                    records.mark(cell, tile, occupant, found == width && rows.len() == height);
                }
                None => reading.hole(
                    Cause::UnknownTile {
                        tile: excerpt(part),
                        known: Alphabet(rules).tiles(),
                    },
                    part,
                ),
            }
        }
    }
    for line in rest {
        if rules.has_fights() && is_record(line) {
            records.read(reading, line);
        } else if is_record(line)
            || is_row(line)
            || is_prose(line) && reading.places.moves.is_some()
        {
            reading.report(Cause::UnexpectedLine, line);
        } else if reading.places.moves.replace(reading.span(line)).is_some() {
            reading.report(Cause::SecondMoveLine, line);
        } else {
            reading.refuse_redo(line);
            reading.info.moves = reading.moves_at(line, reading.span(line).start).moves;
        }
    }
    draft.occupants = records.finish(reading, rules);
    Some(draft)
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(without_tags)
        .map(str::trim_ascii)
        .filter(|line| is_filled(line))
}

fn without_tags(line: &str) -> &str {
    // Most lines are records, which this lets through soonest.
    let is_plain = line.starts_with(|c: char| c.is_ascii_digit()) && !line.ends_with(['>', ']']);
    if is_plain { line } else { untagged(line) }
}

/// Leaves out the expected output that a sample is often pasted with, and the line that announces
/// it.
fn without_outputs<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    const AFTER_THE_TURNS: [&str; 8] = [
        "LV :",
        "HP :",
        "ATT :",
        "DEF :",
        "EXP :",
        "YOU WIN",
        "YOU HAVE BEEN",
        "Press any key",
    ];
    let mut kept = Vec::new();
    let mut lines = lines.peekable();
    while let Some(line) = lines.next() {
        if line.starts_with("Passed Turns") {
            while kept.pop_if(|above: &mut &str| is_row(above)).is_some() {}
            while lines
                .next_if(|below| AFTER_THE_TURNS.iter().any(|start| below.starts_with(start)))
                .is_some()
            {}
        } else if line.starts_with("Game ")
            && (line.ends_with(": complete") || line.ends_with(": incomplete"))
            && lines.peek().is_some_and(|below| is_row(below))
        {
            while lines.next_if(|below| is_row(below)).is_some() {}
        } else {
            kept.push(line);
            continue;
        }
        kept.pop_if(|above| is_prose(above));
    }
    kept
}

fn is_filled(line: &str) -> bool {
    !line.trim_ascii().is_empty() && !is_fence(line)
}

fn is_tile(c: char) -> bool {
    matches!(
        c,
        '.' | '#' | '^' | 'B' | '&' | 'M' | '@' | '+' | 'b' | 'w' | 'W'
    )
}

/// A web address is mostly tiles too.
fn is_address(line: &str) -> bool {
    line.starts_with("www.")
}

/// The two numbers of a size line. One too large to hold is as large as can be, and fails the
/// limit.
fn size(line: &str) -> Option<(usize, usize)> {
    // Most lines are records, which this rules out soonest.
    if !line
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace())
    {
        return None;
    }
    let mut words = line.split_ascii_whitespace();
    let (Some(rows), Some(cols), None) = (words.next(), words.next(), words.next()) else {
        return None;
    };
    // A number too long to parse is still a size, and is refused as too large.
    Some((
        rows.parse().unwrap_or(usize::MAX),
        cols.parse().unwrap_or(usize::MAX),
    ))
}

fn grid<'l, 'a>(lines: &'l [&'a str]) -> &'l [&'a str] {
    &lines[..lines.iter().take_while(|line| is_row(line)).count()]
}

fn mostly(line: &str, wanted: impl Fn(char) -> bool) -> bool {
    2 * line.chars().filter(|&c| wanted(c)).count() >= line.chars().count()
}

/// A row with a typing mistake is still a row.
fn is_row(line: &str) -> bool {
    !is_record(line) && mostly(line, is_tile)
}

fn is_record(line: &str) -> bool {
    let numbered = line.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    numbered
        && line.split_ascii_whitespace().take(2).any(is_digits)
        && line.bytes().any(|byte| byte.is_ascii_whitespace())
}

fn is_prose(line: &str) -> bool {
    !is_record(line)
        && !is_row(line)
        && !mostly(line, |c| {
            Dir::from_letter(c).is_some() || c.is_ascii_digit()
        })
}

/// Which contest the rows belong to. None where they are XSB rows under a title of two numbers.
fn rules_of(rows: &[&str]) -> Option<Rules> {
    let mut counts = [0_usize; 256];
    for tile in rows.iter().flat_map(|row| row.bytes()) {
        counts[usize::from(tile)] += 1;
    }
    let count = |tiles: &[u8]| {
        tiles
            .iter()
            .map(|&tile| counts[usize::from(tile)])
            .sum::<usize>()
    };
    let has_contest_tiles = count(b"&M^wW") > 0;
    if !has_contest_tiles && (count(b"$* ") > 0 || count(b"@b") == 0) {
        None
    } else if count(b"@&M^") >= count(b"wWb+") {
        Some(Rules::Dungeon)
    } else {
        Some(Rules::Sokoban)
    }
}
