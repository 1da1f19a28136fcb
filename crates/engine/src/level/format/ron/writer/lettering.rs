//! Chooses the character that each cell of a level is written as, and the legend that goes with
//! those.

use std::{cmp::Reverse, mem::discriminant};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    level::{
        format::ron::{
            legend::{Legend, SharedLegend},
            thing::description,
            tiles::{fixed_tile, is_mark, mark_of},
        },
        model::{
            draft::{Content, Draft, Occupant},
            floor::Floor,
            rule_set::Rules,
        },
    },
    rules::{Cell, Grid, Item, Terrain},
};

/// Where a level's letters go on once the Latin ones are used up: `α`.
const FIRST_SPARE_LETTER: char = '\u{3b1}';

/// How a level is spelled.
pub(crate) struct Lettering {
    pub tiles: Grid<char>,
    /// The level's own letters.
    pub legend: Legend,
    /// Whether even a single floor is written as `floors`.
    pub lists_floors: bool,
}

/// A level as its author typed it.
pub(crate) struct Typed<'a> {
    pub draft: &'a Draft,
    pub lettering: &'a Lettering,
    pub shared: &'a SharedLegend,
    /// The keys of its own legend that its map does not use.
    pub unused: &'a [char],
}

impl Lettering {
    /// For a level that has no text yet.
    pub fn new(draft: &Draft, shared: &SharedLegend) -> Self {
        Speller::new(draft, shared).finish()
    }

    /// Keeps the letters and the places of `typed` wherever they still hold.
    pub fn keeping(draft: &Draft, shared: &SharedLegend, typed: &Typed) -> Self {
        let mut speller = Speller::new(draft, shared);
        speller.reserved.extend(typed.unused);
        speller.keep_legend(typed);
        speller.keep_tiles(typed);
        Self {
            lists_floors: typed.lettering.lists_floors,
            ..speller.finish()
        }
    }
}

struct Speller<'a> {
    draft: &'a Draft,
    shared: &'a SharedLegend,
    /// The cells of each thing that has no fixed tile, in reading order.
    things: FxHashMap<Content, Vec<Cell>>,
    /// None where no character has been chosen yet.
    tiles: Grid<Option<char>>,
    own: FxHashMap<char, Content>,
    /// The letters that the level may not make up, besides the shared ones.
    reserved: FxHashSet<char>,
    last_spare: char,
}

impl<'a> Speller<'a> {
    fn new(draft: &'a Draft, shared: &'a SharedLegend) -> Self {
        let things = things_of(draft);
        // The letter of stairs is what pairs them, so it is theirs whatever else had it.
        let mut own = FxHashMap::default();
        for content in things.keys() {
            if let Terrain::Stairs(letter) = content.0
                && shared.content(letter) != Some(content)
            {
                own.insert(letter, content.clone());
            }
        }
        let reserved = own.keys().copied().collect();
        Self {
            draft,
            shared,
            things,
            tiles: draft.terrain.like(None),
            own,
            reserved,
            last_spare: FIRST_SPARE_LETTER,
        }
    }

    fn meaning(&self, letter: char) -> Option<&Content> {
        self.own
            .get(&letter)
            .or_else(|| self.shared.content(letter))
    }

    fn keep_legend(&mut self, typed: &Typed) {
        let successors = self.successors(typed);
        for (letter, old) in &typed.lettering.legend {
            let content = successors.get(letter).unwrap_or(old);
            // A private copy of what has just been shared would be passed by when the shared one
            // changes.
            let is_newly_shared = self.is_newly_shared(content, typed);
            let hides_shared = self.shared.content(*letter).is_some_and(|hidden| {
                self.things.contains_key(hidden) && self.is_newly_shared(hidden, typed)
            });
            if self.things.contains_key(content)
                && !is_newly_shared
                && !hides_shared
                && self.reserved.insert(*letter)
            {
                self.own.insert(*letter, content.clone());
            }
        }
    }

    fn is_newly_shared(&self, content: &Content, typed: &Typed) -> bool {
        self.shared.letter(content).is_some() && typed.shared.letter(content).is_none()
    }

    /// Each typed letter all of whose cells now hold one other occupant, as when a monster's values
    /// are edited.
    fn successors(&self, typed: &Typed) -> FxHashMap<char, Content> {
        let mut successors: FxHashMap<char, Option<Content>> = FxHashMap::default();
        for (&cell, old) in &typed.draft.occupants {
            let now = match self.draft.occupants.get(&cell) {
                Some(new) if new.has_values() && discriminant(new) == discriminant(old) => {
                    Some((new.ground(), Some(new.clone())))
                }
                _ => None,
            };
            let known = successors
                .entry(typed.lettering.tiles[cell])
                .or_insert_with(|| now.clone());
            if *known != now {
                *known = None;
            }
        }
        successors
            .into_iter()
            .filter_map(|(letter, content)| Some((letter, content?)))
            .collect()
    }

    fn keep_tiles(&mut self, typed: &Typed) {
        let old_things = things_of(typed.draft);
        let is_same_shape = typed.draft.has_shape_of(self.draft);
        for (content, cells) in &self.things {
            // After a resize every cell has moved, and things of one kind are told apart by their
            // order.
            let old_cells = match old_things.get(content) {
                Some(old_cells) if !is_same_shape && old_cells.len() == cells.len() => old_cells,
                _ => cells,
            };
            let mark = content.1.as_ref().and_then(mark_of);
            for (&cell, &old_cell) in cells.iter().zip(old_cells) {
                let Some(&tile) = typed.lettering.tiles.get(old_cell) else {
                    continue;
                };
                let keeps_place = mark == Some(tile) && !self.is_newly_shared(content, typed);
                if keeps_place || self.meaning(tile) == Some(content) {
                    self.tiles[cell] = Some(tile);
                }
            }
        }
    }

    fn finish(mut self) -> Lettering {
        self.spell_the_rest();
        let tile = |cell| {
            self.tiles[cell]
                .or_else(|| fixed_tile(&self.draft.content(cell)))
                .unwrap_or('.')
        };
        let tiles = Grid::from_fn(self.tiles.rows(), self.tiles.cols(), tile);

        let mut legend = Legend::new();
        let mut uses: FxHashMap<char, usize> = FxHashMap::default();
        for cell in self.draft.all_floors().flat_map(Floor::cells) {
            *uses.entry(tiles[cell]).or_default() += 1;
            if let Some(entry) = self.own.remove_entry(&tiles[cell]) {
                legend.push(entry);
            }
        }
        legend.sort_by_key(|(letter, content)| (Section::of(content), Reverse(uses[letter])));
        Lettering {
            tiles,
            legend,
            lists_floors: false,
        }
    }

    /// Gives each kind of thing a letter. Monsters and boxes get one only while letters last, the
    /// boss and the commonest first, and the others go to `places`.
    fn spell_the_rest(&mut self) {
        let mut known: FxHashMap<Content, char> = FxHashMap::default();
        for (&letter, content) in &self.own {
            let first = known.entry(content.clone()).or_insert(letter);
            *first = letter.min(*first);
        }
        let mut things: Vec<(Content, Vec<Cell>)> =
            std::mem::take(&mut self.things).into_iter().collect();
        things.retain(|(_, cells)| cells.iter().any(|&cell| self.tiles[cell].is_none()));
        things.sort_by_key(|(content, cells)| {
            let can_go_to_places = content.1.as_ref().and_then(mark_of).is_some();
            (
                can_go_to_places,
                !is_boss(content),
                Reverse(cells.len()),
                self.draft.floor_of(cells[0]),
                cells[0],
            )
        });
        let mut free: Vec<char> = self
            .shared
            .free_letters()
            .filter(|letter| !self.reserved.contains(letter))
            .collect();
        for (content, cells) in things {
            let visible_shared = self
                .shared
                .letter(&content)
                .filter(|letter| !self.own.contains_key(letter));
            let tile = match known.get(&content).copied().or(visible_shared) {
                Some(letter) => letter,
                None => self.new_tile(content, &mut free),
            };
            for cell in cells {
                self.tiles[cell].get_or_insert(tile);
            }
        }
    }

    fn new_tile(&mut self, content: Content, free: &mut Vec<char>) -> char {
        let tile = if free.is_empty() {
            content
                .1
                .as_ref()
                .and_then(mark_of)
                .unwrap_or_else(|| self.spare_letter())
        } else {
            let recalling = initials(&content)
                .chars()
                .find_map(|letter| free.iter().position(|&key| key == letter));
            free.remove(recalling.unwrap_or(0))
        };
        if !is_mark(tile) {
            self.own.insert(tile, content);
        }
        tile
    }

    /// For what `places` cannot describe: doors, shops, signs and the fixtures.
    fn spare_letter(&mut self) -> char {
        let is_free =
            |letter: &char| self.meaning(*letter).is_none() && !self.reserved.contains(letter);
        self.last_spare = (self.last_spare..=char::MAX)
            .filter(|letter| letter.is_alphabetic())
            .find(is_free)
            .unwrap_or(FIRST_SPARE_LETTER);
        self.last_spare
    }
}

/// The parts of a legend, in the order in which they are written.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Monsters,
    Fixtures,
    Boxes,
    Stairs,
    Boss,
}

impl Section {
    fn of(content: &Content) -> Self {
        let (terrain, occupant) = content;
        if is_boss(content) {
            Self::Boss
        } else if matches!(occupant, Some(Occupant::Monster(_))) {
            Self::Monsters
        } else if matches!(terrain, Terrain::Stairs(_)) {
            Self::Stairs
        } else if occupant.as_ref().and_then(mark_of).is_some() {
            Self::Boxes
        } else {
            Self::Fixtures
        }
    }
}

fn things_of(draft: &Draft) -> FxHashMap<Content, Vec<Cell>> {
    let mut things: FxHashMap<Content, Vec<Cell>> = FxHashMap::default();
    for cell in draft.all_floors().flat_map(Floor::cells) {
        let content = draft.content(cell);
        if needs_letter(&content) {
            things.entry(content).or_default().push(cell);
        }
    }
    things
}

fn needs_letter((terrain, occupant): &Content) -> bool {
    terrain.tower_name().is_some()
        || !matches!(occupant, None | Some(Occupant::Player | Occupant::Crate))
}

fn is_boss((_, occupant): &Content) -> bool {
    occupant.as_ref().is_some_and(Occupant::is_boss)
}

/// Letters that would recall a thing, the best first.
fn initials(content: &Content) -> String {
    let (_, occupant) = content;
    if let Some(Occupant::Monster(monster)) = occupant {
        return if monster.foe.boss {
            monster.name.to_ascii_uppercase()
        } else {
            monster.name.to_ascii_lowercase()
        };
    }
    if let Some(Occupant::Box(Item::Accessory(accessory))) = occupant {
        return format!("{accessory:?}").to_ascii_uppercase();
    }
    let name = description(content, Rules::Dungeon).unwrap_or_default();
    let initial = name.trim_start_matches("Box(").chars().take(1);
    initial
        .flat_map(|letter| [letter, letter.to_ascii_lowercase()])
        .collect()
}
