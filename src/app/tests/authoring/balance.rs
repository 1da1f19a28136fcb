use super::editing::{draft, edit};
use crate::{
    app::{screens::editor::Document, tests::*},
    level::Rules,
};

const LOST: &str = "1 5\n@.&.M\n\n1 3 Troll 10 2 25 1\n1 5 King 3 0 4 1\n";
/// The trap is a short cut, and the rat and the armour are of no use.
const TWO_LEVELS: &str = r########"(
    version: 2,
    levels: [
        (title: "Near", rules: Dungeon, map: ["r@aK"], legend: {
            'r': Monster(name: "Rat", attack: 3, defense: 0, hp: 4, exp: 1), 'a': Box(Armor(1)),
            'K': Boss(name: "King", attack: 6, defense: 0, hp: 6, exp: 1)}),
        (title: "Far", rules: Dungeon, map: ["@rrK"], legend: {
            'r': Monster(name: "Rat", attack: 3, defense: 0, hp: 4, exp: 1),
            'K': Boss(name: "Queen", attack: 3, defense: 0, hp: 4, exp: 1)}),
    ],
)"########;

fn fill_in(rig: &mut Rig, label: &str, text: &str) {
    rig.drag(rig.field(label), rig.field(label));
    rig.enter(text);
}

#[test]
fn a_lost_level_names_its_blocker_and_a_click_mends_it_with_undo() {
    let mut rig = edit("lost.txt", LOST);
    let first = draft(&rig);
    rig.see(
        "Troll, row 1, column 3: the fight costs 192 HP, and the hero gets there with 20 at most",
    );
    rig.keys("Ctrl+b");
    rig.see("Winnable if Troll's HP is 3, not 25");
    rig.until("the last mend", |rig| !rig.shows("Looking for"));
    rig.click("Winnable if Troll's HP is 3, not 25");
    rig.see("Winnable in 4 turns");
    assert_eq!(draft(&rig).monsters().next().unwrap().1.foe.hp, 3);
    rig.keys("z");
    assert_eq!(draft(&rig), first);
    rig.see("Not winnable");
}

#[test]
fn after_a_mend_the_inspector_still_edits_the_marked_monster() {
    let mut rig = edit("lost.txt", LOST);
    rig.keys("6");
    rig.click_cell(0, 2);
    rig.see(" more");
    rig.keys("Ctrl+m");
    let mended = draft(&rig).monsters().next().unwrap().1.foe;
    fill_in(&mut rig, "Name", "Ogre");
    let now = draft(&rig);
    let (_, ogre) = now.monsters().next().unwrap();
    assert_eq!((&*ogre.name, ogre.foe), ("Ogre", mended));
}

#[test]
fn a_thoughtless_players_game_can_be_watched_and_left_for_the_editor() {
    let mut rig = edit("hall.txt", HALL);
    rig.keys("Ctrl+b");
    rig.see("of 10000, at best in 7 turns");
    rig.click("Watch: Straight to the boss");
    assert_eq!(rig.screen(), Screen::Replay);
    assert!(!rig.session().timeline().moves().is_empty());
    rig.keys("e");
    assert!(rig.screen() == Screen::Editor && rig.shows("Cheapest fight first"));
}

#[test]
fn the_table_edits_a_kind_in_the_level_or_in_the_pack() {
    let mut rig = edit("two.ron", TWO_LEVELS);
    let attacks = |rig: &Rig| -> Vec<u32> {
        let drafts = rig.world().resource::<Document>().pack().drafts();
        let monsters = drafts.into_iter().flat_map(|draft| draft.monsters());
        monsters
            .filter(|(_, kind)| !kind.foe.boss)
            .map(|(_, kind)| kind.foe.attack)
            .collect()
    };
    rig.keys("Ctrl+b");
    rig.see("not met");
    fill_in(&mut rig, "1: Attack", "12");
    assert_eq!(attacks(&rig), [12, 3, 3]);
    rig.keys("x");
    assert!(rig.shows("`12x` is not a whole number") && attacks(&rig) == [3, 3, 3]);
    rig.keys("Enter");

    rig.click("Whole pack");
    rig.see("×3");
    fill_in(&mut rig, "1: Attack", "14");
    assert_eq!(attacks(&rig), [14, 14, 14]);
    rig.keys("Enter z");
    assert_eq!(attacks(&rig), [3, 3, 3]);
}

#[test]
fn on_request_it_tells_what_is_spare_and_how_far_numbers_can_rise() {
    let mut rig = edit("two.ron", TWO_LEVELS);
    rig.keys("Ctrl+b");
    rig.see("How far can they rise?");
    rig.click("How far can they rise?");
    // The king strikes twice against a defence of 3.
    rig.see("up to 12");
    assert!(rig.shows("no limit"));
    rig.click("What does the best route not need?");
    rig.see("does without 2 things");
    rig.click("Show");
    assert!(rig.shows("does without the 2 in purple"));
}

#[test]
fn a_click_on_the_chart_opens_that_turn() {
    let mut rig = edit("two.ron", TWO_LEVELS);
    rig.keys("PageDown Ctrl+b");
    rig.see("HP from");
    let window = rig.world().resource::<Interface>().size;
    // The third of four bars.
    let bar = Vec2::new(
        300.0 + 0.6 * (window.x - 300.0),
        rig.words("HP from").y - 30.0,
    );
    rig.point(bar);
    assert!(rig.shows("Turn 2: 18 HP"));
    rig.drag(bar, bar);
    assert_eq!(
        (rig.screen(), rig.played()),
        (Screen::Replay, "RR".to_owned())
    );
}

#[test]
fn a_worse_win_never_replaces_the_stored_route() {
    let mut rig = edit("two.ron", TWO_LEVELS);
    rig.see("proven");
    rig.keys("t p Up Right Right");
    rig.see("Victory");
    rig.keys("t");
    rig.see("as good or better");
    assert_eq!(
        (draft(&rig).info.par, draft(&rig).info.moves.len()),
        (Some(2), 2)
    );
}

#[test]
fn adding_a_level_asks_which_game_it_is() {
    let mut rig = edit("two.ron", TWO_LEVELS);
    rig.keys("c Ctrl+l");
    rig.read_dialog();
    rig.click("Sokoban");
    assert_eq!(draft(&rig).rules, Rules::Sokoban);
}
