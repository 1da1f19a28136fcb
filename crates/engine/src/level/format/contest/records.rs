//! The lines of a contest dungeon that describe its monsters and boxes, in any order.

use std::{collections::BTreeMap, ops::Range};

use crate::{
    level::{
        format::reading::{Reading, is_digits, number},
        limits,
        model::{
            draft::{Draft, Monster, Occupant},
            rule_set::Rules,
        },
        problem::{Cause, excerpt},
    },
    rules::{Accessory, Cell, Foe, Grid, Item},
};

#[derive(Clone, Default)]
struct Mark {
    /// None in a row that is itself faulty, where a record cannot be held against the grid.
    tile: Option<char>,
    /// Where its line is in the file. The numbers are narrow, since there is a mark for each cell.
    line: Option<Range<u32>>,
    occupant: Option<Occupant>,
}

pub(super) struct Records(Grid<Mark>);

impl Records {
    pub fn new(draft: &Draft) -> Self {
        Self(draft.terrain.like(Mark::default()))
    }

    pub fn mark(&mut self, cell: Cell, tile: char, occupant: Option<Occupant>, row_is_sound: bool) {
        self.0[cell] = Mark {
            tile: row_is_sound.then_some(tile),
            line: None,
            occupant,
        };
    }

    pub fn read(&mut self, reading: &mut Reading, line: &str) {
        let mut words = [""; 7];
        let mut found = 0;
        for word in line.split_ascii_whitespace() {
            words[found.min(6)] = word;
            found += 1;
        }
        let Some(cell) = self.position(reading, line, [words[0], words[1]]) else {
            return;
        };
        let mark = &mut self.0[cell];
        let (expected, shape) = match mark.tile {
            None => return,
            Some('B') => (4, "row column W|A|O value"),
            Some('&' | 'M') => (7, "row column name attack defence hp exp"),
            Some(tile) => {
                return reading.report(Cause::NothingToDescribe { tile: tile.into() }, line);
            }
        };
        if mark.line.is_some() {
            return reading.report(Cause::DescribedTwice, line);
        }
        let span = reading.span(line);
        mark.line = Some(span.start as u32..span.end as u32);
        if found != expected {
            reading.report(
                Cause::FieldCount {
                    found,
                    expected,
                    shape,
                },
                line,
            );
        } else if mark.tile == Some('B') {
            mark.occupant = read_item(reading, words[2], words[3]).map(Occupant::Box);
        } else {
            let foe = Foe {
                boss: mark.tile == Some('M'),
                ..read_foe(reading, &words[3..])
            };
            mark.occupant = Some(Occupant::Monster(Monster {
                name: words[2].into(),
                foe,
                look: None,
                tint: None,
            }));
        }
    }

    fn position(&self, reading: &mut Reading, line: &str, words: [&str; 2]) -> Option<Cell> {
        if let Some(word) = words.iter().find(|word| !is_digits(word)) {
            reading.report(
                Cause::NotANumber {
                    word: excerpt(word),
                },
                word,
            );
            return None;
        }
        let [row, col] = words.map(|word| word.parse::<u16>().unwrap_or(0).wrapping_sub(1));
        let cell = Some(Cell { row, col }).filter(|&cell| self.0.contains(cell));
        if cell.is_none() {
            reading.report(
                Cause::OffTheBoard {
                    rows: self.0.rows(),
                    cols: self.0.cols(),
                },
                line,
            );
        }
        cell
    }

    pub fn finish(mut self, reading: &mut Reading, rules: Rules) -> BTreeMap<Cell, Occupant> {
        let described = self
            .0
            .cells()
            .filter(|&cell| self.0[cell].line.is_some())
            .count();
        let mut occupants = Vec::with_capacity(described + 1);
        reading.places.descriptions.reserve_exact(described);
        for cell in self.0.cells() {
            let mark = std::mem::take(&mut self.0[cell]);
            match (mark.line, mark.tile) {
                (Some(line), _) => reading
                    .places
                    .descriptions
                    .push((cell, line.start as usize..line.end as usize)),
                (None, Some(tile @ ('&' | 'M' | 'B'))) if rules.has_fights() => {
                    reading.add(Cause::Undescribed { tile: tile.into() }.at(cell));
                }
                (None, _) => {}
            }
            if let Some(occupant) = mark.occupant {
                occupants.push((cell, occupant));
            } else if rules.has_fights() && mark.tile == Some('M') {
                // A boss with a faulty line is still the boss, so that its absence is not reported
                // as well.
                let foe = Foe {
                    boss: true,
                    ..Foe::new(1, 1, 1, 1)
                };
                occupants.push((
                    cell,
                    Occupant::Monster(Monster {
                        name: "M".into(),
                        foe,
                        look: None,
                        tint: None,
                    }),
                ));
            }
        }
        occupants.into_iter().collect()
    }
}

/// A value that is faulty is reported, and 1 stands in for it.
fn read_foe(reading: &mut Reading, words: &[&str]) -> Foe {
    let mut values = [1; 4];
    for ((value, word), limit) in values.iter_mut().zip(words).zip(&limits::MONSTER_VALUES) {
        match number(word, limit) {
            Ok(read) => *value = read,
            Err(cause) => reading.report(cause, word),
        }
    }
    let [attack, defense, hp, exp] = values;
    Foe::new(attack, defense, hp, exp)
}

fn read_item(reading: &mut Reading, kind: &str, value: &str) -> Option<Item> {
    let item = match kind {
        "W" | "w" => number(value, &limits::ITEM_VALUE).map(Item::Weapon),
        "A" | "a" => number(value, &limits::ITEM_VALUE).map(Item::Armor),
        "O" | "o" => accessory(value).map(Item::Accessory),
        _ => {
            reading.report(
                Cause::UnknownItem {
                    word: excerpt(kind),
                },
                kind,
            );
            return None;
        }
    };
    item.map_err(|cause| reading.report(cause, value)).ok()
}

fn accessory(code: &str) -> Result<Accessory, Cause> {
    let known = Accessory::ALL
        .into_iter()
        .find(|known| known.code().eq_ignore_ascii_case(code));
    known.ok_or_else(|| Cause::UnknownAccessory {
        word: excerpt(code),
    })
}
