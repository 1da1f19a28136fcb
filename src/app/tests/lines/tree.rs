use super::*;
use crate::app::library::{MOST_DEAD_ENDS, SHORT};

#[test]
fn a_move_after_an_undo_or_a_restart_keeps_the_line_that_it_leaves() {
    let mut rig = Rig::play(FORT);
    rig.walk("RRU");
    rig.keys("z Left Left Up r Right");
    let mut again = rig.twin();
    assert_eq!(again.line_names(), ["RRU", "RRLLU"]);
    again.keys("g");
    assert!(again.shows("70 HP") && again.shows("Turn 5: Fight Bat"));
    again.click("Left at turn 3");
    assert_eq!(again.played(), "RRU");
}

#[test]
fn going_to_an_early_bookmark_loses_nothing() {
    let mut rig = Rig::play(FORT);
    rig.keys("Right g");
    rig.enter("early");
    rig.keys("Enter Escape");
    rig.walk("RUUDDLLU");
    rig.keys("g");
    rig.click("early");
    assert_eq!(rig.played(), "R");
    assert_eq!(rig.line_names(), ["early", "RRUUDDLLU"]);
}

#[test]
fn a_bookmark_at_the_end_of_another_copys_game_leads_to_that_end() {
    let mut one = Rig::play(FORT);
    let mut other = one.twin();
    other.keys("Up Up z");
    other.store();
    one.keys("Right");
    one.store();
    one.keys("r Up Up g Enter Escape r g");
    one.click("Turn 2, 96 HP");
    assert_eq!(one.played(), "UU");
}

#[test]
fn a_line_that_differs_only_in_walking_is_no_new_line() {
    let mut rig = Rig::play(FORT);
    for moves in [
        "RL",
        "RLRRU",
        "RRUDL",
        &format!("RL{POOR_WIN}"),
        POOR_WIN,
        "R",
    ] {
        rig.keys("r");
        rig.walk(moves);
        rig.store();
    }
    assert_eq!(rig.line_names(), ["Run 1"]);
    assert_eq!(rig.attempt().lines()[0].moves, POOR_WIN);
}

#[test]
fn only_the_oldest_short_dead_ends_are_dropped() {
    let count = MOST_DEAD_ENDS + 3;
    let map = [
        "m".repeat(count),
        format!("@{}", ".".repeat(count - 1)),
        format!("{}K", "m".repeat(count - 1)),
    ];
    let mut rig = Rig::play(&format!(
        "(version: 3, rules: Classic, hero: (hp: 99, attack: 1, defense: 0), map: {map:?}, legend: {{
            'm': Monster(name: \"Imp\", attack: 1, defense: 0, hp: 2),
            'K': Boss(name: \"King\", attack: 1, defense: 0, hp: 2) }})"
    ));
    let long = format!("D{}", "R".repeat(SHORT));
    rig.walk(&long);
    let dead_ends = Vec::from_iter((0..count).map(|steps| format!("{}U", "R".repeat(steps))));
    for moves in &dead_ends {
        rig.keys("r");
        rig.walk(moves);
    }
    rig.keys("r Right");
    assert_eq!(rig.line_names(), [&[long], &dead_ends[3..]].concat());
}

#[test]
fn a_line_is_named_and_deleted_and_deleting_is_undone() {
    let mut rig = Rig::play(FORT);
    rig.walk(POOR_WIN);
    rig.keys("r");
    rig.walk(BEST_WIN);
    rig.keys("g");
    rig.click_tool("Your run 1", "Name this line");
    rig.enter("rash");
    rig.keys("Enter");
    assert_eq!(rig.line_names(), ["rash", "Run 2"]);
    rig.click_tool("From the start", "Delete");
    assert_eq!(rig.twin().line_names(), ["Run 2"]);
    rig.click_tool("Your run 2", "Delete");
    assert!(rig.shows("a record of yours"));
    rig.click("Undo delete");
    assert_eq!(rig.twin().line_names(), ["Run 2", "rash"]);
}

#[test]
fn a_win_that_comes_back_without_its_name_is_no_second_line() {
    let mut rig = Rig::play(FORT);
    rig.walk(POOR_WIN);
    rig.store();
    let unnamed = rig.attempt().lines()[0].clone();
    rig.keys("g Enter");
    let mut lines = rig.attempt().lines().to_vec();
    unnamed.add_to(&mut lines, &[]);
    assert!(lines.len() == 1 && lines[0].is_named());
}

#[test]
fn an_earlier_run_is_opened_from_the_victory_card_and_played_on() {
    let mut rig = Rig::play(FORT);
    rig.walk(POOR_WIN);
    rig.keys("r");
    rig.walk(BEST_WIN);
    rig.see("Your run 1");
    rig.click("Your run 1");
    assert_eq!(rig.played(), POOR_WIN);
    rig.keys("z Left");
    assert!(!rig.session().is_helped() && rig.played().ends_with("RRRL"));
}

#[test]
fn ones_own_record_is_played_on_from_the_theatre_as_ones_own() {
    let mut rig = Rig::play(FORT);
    rig.walk(BEST_WIN);
    rig.keys("r");
    rig.walk("RRU");
    rig.keys("r v");
    rig.click("Your record");
    rig.keys("Home Right t Up");
    assert!(!rig.session().is_helped());
    assert_eq!(rig.twin().played(), "UU");
    assert_eq!(rig.line_names(), ["Run 1", "RRU"]);
}

#[test]
fn what_is_played_on_from_anothers_replay_is_kept_as_a_helped_line() {
    let mut rig = Rig::play(FORT);
    let foreign = Navigate::WatchForeign(moves::parse(BEST_WIN).unwrap());
    rig.app.world_mut().trigger(foreign);
    rig.settle();
    rig.keys("Home Right t");
    assert_eq!(rig.line_names(), [""; 0]);
    rig.walk("DRRU");
    let mut again = rig.twin();
    assert_eq!(again.line_names(), ["UDRRU"]);
    assert!(again.attempt().lines()[0].helped && again.played().is_empty());
}

#[test]
fn undo_takes_back_a_whole_walk_after_a_jump_and_in_the_next_run_of_the_game() {
    let mut rig = Rig::play(FORT);
    for (row, col) in [(1, 2), (1, 0)] {
        rig.click_cell(row, col);
        rig.wait(1.0);
    }
    let mut again = rig.twin();
    again.keys("z");
    assert_eq!(again.played(), "RRU");
    again.keys("r Up g");
    again.click("Left at turn 7");
    again.keys("z");
    assert_eq!(again.played(), "RRU");
}

#[test]
fn a_comparison_has_each_figure_and_each_decision_that_differs() {
    let mut rig = Rig::play(FORT);
    rig.walk("RRUU");
    rig.keys("r");
    rig.walk("UUD");
    rig.keys("g");
    rig.click("Compare");
    for words in [
        "4 differences",
        "Bat",
        "−4",
        "Ogre",
        "−30",
        "+26",
        "+10",
        "−1",
    ] {
        assert!(rig.shows(words), "{words}");
    }
    assert_eq!(rig.played(), "", "the board stands where they part");
    rig.keys("Escape");
    assert_eq!(rig.played(), "UUD");
}

#[test]
fn every_sokoban_solution_is_listed_and_each_best_trade_stays() {
    let mut rig = Rig::play(TWO_CRATES);
    for moves in ["RRRLLLDRRR", "RLDRRRLLURR"] {
        rig.keys("r");
        rig.walk(moves);
    }
    rig.keys("g");
    rig.click("Wins");
    assert!(rig.shows("6 pushes, 10 moves") && rig.shows("6 pushes, 11 moves"));
    rig.click_tool("6 pushes, 10 moves", "Delete");
    assert_eq!(rig.line_names(), ["Run 1", "Run 2"]);
}
