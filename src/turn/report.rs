//! A game as the contests print it.

use super::{Game, Killer, Outcome};
use crate::{
    level::{Occupant, format::Alphabet},
    rules::{Cell, Obstacle},
};

impl Game {
    /// The board in the contest's tiles, a string for each row. Of a tower, the floor that the hero is on.
    pub fn board_rows(&self) -> Vec<String> {
        let (draft, board, alphabet) = (self.level().draft(), self.board(), Alphabet(self.level().rules()));
        let floor = draft.floor(self.floor());
        let mut rows = vec![vec![' '; floor.cols]; floor.rows];
        let mut put = |cell: Cell, thing: Option<&Occupant>| {
            let local = floor.local(cell);
            rows[usize::from(local.row)][usize::from(local.col)] = alphabet.tile(board.terrain[cell], thing);
        };
        floor.cells().for_each(|cell| put(cell, board.occupant(cell).map(|_| &Occupant::Crate)));
        // Anything but a crate is where the level put it.
        let remains =
            |cell: Cell| floor.contains(cell) && board.occupants[cell].is_some_and(|(_, kind)| kind != Obstacle::Crate);
        draft.occupants.iter().filter(|(cell, _)| remains(**cell)).for_each(|(&cell, thing)| put(cell, Some(thing)));
        put(self.position(), self.shown(self.position()));
        rows.into_iter().map(String::from_iter).collect()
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
