//! The cuts that redraw a board, and keep as much as they can of what happens on it.

use std::ops::Range;

use crate::{
    level::{Content, Draft, Level, Monster, Occupant},
    rules::{Cell, Dir, Foe, Terrain},
    turn::{Game, Happening},
};

/// Plain names for a shrunk input. None can be taken for a tile or for part of a box's line.
pub(super) const PLAIN_NAMES: [&str; 8] = ["Ant", "Bat", "Cat", "Dog", "Elk", "Fox", "Gnu", "Hog"];

#[derive(Clone, Copy)]
pub(super) enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub fn count(self, draft: &Draft) -> usize {
        match self {
            Self::Rows => draft.terrain.rows(),
            Self::Columns => draft.terrain.cols(),
        }
    }

    fn line_of(self, cell: Cell) -> usize {
        match self {
            Self::Rows => cell.row.into(),
            Self::Columns => cell.col.into(),
        }
    }

    fn shifted(self, cell: Cell, by: usize) -> Cell {
        match self {
            Self::Rows => cell.shifted(by as i32, 0),
            Self::Columns => cell.shifted(0, by as i32),
        }
    }
}

/// Without some rows or columns, and without the steps that it took to cross them.
pub(super) fn without_lines(level: &Level, axis: Axis, lines: &Range<usize>) -> Option<Draft> {
    let old = level.draft();
    let left = axis.count(old) - lines.len();
    if left == 0 || lines.contains(&axis.line_of(level.start())) {
        return None;
    }
    let mut new = match axis {
        Axis::Rows => Draft::filled(old.rules, left, old.terrain.cols(), Terrain::Floor),
        Axis::Columns => Draft::filled(old.rules, old.terrain.rows(), left, Terrain::Floor),
    };
    for cell in new.terrain.cells() {
        let gap = if axis.line_of(cell) < lines.start {
            0
        } else {
            lines.len()
        };
        let (terrain, occupant) = old.content(axis.shifted(cell, gap));
        new.put(cell, terrain, occupant);
    }

    // The dropped lines merge with the one beside them on the side of the start.
    let merged = if axis.line_of(level.start()) < lines.start {
        lines.start - 1..=lines.end - 1
    } else {
        lines.start..=lines.end
    };
    let mut game = Game::new(level);
    for &dir in level.moves() {
        let from = axis.line_of(game.position());
        game.play(dir);
        let to = axis.line_of(game.position());
        let crosses = from.abs_diff(to) == 1 && merged.contains(&from) && merged.contains(&to);
        if !crosses {
            new.info.moves.push(dir);
        }
    }
    Some(new)
}

/// Starts one move later, if that move only walks or pushes.
pub(super) fn after_first_move(level: &Level) -> Option<Draft> {
    let mut draft = level.draft().clone();
    let game = Game::replay(level, &[draft.info.moves.remove(0)]);
    for happening in game.happenings(1) {
        let (Happening::Pushed { from, to, .. } | Happening::Moved { from, to }) = *happening
        else {
            return None;
        };
        let mover = draft.occupants.remove(&from)?;
        draft.occupants.insert(to, mover);
    }
    Some(draft)
}

/// A dungeon of one row, in which the hero meets the same things in the same order. After a revival
/// the way goes on to the other side of the start.
pub(super) fn straightened(level: &Level) -> Option<Draft> {
    if !level.rules().has_fights() {
        return None;
    }
    let mut left = Vec::new();
    let mut right = Vec::new();
    let mut moves = Vec::new();
    let mut onward = Dir::Right;
    let mut game = Game::new(level);
    for &dir in level.moves() {
        if game.is_over() {
            moves.push(onward);
            continue;
        }
        let ahead = game.position().toward(dir);
        game.play(dir);
        let side = if onward == Dir::Right {
            &mut right
        } else {
            &mut left
        };
        match game.happenings(game.turns()) {
            [Happening::Moved { .. }] => {}
            [Happening::Bumped(_), ..] => moves.push(Dir::Up),
            _ => {
                side.push(level.draft().content(ahead));
                moves.push(onward);
            }
        }
        let is_revival = |happening: &Happening| matches!(happening, Happening::Revived { .. });
        if game.happenings(game.turns()).iter().any(is_revival) {
            onward = Dir::Left;
        }
    }

    let mut row: Vec<Content> = left.into_iter().rev().collect();
    row.push((Terrain::Floor, Some(Occupant::Player)));
    row.extend(right);
    if !row
        .iter()
        .any(|(_, occupant)| occupant.as_ref().is_some_and(Occupant::is_boss))
    {
        let boss = level.draft().cells_of(Occupant::is_boss).next()?;
        row.push(level.draft().content(boss));
    }
    let mut draft = Draft::filled(level.rules(), 1, row.len(), Terrain::Floor);
    for (col, (terrain, occupant)) in row.into_iter().enumerate() {
        draft.put(Cell::new(0, col), terrain, occupant);
    }
    draft.info.moves = moves;
    Some(draft)
}

/// Each differs from `occupant` in one way. `index` picks its plain name.
pub(super) fn simpler_occupants(occupant: &Occupant, index: usize) -> Vec<Occupant> {
    let mut simpler = Vec::new();
    match occupant {
        Occupant::Box(item) => {
            for value in smaller_values(item.value().unwrap_or(1)) {
                let mut item = *item;
                if let Some(own) = item.value_mut() {
                    *own = value;
                }
                simpler.push(Occupant::Box(item));
            }
        }
        Occupant::Monster(monster) => {
            let name = PLAIN_NAMES[index % PLAIN_NAMES.len()].into();
            simpler.push(Occupant::Monster(Monster {
                name,
                ..monster.clone()
            }));
            for foe in weaker_foes(monster.foe) {
                simpler.push(Occupant::Monster(Monster {
                    foe,
                    ..monster.clone()
                }));
            }
        }
        Occupant::Player
        | Occupant::Crate
        | Occupant::Door(_)
        | Occupant::Shop(_)
        | Occupant::Sign(_) => {}
    }
    simpler
}

fn weaker_foes(foe: Foe) -> Vec<Foe> {
    let mut foes = vec![Foe {
        boss: foe.boss,
        ..Foe::new(1, 1, 1, 1)
    }];
    foes.extend(smaller_values(foe.attack).map(|attack| Foe { attack, ..foe }));
    foes.extend(smaller_values(foe.defense).map(|defense| Foe { defense, ..foe }));
    foes.extend(smaller_values(foe.hp).map(|hp| Foe { hp, ..foe }));
    foes.extend(smaller_values(foe.exp).map(|exp| Foe { exp, ..foe }));
    foes
}

fn smaller_values(value: u32) -> impl Iterator<Item = u32> {
    let mut values = vec![1, value / 2, value - 1];
    values.dedup();
    values
        .into_iter()
        .filter(move |smaller| (1..value).contains(smaller))
}
