//! A game as the contests print it.

#![warn(missing_docs)]

use super::{
    game::{Game, Killer},
    standing::Outcome,
};
use crate::{
    level::{Occupant, format::Alphabet},
    rules::{Cell, Surroundings, Terrain},
};

impl Game {
    /// The board in the contest's tiles, a string for each row. Of a tower, the floor that the hero
    /// is on.
    pub fn board_rows(&self) -> Vec<String> {
        let draft = self.level().draft();
        let floor = draft.floor(self.floor());
        let alphabet = Alphabet(self.level().rules());
        let board = self.board();
        let view = self.view();
        let mut rows = vec![vec![' '; floor.cols]; floor.rows];
        let mut draw = |cell: Cell, terrain: Terrain, occupant: Option<&Occupant>| {
            let local = floor.local(cell);
            rows[usize::from(local.row)][usize::from(local.col)] = alphabet.tile(terrain, occupant);
        };
        // One pass over the level's list is quicker than a search of it for each cell. What has
        // gone from its cell, or given way to a crate, is drawn over below.
        for (&cell, occupant) in &draft.occupants {
            if floor.contains(cell) {
                draw(cell, draft.terrain[cell], Some(occupant));
            }
        }
        for cell in floor.cells() {
            if board.occupant(cell).is_none() {
                draw(cell, view.terrain(cell), None);
            }
        }
        for cell in self.crates() {
            if floor.contains(cell) {
                draw(cell, view.terrain(cell), Some(&Occupant::Crate));
            }
        }
        let here = self.position();
        draw(here, view.terrain(here), self.shown(here));
        rows.into_iter().map(String::from_iter).collect()
    }

    /// The contest's output for this moment. Sokoban's names the game by its `number` in the file.
    pub fn report(&self, number: usize) -> String {
        let board = self.board_rows().join("\n");
        let Some(hero) = self.hero() else {
            let state = if self.outcome() == Outcome::Won {
                "complete"
            } else {
                "incomplete"
            };
            return format!("Game {number}: {state}\n{board}\n");
        };
        let ending = match (self.killer_name(), self.outcome()) {
            (Some(killer), _) => format!("YOU HAVE BEEN KILLED BY {killer}.."),
            (None, Outcome::Won) => "YOU WIN!".to_owned(),
            (None, _) => "Press any key to continue.".to_owned(),
        };
        let mut lines = vec![board, format!("Passed Turns : {}", self.turns())];
        let has_levels = self.level().rules().has_levels();
        if has_levels {
            lines.push(format!("LV : {}", hero.level));
            lines.push(format!("HP : {}/{}", hero.hp, hero.max_hp()));
        } else {
            lines.push(format!("HP : {}", hero.hp));
        }
        lines.push(format!("ATT : {}+{}", hero.own_attack(), hero.weapon));
        lines.push(format!("DEF : {}+{}", hero.own_defense(), hero.armor));
        if has_levels {
            lines.push(format!("EXP : {}/{}", hero.exp, hero.exp_needed()));
        }
        if hero.ward > 0 {
            lines.push(format!("WARD : {}", hero.ward));
        }
        if hero.gold > 0 {
            lines.push(format!("GOLD : {}", hero.gold));
        }
        lines.push(ending);
        lines.join("\n") + "\n"
    }

    #[doc(hidden)]
    pub fn killer_name(&self) -> Option<&str> {
        self.killer().map(|killer| match killer {
            Killer::Trap => "SPIKE TRAP",
            Killer::Monster(cell) | Killer::Aura(cell) => self.level().monster_name(cell),
        })
    }
}
