//! The order of the monster table, and its division by floor.

use bevy::prelude::*;

use crate::app::{tests::Rig, ui::Interface};

/// The Bat costs 27, the Ant 8 and the Crab 0. The Dragon cannot be hurt.
const TOWER: &str = r#"(
    version: 3, rules: Classic, hero: (hp: 100, attack: 10, defense: 0),
    floors: [["@1abc"], ["1aaK"]],
    legend: {
        '1': Stairs,
        'a': Monster(name: "Ant", attack: 8, defense: 0, hp: 20),
        'b': Monster(name: "Bat", attack: 9, defense: 0, hp: 40),
        'c': Monster(name: "Crab", attack: 30, defense: 0, hp: 5),
        'K': Boss(name: "Dragon", attack: 1, defense: 10, hp: 1),
    },
)"#;

impl Rig {
    /// The table's monsters and divisions, from the top.
    fn table(&self) -> String {
        let starts = ["This floor", "Other floors", "Ant", "Bat", "Crab", "Dragon"];
        let mut lines = self.texts();
        lines.retain(|(_, words)| starts.iter().any(|start| words.starts_with(start)));
        lines.sort_by_key(|&(entity, _)| {
            let rect = Interface::rect(self.world(), entity).unwrap();
            rect.center().y as i32
        });
        let lines: Vec<String> = lines.into_iter().map(|(_, words)| words).collect();
        lines.join(", ")
    }
}

#[test]
fn the_floor_on_show_has_its_own_part_and_its_own_counts() {
    let mut rig = Rig::play(TOWER);
    assert_eq!(
        rig.table(),
        "This floor, Ant, Crab, Bat, Other floors, Ant ×2, Dragon"
    );
    rig.keys(".");
    assert_eq!(
        rig.table(),
        "This floor, Dragon, Ant ×2, Other floors, Ant, Crab, Bat"
    );
}

#[test]
fn a_title_of_the_wide_table_sorts_each_part_and_then_turns_the_order_round() {
    let mut rig = Rig::play(TOWER);
    rig.keys("f");
    for (title, order) in [
        ("Costs", "Crab, Ant, Bat, Other floors, Ant ×2, Dragon"),
        ("Costs", "Bat, Ant, Crab, Other floors, Dragon, Ant ×2"),
        ("Name", "Ant, Bat, Crab, Other floors, Ant ×2, Dragon"),
        ("HP", "Crab, Ant, Bat, Other floors, Dragon, Ant ×2"),
    ] {
        rig.click(title);
        assert_eq!(rig.table(), format!("This floor, {order}"));
    }
}

#[test]
fn the_last_row_can_be_scrolled_to_in_a_low_window() {
    let mut rig = Rig::play(TOWER);
    rig.resize(Vec2::new(960.0, 540.0));
    rig.keys("2 f");
    assert!(!rig.shows("Dragon"));
    rig.keys("PageDown");
    assert!(rig.table().ends_with("Other floors, Ant ×2, Dragon"));
    assert!(!rig.cut_texts().contains(&"Dragon".to_owned()));
}

#[test]
fn the_keys_sort_too_and_a_fight_that_gets_no_cheaper_is_last_either_way() {
    let mut rig = Rig::play(TOWER);
    rig.click("Sort…");
    rig.click("Next attack");
    assert!(rig.table().contains("Bat, Ant, Crab"));
    rig.keys("6 Enter");
    assert!(rig.table().contains("Ant, Bat, Crab"));
}
