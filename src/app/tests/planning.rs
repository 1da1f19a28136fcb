use super::*;
use crate::app::{
    board::{Badge, OnCell},
    game::Planning,
};

/// As in the second sample of the contest, a dead end of worse gear leads to the boss.
const JUNK: &str =
    "2 7\n@BB.BBM\n###....\nRRRRRR\n1 7 Boss 20 5 11 20\n1 2 W 10\n1 3 A 10\n1 5 O CU\n1 6 W 1\n";

pub(super) fn cost_on(rig: &Rig, row: usize, col: usize) -> Option<u64> {
    let mut badges = rig.world().try_query::<(&OnCell, &Badge)>().unwrap();
    Some(
        badges
            .iter(rig.world())
            .find(|(cell, _)| cell.0 == Cell::new(row, col))?
            .1
            .number?
            .value,
    )
}

#[test]
fn the_table_lists_each_kind_that_is_left_and_marks_the_one_pointed_at() {
    let mut rig = Rig::play(HALL);
    assert!(rig.shows("3 / 0 / 12  +1") && rig.shows("20 / 0 / 10  +1"));
    rig.point(rig.words("3 / 0 / 12"));
    let planning = rig.world().resource::<Planning>();
    assert_eq!(
        planning.kinds[planning.kind.unwrap()].cells,
        [Cell::new(1, 4)]
    );
    rig.keys("f");
    assert!(rig.shows("3 at 3") && rig.shows("68 at 3"));
    rig.keys("f Right Right Right Down Right");
    assert!(!rig.shows("3 / 0 / 12") && rig.shows("20 / 0 / 10"));
}

#[test]
fn pointing_at_a_box_or_the_next_level_shows_what_the_costs_would_become() {
    let mut rig = Rig::play(HALL);
    assert_eq!(cost_on(&rig, 0, 5), Some(72));
    rig.point(rig.cell(1, 0));
    assert_eq!(cost_on(&rig, 0, 5), Some(0));
    rig.point(rig.words("EXP 0 / 5"));
    assert_eq!(cost_on(&rig, 0, 5), Some(32));
}

#[test]
fn a_bookmark_and_the_redo_list_outlast_a_restart() {
    let mut rig = Rig::play(HALL);
    rig.keys("Down g");
    rig.enter("armed");
    rig.keys("Enter");
    rig.click("Close");
    rig.keys("r Right Right z");
    let mut again = rig.twin();
    again.keys("y");
    assert_eq!(again.played(), "RR");
    again.keys("g");
    again.click("armed");
    assert_eq!(again.played(), "D");
}

#[test]
fn the_theatre_says_what_lost_a_replay_and_its_log_tells_of_the_downgrade() {
    let mut rig = Rig::with("junk.in", JUNK, |path| {
        Navigate::file(path, None, Purpose::WATCH)
    });
    rig.see("The game was lost at turn 5. Weapon +1 replaced your +10. With Weapon +10 you could still have won.");
    rig.keys("End");
    assert_eq!(cost_on(&rig, 0, 6), Some(80));
    rig.drag(rig.words("Took Armour"), rig.words("Took Armour"));
    assert_eq!(rig.played(), "RR");
    rig.keys("End o");
    assert!(
        rig.shows(&"YOU HAVE BEEN KILLED BY Boss..".replace(' ', "\u{2002}"))
            && rig.shows("deals 8 → 4")
    );
}

#[test]
fn a_fatal_fight_is_traced_to_the_weapon_that_would_have_won_it() {
    // As in the contest's second sample, a box that was left keeps the game open until the last
    // step.
    let text = JUNK.replace("###....", "###B...") + "2 4 W 9\n";
    let mut rig = Rig::with("junk.in", &text, |path| {
        Navigate::file(path, None, Purpose::WATCH)
    });
    rig.see(
        "lost at turn 6. Fell to Boss. Weapon +10, replaced at turn 5, would have won this fight.",
    );
}

#[test]
fn a_first_hint_is_a_nudge_and_a_lost_game_has_none() {
    let mut rig = Rig::play(HALL);
    rig.keys("i");
    rig.see("Aim for: Weapon +8");
    rig.keys("i");
    rig.see("Next, take Weapon +8");
    rig.keys("Down Right i");
    rig.see("lost at turn 2");
    rig.keys("i");
    assert!(rig.shows("There is no hint"));
}
