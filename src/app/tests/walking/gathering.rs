use bevy::prelude::*;

use super::{TOWER, touch::UPRIGHT};
use crate::{
    app::{
        game::Session,
        settings::{Language, Settings},
        tests::{HALL, Rig},
    },
    rules::Cell,
};

const START: Cell = Cell { row: 0, col: 3 };

#[test]
fn a_click_walks_through_a_free_fight() {
    let mut rig = Rig::play(TOWER);
    rig.walk_to(0, 0);
    assert_eq!((rig.played().as_str(), rig.hp()), ("LLL", 60));
}

#[test]
fn all_floors_walks_over_a_box() {
    let mut rig = Rig::play(&TOWER.replace("\"###.###\"", "\"###h###\""));
    rig.keys("/ Right Enter");
    rig.wait(1.5);
    assert_eq!(rig.played(), "DDD");
}

#[test]
fn one_key_gathers_on_every_floor_and_comes_back_as_one_undo_step() {
    for key in ["7", "Enter"] {
        let mut rig = Rig::play(TOWER);
        rig.keys("Right");
        rig.keys(key);
        assert!(rig.shows("Gathered on floors 1, 2: +10 HP, 1 yellow key, 1 free fight."));
        assert_eq!(rig.session().game().position(), Cell::new(0, 4));
        let played = rig.played();
        rig.keys(key);
        assert!(rig.shows("Nothing within reach is free"));
        assert_eq!(rig.played(), played);
        rig.keys("z");
        assert_eq!(rig.played(), "R");
    }
}

#[test]
fn the_third_gathering_by_hand_tells_of_the_setting() {
    let mut rig = Rig::play(TOWER);
    let mut advised = Vec::new();
    for _ in 0..4 {
        rig.keys("Enter");
        advised.push(rig.shows("in the settings"));
        rig.keys("z");
        rig.wait(10.0);
    }
    assert_eq!(advised, [false, false, true, false]);
}

#[test]
fn a_finger_has_a_button_that_gathers() {
    let mut rig = Rig::play(TOWER);
    rig.hold_as_phone(UPRIGHT);
    rig.tap(rig.button("Gather"));
    assert_eq!((rig.hp(), rig.session().game().position()), (60, START));
}

#[test]
fn a_thumb_has_restart_again_once_the_game_is_over() {
    let mut rig = Rig::play(&TOWER.replace(".oa", ".Ka").replace("Y.K", "Y.o"));
    rig.hold_as_phone(UPRIGHT);
    assert!(!rig.shows("Restart"));
    rig.tap(rig.cell(0, 5));
    rig.tap(rig.button("Restart"));
    assert_eq!(rig.played(), "");
}

#[test]
fn confirm_still_walks_to_the_cursor() {
    let mut rig = Rig::play(TOWER);
    rig.keys("Tab Left Left Left Enter");
    rig.wait(1.0);
    assert_eq!(rig.played(), "LLL");
}

#[test]
fn a_dungeon_has_no_gathering() {
    let mut rig = Rig::play(&TOWER.replace("Classic", "Dungeon"));
    rig.gather_by_itself();
    rig.keys("7 Enter Left Left");
    rig.wait(1.0);
    assert!(!rig.shows("Gather"));
    assert_eq!(rig.played(), "LL");
}

#[test]
fn the_key_bar_of_a_classic_tower_is_one_line_in_the_smallest_window() {
    let mut rig = Rig::play(TOWER);
    rig.resize(Vec2::new(960.0, 540.0));
    for language in [Language::English, Language::Korean] {
        rig.app.world_mut().resource_mut::<Settings>().language = language;
        rig.settle();
        let line = |id| rig.button(&say!(rig.world(), id)).y;
        assert_eq!(line("gather"), line("do-menu"));
    }
}

#[test]
fn the_setting_is_off_at_first_and_in_an_older_file() {
    let older: Settings = ron::from_str("(volume: 10)").unwrap();
    assert!(!older.gathers);
    let mut rig = Rig::play(TOWER);
    rig.walk_to(0, 5);
    assert_eq!(rig.played(), "RR");
}

#[test]
fn the_setting_gathers_after_a_decision_and_is_undone_with_it() {
    let mut rig = Rig::play(TOWER);
    rig.gather_by_itself();
    rig.walk_to(0, 4);
    assert_eq!(rig.played(), "R");
    rig.walk_to(0, 5);
    assert_eq!(rig.hp(), 50 - 8 + 20);
    assert_eq!(rig.session().game().position(), Cell::new(0, 5));
    let played = rig.played();
    rig.keys("z");
    rig.wait(1.0);
    assert_eq!(rig.played(), "R");
    rig.keys("y");
    assert_eq!(rig.played(), played);
}

#[test]
fn a_key_that_follows_a_decision_at_once_waits_for_no_gathering_and_keeps_its_meaning() {
    let mut rig = Rig::play(TOWER);
    rig.gather_by_itself();
    rig.queue_keys("Right Right Left");
    rig.settle();
    assert_eq!(rig.hp(), 62);
    assert_eq!(rig.session().game().position(), Cell::new(0, 4));
}

#[test]
fn the_setting_does_not_gather_after_a_redo_or_a_jump() {
    let mut rig = Rig::play(TOWER);
    rig.keys("Right Right z");
    rig.gather_by_itself();
    rig.keys("y");
    rig.wait(1.0);
    assert_eq!(rig.played(), "RR");

    rig.keys("z Right");
    let mut session = rig.app.world_mut().resource_mut::<Session>();
    assert_eq!(session.game().turns(), 2);
    session.jump(|timeline| timeline.seek(1));
    rig.wait(1.0);
    assert_eq!(rig.played(), "R");
    assert!(!rig.shows("Gathered"));
}

#[test]
fn a_held_key_stops_before_a_fatal_step_and_a_new_press_takes_it() {
    let mut rig = Rig::play(HALL);
    rig.hold(
        KeyCode::ArrowRight,
        bevy::input::keyboard::Key::ArrowRight,
        1.5,
    );
    assert_eq!(rig.played(), "RRRR");
    assert!(rig.shows("That step would kill you"));
    rig.keys("Right");
    assert_eq!(rig.played(), "RRRRR");
}
