//! A game as the contests print it.

use super::{Game, Killer, Outcome};
use crate::{level::format::Alphabet, rules::Cell};

impl Game {
    /// The board in the contest's tiles, a string for each row.
    pub fn board_rows(&self) -> Vec<String> {
        let (terrain, alphabet) = (self.level().terrain(), Alphabet(self.level().rules()));
        let tile = |cell| alphabet.tile(terrain[cell], self.shown(cell));
        (0..terrain.rows()).map(|row| (0..terrain.cols()).map(|col| tile(Cell::new(row, col))).collect()).collect()
    }

    /// The contest's output for this moment. Sokoban's names the game by its `number` in the file.
    pub fn report(&self, number: usize) -> String {
        let board = self.board_rows().join("\n");
        let Some(hero) = self.hero() else {
            let state = if self.outcome() == Outcome::Won { "complete" } else { "incomplete" };
            return format!("Game {number}: {state}\n{board}\n");
        };
        let ending = match (self.killer_name(), self.outcome()) {
            (Some(killer), _) => format!("YOU HAVE BEEN KILLED BY {killer}.."),
            (None, Outcome::Won) => "YOU WIN!".to_owned(),
            (None, _) => "Press any key to continue.".to_owned(),
        };
        let lines = [
            board,
            format!("Passed Turns : {}", self.turns()),
            format!("LV : {}", hero.level),
            format!("HP : {}/{}", hero.hp, hero.max_hp()),
            format!("ATT : {}+{}", hero.own_attack(), hero.weapon),
            format!("DEF : {}+{}", hero.own_defense(), hero.armor),
            format!("EXP : {}/{}", hero.exp, hero.exp_needed()),
            ending,
        ];
        lines.join("\n") + "\n"
    }

    pub(crate) fn killer_name(&self) -> Option<&str> {
        self.killer().map(|killer| match killer {
            Killer::Trap => "SPIKE TRAP",
            Killer::Monster(cell) => self.level().monster_name(cell),
        })
    }
}
