use super::TOWER;
use crate::app::tests::Rig;

fn says(level: &str, row: usize, col: usize, words: &str) {
    let mut rig = Rig::play(level);
    rig.click_cell(row, col);
    assert!(rig.shows(words), "{words}: {:#?}", rig.texts());
    assert_eq!(rig.played(), "");
}

#[test]
fn a_walk_that_cannot_be_made_names_the_monster_or_the_door() {
    says(TOWER, 0, 6, "Ogre is in the way. The fight costs 8 HP.");
    says(TOWER, 2, 5, "A yellow door is in the way. You have no key");
    let with_key = TOWER.replace("defense: 0),", "defense: 0, keys: [Yellow]),");
    says(&with_key, 2, 5, "It would take your only yellow key.");
}

#[test]
fn it_names_a_potion_in_a_dungeon_and_a_crate_in_sokoban() {
    let dungeon = TOWER.replace("Classic", "Dungeon").replace("hf.@", "f.h@");
    says(&dungeon, 0, 1, "Potion +10 is in the way.");
    says("######\n#@$ .#\n######\n", 1, 3, "A crate is in the way.");
}

#[test]
fn it_names_the_floor_of_a_thing_that_is_not_on_show() {
    let mut rig = Rig::play(&TOWER.replace("\"###.###\"", "\"###^###\""));
    rig.keys(".");
    let key = rig
        .session()
        .level()
        .draft()
        .floor(1)
        .cells()
        .last()
        .unwrap();
    rig.click_cell(key.row.into(), key.col.into());
    assert!(rig.shows("Floor 1: A trap is in the way. It takes 5 HP."));
}
