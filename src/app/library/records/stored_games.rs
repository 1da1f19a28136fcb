//! Lines as the stored games of a level file, and back.

use bevy::prelude::*;

use super::{
    level_key::LevelKey,
    progress::Progress,
    record::{Record, Solution},
    stored_line::StoredLine,
};
use crate::{
    app::{platform::Store, state::Line},
    level::{
        Level, Save,
        format::{ReverseBlock, reverse_blocks},
        moves,
    },
    rules::Dir,
    turn::Game,
};

/// The titles of games without a name, as Sokoban programs have them.
const SOLUTION: &str = "Solution";
const SNAPSHOT: &str = "Snapshot";
pub const REVERSE_SNAPSHOT: &str = "Reverse Mode Snapshot";
/// At the end of a title, so that a helped win does not come back as the player's own.
const HELPED: &str = " (helped)";

/// A line of moves that do not say where their walks end.
pub fn whole_walks(level: &Level, played: Vec<Dir>, redo: &[Dir]) -> Line {
    let mut line = Line {
        turn: played.len(),
        moves: played,
        ..default()
    };
    line.moves.extend(redo);
    line.join_walks(&line.outline(level), 0);
    line
}

/// The level with the player's lines in place of the games that it came with, and their best win as
/// its moves. None if there is no line.
pub fn with_lines(level: &Level, record: &Record) -> Option<Level> {
    let mut lines = Vec::new();
    let records = record.own_records();
    for solution in &records {
        let mut kept = record.attempt.lines.iter();
        let line = kept.find(|line| solution.is_made_by(line)).cloned();
        lines.push(line.unwrap_or_else(|| StoredLine {
            moves: solution.moves.clone(),
            ..default()
        }));
    }
    let games = record.attempt.games();
    for line in record.attempt.lines.iter().chain(&games) {
        line.clone().add_to(&mut lines, &[]);
    }
    let best = records.first().map_or("", |solution| &solution.moves);
    (!lines.is_empty()).then(|| {
        level.with_info(|info| {
            info.moves = moves::parse(best).unwrap_or_default();
            info.par = None;
            info.saves.clear();
            for line in &lines {
                if line.is_reversed() {
                    reverse_block(line).add_to(&mut info.notes);
                } else {
                    info.saves.extend(save_of(line, level));
                }
            }
        })
    })
}

fn title_of(line: &StoredLine, usual: &str) -> String {
    let name = if line.is_named() { &line.name } else { usual };
    let help = if line.helped { HELPED } else { "" };
    format!("{name}{help}")
}

fn reverse_block(line: &StoredLine) -> ReverseBlock {
    ReverseBlock {
        name: title_of(line, REVERSE_SNAPSHOT),
        moves: line.moves.clone(),
    }
}

fn save_of(stored: &StoredLine, level: &Level) -> Option<Save> {
    let Line {
        mut moves, turn, ..
    } = stored.read(level)?;
    let is_won = Game::replay(level, &moves[..turn])
        .winning_score()
        .is_some();
    Some(Save {
        title: title_of(stored, if is_won { SOLUTION } else { SNAPSHOT }),
        redo: moves.split_off(turn),
        moves,
        ..default()
    })
}

fn titled(title: &str, moves: String) -> StoredLine {
    // A `.sok` file has a title in this form if it would be misread bare, as "Try 3" would.
    let quoted = title.strip_prefix("Saved as \"");
    let title = quoted
        .and_then(|rest| rest.strip_suffix("\"."))
        .unwrap_or(title);
    let name = title.strip_suffix(HELPED).unwrap_or(title);
    let is_usual = [SOLUTION, SNAPSHOT, REVERSE_SNAPSHOT].contains(&name);
    StoredLine {
        name: if is_usual { "" } else { name }.to_owned(),
        moves,
        helped: title.ends_with(HELPED),
        ..default()
    }
}

fn lines_in(level: &Level) -> Vec<StoredLine> {
    let mut saves = level.info().saves.clone();
    if !saves.iter().any(|save| save.moves == level.moves()) {
        saves.push(Save {
            moves: level.moves().to_vec(),
            ..default()
        });
    }
    let mut lines = Vec::new();
    for save in saves {
        let line = whole_walks(level, save.moves, &save.redo);
        if !line.moves.is_empty() {
            lines.push(titled(&save.title, line.written(level)));
        }
    }
    for block in reverse_blocks(&level.info().notes) {
        if let Some(line) = Line::read(level, &block.moves, false) {
            lines.push(titled(&block.name, line.written(level)));
        }
    }
    lines
}

/// Makes the games that came with `level` the player's own lines, and their wins records. Returns how
/// many games it has.
pub fn import_lines(level: &Level, progress: &mut Progress, store: &Store) -> usize {
    let lines = lines_in(level);
    let count = lines.len();
    if count == 0 {
        return 0;
    }
    let key = LevelKey::of(level);
    let mut wins = Vec::new();
    for stored in lines.iter().filter(|line| !line.is_reversed()) {
        let line = stored.read(level).unwrap_or_default();
        wins.extend(Solution::of(level, &line.moves, !line.helped));
    }
    // A stored solution that does not win must not keep out one that does.
    progress.confirm(store, &key, level);
    progress.add_solutions(store, &key, level.objective(), wins);
    progress.add_lines(store, &key, lines);
    count
}
