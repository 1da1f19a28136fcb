//! The lines of a contest dungeon that describe its monsters and boxes, in any order.

use std::collections::BTreeMap;

use crate::{
    level::{
        Cause, Draft, Monster, Occupant, Rules,
        format::reading::{Reading, is_digits, number},
        limits,
        problem::excerpt,
    },
    rules::{Accessory, Cell, Foe, Grid, Item},
};

#[derive(Clone, Default)]
struct Mark {
    /// None in a row that is itself faulty, where a record cannot be held against the grid.
    tile: Option<char>,
    /// Where its line starts and ends in the file.
    line: Option<(u32, u32)>,
    occupant: Option<Occupant>,
}

pub(super) struct Records(Grid<Mark>);

impl Records {
    pub fn new(draft: &Draft) -> Self {
        Self(draft.terrain.like(Mark::default()))
    }

    pub fn mark(&mut self, cell: Cell, tile: char, occupant: Option<Occupant>, row_is_sound: bool) {
        self.0[cell] = Mark { tile: row_is_sound.then_some(tile), line: None, occupant };
    }

    pub fn read(&mut self, reading: &mut Reading, line: &str) {
        let mut words = [""; 7];
        let mut found = 0;
        for word in line.split_ascii_whitespace() {
            words[found.min(6)] = word;
            found += 1;
        }
        let Some(cell) = self.position(reading, line, [words[0], words[1]]) else { return };
        let mark = &mut self.0[cell];
        let (expected, shape) = match mark.tile {
            None => return,
            Some('B') => (4, "row column W|A|O value"),
            Some('&' | 'M') => (7, "row column name attack defence hp exp"),
            Some(tile) => return reading.report(Cause::NothingToDescribe { tile: tile.into() }, line),
        };
        if mark.line.is_some() {
            return reading.report(Cause::DescribedTwice, line);
        }
        mark.line = Some((reading.span(line).start as u32, reading.span(line).end as u32));
        if found != expected {
            reading.report(Cause::FieldCount { found, expected, shape }, line);
        } else if mark.tile == Some('B') {
            mark.occupant =
                item(words[2], words[3]).map_err(|(cause, word)| reading.report(cause, word)).ok().map(Occupant::Box);
        } else {
            let [attack, defense, hp, exp] = [0, 1, 2, 3].map(|field| {
                let word = words[3 + field];
                number(word, &limits::MONSTER_VALUES[field]).map_err(|cause| reading.report(cause, word)).unwrap_or(1)
            });
            let foe = Foe { attack, defense, hp, exp, boss: mark.tile == Some('M') };
            mark.occupant = Some(Occupant::Monster(Monster { name: words[2].into(), foe, look: None }));
        }
    }

    fn position(&self, reading: &mut Reading, line: &str, words: [&str; 2]) -> Option<Cell> {
        if let Some(word) = words.iter().find(|word| !is_digits(word)) {
            reading.report(Cause::NotANumber { word: excerpt(word) }, word);
            return None;
        }
        let [row, col] = words.map(|word| word.parse::<u16>().unwrap_or(0).wrapping_sub(1));
        let cell = Some(Cell { row, col }).filter(|&cell| self.0.contains(cell));
        if cell.is_none() {
            reading.report(Cause::OffTheBoard { rows: self.0.rows(), cols: self.0.cols() }, line);
        }
        cell
    }

    pub fn finish(mut self, reading: &mut Reading, rules: Rules) -> BTreeMap<Cell, Occupant> {
        let cells = self.0.cells();
        let count = self.0.cells().filter(|&cell| self.0[cell].line.is_some()).count();
        let mut occupants = Vec::with_capacity(count + 1);
        reading.places.descriptions.reserve_exact(count);
        let occupant = |cell| {
            let mark = std::mem::take(&mut self.0[cell]);
            let tile = mark.tile.filter(|tile| rules == Rules::Dungeon && matches!(tile, '&' | 'M' | 'B'));
            reading.places.descriptions.extend(mark.line.map(|(start, end)| (cell, start as usize..end as usize)));
            if let Some(tile) = tile.filter(|_| mark.line.is_none()) {
                reading.add(Cause::Undescribed { tile: tile.into() }.at(cell));
            }
            // A boss with a faulty line is still the boss, so that its absence is not reported as well.
            let stand_in = || {
                Occupant::Monster(Monster {
                    name: "M".into(),
                    foe: Foe { boss: true, ..Foe::new(1, 1, 1, 1) },
                    look: None,
                })
            };
            mark.occupant.or_else(|| (tile == Some('M')).then(stand_in)).map(|occupant| (cell, occupant))
        };
        occupants.extend(cells.filter_map(occupant));
        occupants.into_iter().collect()
    }
}

fn item<'a>(kind: &'a str, value: &'a str) -> Result<Item, (Cause, &'a str)> {
    let amount = || number(value, &limits::ITEM_VALUE).map_err(|cause| (cause, value));
    match kind {
        "W" | "w" => amount().map(Item::Weapon),
        "A" | "a" => amount().map(Item::Armor),
        "O" | "o" => {
            let accessory = Accessory::ALL.into_iter().find(|known| known.code().eq_ignore_ascii_case(value));
            accessory.map(Item::Accessory).ok_or_else(|| (Cause::UnknownAccessory { word: excerpt(value) }, value))
        }
        _ => Err((Cause::UnknownItem { word: excerpt(kind) }, kind)),
    }
}
