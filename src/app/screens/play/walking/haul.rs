//! What a gathering brings in, and that in words.

use std::collections::BTreeSet;

use crate::{
    rules::{Cell, Colour, Dir, Hero},
    solver::{NothingFree, gather},
    turn::Game,
    words::HasWords,
};

/// With more floors than this, they are counted and not named.
const MOST_FLOORS_NAMED: usize = 4;

pub struct Haul {
    /// Of the boxes and monsters.
    pub cells: Vec<Cell>,
    pub leaves_floor: bool,
    pub last_turn: usize,
    before: Hero,
    after: Hero,
}

impl Haul {
    /// The moves that gather all that is free, and their haul. It plays them on `game`.
    pub fn plan(game: &mut Game) -> Result<(Vec<Dir>, Self), NothingFree> {
        let gathering = gather(game)?;
        let before = game.hero().unwrap_or_default();
        let floor = game.floor();
        let mut leaves_floor = false;
        for &dir in &gathering.moves {
            game.play(dir);
            leaves_floor |= game.floor() != floor;
        }
        let haul = Self {
            cells: gathering.taken,
            leaves_floor,
            last_turn: game.turns(),
            before,
            after: game.hero().unwrap_or_default(),
        };
        Ok((gathering.moves, haul))
    }

    pub fn sentence(&self, words: &impl HasWords, game: &Game) -> String {
        let mut parts = self.gains(words);
        let is_fight = |&&cell: &&Cell| game.level().monster(cell).is_some();
        let fights = self.cells.iter().filter(is_fight).count();
        if fights > 0 {
            parts.push(say!(words, "haul-fights", count = fights));
        }
        if parts.is_empty() {
            parts.push(say!(words, "haul-no-gain"));
        }
        // A line breaks between the parts, and not within one.
        let parts: Vec<String> = parts.iter().map(|it| it.replace(' ', "\u{a0}")).collect();
        let haul = parts.join(", ");

        let floor_of = |&cell: &Cell| game.level().draft().floor_of(cell);
        let floors: BTreeSet<usize> = self.cells.iter().map(floor_of).collect();
        let count = floors.len();
        if !self.leaves_floor {
            say!(words, "gathered", haul = haul)
        } else if count > MOST_FLOORS_NAMED {
            say!(words, "gathered-widely", haul = haul, count = count)
        } else {
            let numbers: Vec<String> = floors.iter().map(|it| (it + 1).to_string()).collect();
            let floors = numbers.join(", ");
            say!(
                words,
                "gathered-on",
                haul = haul,
                count = count,
                floors = floors
            )
        }
    }

    fn gains(&self, words: &impl HasWords) -> Vec<String> {
        let Self { before, after, .. } = self;
        let numbers = [
            ("haul-hp", after.hp - before.hp),
            ("haul-attack", after.attack() - before.attack()),
            ("haul-defense", after.defense() - before.defense()),
            ("haul-ward", after.ward - before.ward),
            ("haul-gold", after.gold - before.gold),
        ];
        let mut gains = Vec::new();
        for (id, gain) in numbers {
            if gain > 0 {
                gains.push(say!(words, id, gain = gain));
            }
        }
        for colour in Colour::ALL {
            let count = after.keys_of(colour) - before.keys_of(colour);
            if count > 0 {
                let colour = colour.name();
                gains.push(say!(words, "haul-keys", count = count, colour = colour));
            }
        }
        gains
    }
}
