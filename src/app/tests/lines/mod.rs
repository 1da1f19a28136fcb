//! Lines, the route editor and comparisons.

mod files;
mod property;
mod route;
mod tree;

use crate::app::{
    library::{CurrentAttempt, Progress, Record, whole_walks},
    tests::*,
};

/// The gem behind the bat makes the ogre cheaper, and the key lies behind the ogre.
const FORT: &str = r##"(
    version: 3, rules: Classic, hero: (hp: 100, attack: 10, defense: 0), par: 81,
    map: ["a#k###", "b#o###", "@..DK#"],
    legend: {
        'a': Box(AttackGem(10)), 'k': Box(Key(Yellow)), 'D': Door(Yellow),
        'b': Monster(name: "Bat", attack: 2, defense: 0, hp: 30),
        'o': Monster(name: "Ogre", attack: 10, defense: 0, hp: 40),
        'K': Boss(name: "King", attack: 5, defense: 0, hp: 40),
    },
)"##;
/// The ogre, the bat, the door and the king. It leaves 61 HP.
const POOR_WIN: &str = "RRUUDDLLUUDDRRRR";
/// The bat first. It leaves 81 HP.
const BEST_WIN: &str = "UUDDRRUUDDRR";
pub const LIGHTHOUSE: &str =
    include_str!("../../../../levels/13-spires/01-the-dark-lighthouse.ron");
pub const TWO_CRATES: &str = r########"(version: 1, rules: Sokoban, moves: "RRRLLLDRRR",
    map: ["#######", "#@$..+#", "#.$..+#", "#.....#", "#######"])"########;

impl Rig {
    fn walk(&mut self, letters: &str) {
        for dir in moves::parse(letters).unwrap() {
            self.keys(&format!("{dir:?}"));
        }
    }

    /// As if the player had made the moves that the level has.
    pub fn win_by_own_moves(&mut self) {
        let level = self.session().level();
        let line = whole_walks(level, level.moves().to_vec(), &[]);
        self.app.world_mut().resource_mut::<Session>().load(line);
        self.store();
    }

    fn attempt(&self) -> &CurrentAttempt {
        self.world().resource()
    }

    fn record(&self) -> &Record {
        let progress = self.world().resource::<Progress>();
        progress.of(self.session().key()).unwrap()
    }

    /// Of each line its name, or else its number as a win, or else its moves.
    pub fn line_names(&mut self) -> Vec<String> {
        self.store();
        let lines = self.attempt().lines().iter();
        let names = lines.map(|line| match line.run {
            _ if line.is_named() => line.name.clone(),
            Some(number) => format!("Run {number}"),
            None => line.moves.clone(),
        });
        names.collect()
    }

    /// Presses the tool with this tip in the row that has these words.
    fn click_tool(&mut self, words: &str, tip: &str) {
        self.wait(0.7);
        let row = self.words(words);
        let targets = self.world().resource::<Interface>().targets.iter();
        let tools = targets.filter(|target| target.behaviour.tip.as_deref() == Some(tip));
        let places = tools.map(|tool| Interface::rect(self.world(), tool.entity).unwrap().center());
        let place = places
            .min_by_key(|place| (place.y - row.y).abs() as u32)
            .unwrap();
        self.drag(place, place);
    }
}
