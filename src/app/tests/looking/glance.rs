//! What shows beside the board: the overview, the result, the hint's reason and the table.

use bevy::prelude::*;

use super::LIGHTHOUSE;
use crate::app::{
    Navigate, Purpose,
    tests::Rig,
    ui::{Area, Interface},
};

/// The gem saves a blow of the Ogre. The Imp stands before the third floor.
const TOWER: &str = r#"(
    version: 3,
    rules: Classic,
    hero: (hp: 100, attack: 10, defense: 0),
    floors: [["g@1"], ["1.i2"], ["2.K"]],
    legend: {
        '1': Stairs, '2': Stairs,
        'g': Box(AttackGem(10)),
        'i': Monster(name: "Imp", attack: 1, defense: 0, hp: 1),
        'K': Boss(name: "Ogre", attack: 14, defense: 0, hp: 20),
    },
    moves: "LRRRRRRR",
    par: 100,
)"#;

fn tower() -> Rig {
    Rig::with("tower.ron", TOWER, |path| {
        Navigate::file(path, None, Purpose::Play)
    })
}

fn choose_floor(rig: &mut Rig, number: usize) {
    rig.keys("/");
    let targets = rig.world().resource::<Interface>().targets.iter();
    let mut cards = targets.filter(|target| target.takes_focus() && target.behaviour.tip.is_none());
    let card = cards.nth(number - 1).unwrap().entity;
    let at = Interface::rect(rig.world(), card).unwrap().center();
    rig.wait(0.7);
    rig.drag(at, at);
    rig.wait(1.5);
}

#[test]
fn the_overview_walks_to_a_floor_if_the_way_is_free_and_otherwise_looks_at_it() {
    let mut rig = Rig::play(&TOWER.replace("hp: 1)", "hp: 11)"));
    choose_floor(&mut rig, 3);
    assert_eq!((&*rig.played(), rig.session().shown_floor()), ("", 2));
    choose_floor(&mut rig, 2);
    assert_eq!((&*rig.played(), rig.session().game().floor()), ("R", 1));
}

#[test]
fn a_hint_says_what_its_aim_saves() {
    let mut rig = tower();
    rig.keys("i");
    rig.see("It saves 14 HP on Ogre");
}

#[test]
fn a_win_is_shown_beside_the_board_against_par_and_earlier_runs() {
    let mut rig = tower();
    rig.keys("Right Right Right Right Right Right");
    rig.see("would leave 14 HP more");
    assert!(rig.shows("This run") && !rig.shows("Your run"));
    let board = rig
        .world()
        .resource::<Interface>()
        .area(Area::Board)
        .unwrap();
    assert!(
        !Interface::rect(rig.world(), board)
            .unwrap()
            .contains(rig.words("Victory"))
    );

    let mut rig = rig.twin();
    rig.keys("Left Right Right Right Right Right Right Right");
    rig.see("Your run 1");
    assert!(rig.shows("86"));
}

#[test]
fn the_smallest_window_lists_five_kinds_of_monster() {
    let mut rig = Rig::play(LIGHTHOUSE);
    rig.resize(Vec2::new(960.0, 540.0));
    let texts = rig.texts();
    let rows = texts
        .iter()
        .filter(|(_, text)| text.matches(" / ").count() == 2 && text.starts_with(char::is_numeric));
    assert!(rows.count() >= 5);
}
