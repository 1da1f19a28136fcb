//! Walks, gathering, fingers, and the goals after a win.

mod blockages;
mod clicks;
mod gathering;
mod goals;
mod touch;

use super::Rig;
use crate::app::settings::Settings;

/// The Fly is free. The Rat costs 7 HP, or nothing once the hero has the gem behind the Ogre.
const TOWER: &str = r########"(
    version: 3, rules: Classic, hero: (hp: 50, attack: 10, defense: 0),
    floors: [
        ["hf.@.oa", "###.###", "hr..Y.K", "###1###"],
        ["1.y"],
    ],
    legend: {
        'a': Box(AttackGem(5)), 'h': Box(Potion(10)), 'y': Box(Key(Yellow)), 'Y': Door(Yellow),
        '1': Stairs,
        'f': Monster(name: "Fly", attack: 0, defense: 0, hp: 5),
        'r': Monster(name: "Rat", attack: 7, defense: 0, hp: 15),
        'o': Monster(name: "Ogre", attack: 4, defense: 0, hp: 30),
        'K': Boss(name: "King", attack: 1, defense: 0, hp: 20),
    },
)"########;

impl Rig {
    fn hp(&self) -> u32 {
        self.session().game().hero().unwrap().hp
    }

    fn gather_by_itself(&mut self) {
        self.app.world_mut().resource_mut::<Settings>().gathers = true;
    }

    /// Clicks a cell, and waits for the walk and for any gathering.
    fn walk_to(&mut self, row: usize, col: usize) {
        self.click_cell(row, col);
        self.wait(2.0);
    }
}
