use super::*;
use crate::app::{library::Progress, ui::InputDevice};

/// The Imp is a needless fight, and the gem on floor 2 makes the Ogre 10 HP cheaper.
pub(super) const TOWER: &str = r########"(
    version: 3, rules: Classic, hero: (hp: 100, attack: 10, defense: 0),
    floors: [["i@oK", "#1##"], ["1.a"]],
    legend: {
        '1': Stairs, 'a': Box(AttackGem(5)),
        'i': Monster(name: "Imp", attack: 30, defense: 0, hp: 20),
        'o': Monster(name: "Ogre", attack: 10, defense: 0, hp: 30),
        'K': Boss(name: "King", attack: 0, defense: 0, hp: 1),
    },
)"########;
const FETCH: &str =
    "Take Attack gem +5 on floor 2, which you left, before you fight Ogre on floor 1";

fn reviewed(keys: &str) -> Rig {
    let mut rig = Rig::play(TOWER);
    rig.keys(keys);
    rig.see("Victory");
    rig.keys("b");
    rig.see("The most that can be left is 90");
    rig
}

#[test]
fn a_tip_shows_its_turn_and_its_floors_and_closing_goes_back_to_the_win() {
    let mut rig = reviewed("Right Right");
    assert!(rig.shows(FETCH) && rig.shows("+10 HP"));
    assert_eq!((&*rig.played(), rig.session().shown_floor()), ("", 1));
    rig.keys("Right");
    assert_eq!((&*rig.played(), rig.session().shown_floor()), ("", 0));
    rig.keys("Escape");
    assert_eq!(rig.played(), "RR");
    rig.see("Victory");
}

#[test]
fn a_tip_that_is_tried_stays_in_view_and_the_win_is_the_players_own() {
    let mut rig = reviewed("Right Right");
    rig.keys("Enter Down Right Right");
    assert!(rig.shows(&format!("Try: {FETCH}")));
    rig.keys("Left Left Up Right");
    assert!(!rig.shows("Try:"));
    rig.keys("Right");
    rig.see("90 HP left");
    assert!(!rig.session().is_helped());
}

/// Tries the first tip of a run with gold for two sales. The gems make the Ogre 20 and 10 HP cheaper.
fn trying_with_shops(keys: &str, gain: &str) -> Rig {
    let mut rig = Rig::play(
        r########"(version: 3, rules: Classic, hero: (hp: 100, attack: 10, defense: 0, gold: 10),
        floors: [["H@oK", "#A##"]], legend: {
            'A': Shop(sells: AttackGem(5), price: 5), 'H': Shop(sells: Potion(1), price: 5),
            'o': Monster(name: "Ogre", attack: 10, defense: 0, hp: 60),
            'K': Boss(name: "King", attack: 0, defense: 0, hp: 1)})"########,
    );
    rig.keys(keys);
    rig.see("Victory");
    rig.keys("b");
    rig.see(gain);
    rig.keys("Enter");
    rig.see("Try:");
    rig
}

#[test]
fn a_tip_to_buy_elsewhere_ends_with_the_sale() {
    let mut rig = trying_with_shops("Left Left Right Right", "+19 HP");
    rig.keys("Down");
    assert!(!rig.shows("Try:"));
}

#[test]
fn a_tip_to_buy_twice_is_not_done_after_one_sale() {
    let mut rig = trying_with_shops("Right Right", "+30 HP");
    rig.keys("Down Right");
    assert!(rig.shows("Try:"));
    rig.keys("z Down Right");
    assert!(!rig.shows("Try:"));
}

#[test]
fn a_tried_tip_counts_the_sales_that_it_gives_up() {
    let rig = trying_with_shops("Right Left Left Right Right", "+29 HP");
    assert!(rig.shows("Skip: 1 purchase of Potion +1"));
}

#[test]
fn a_tip_to_leave_a_fight_out_stays_while_the_monster_does() {
    let mut rig = reviewed("Left Right Right Right");
    rig.keys("Enter Right");
    assert!(rig.shows("Try:"));
    rig.keys("Left Left");
    assert!(!rig.shows("Try:"));
}

#[test]
fn the_list_opens_again_on_the_tip_that_was_tried() {
    let mut rig = reviewed("Left Right Right Right");
    rig.keys("Down Enter b Enter");
    assert!(rig.shows(&format!("Try: {FETCH}")));
}

#[test]
fn taking_a_tip_makes_a_helped_win_which_is_reviewed_again() {
    let mut rig = reviewed("Left Right Right Right");
    assert!(rig.shows("Do not fight Imp on floor 1"));
    rig.keys("t");
    rig.read_dialog();
    rig.click("Take it");
    rig.see("You won with 80 HP");
    rig.see(FETCH);
    rig.keys("t");
    rig.see("You won with 90 HP, and no route leaves more");
    assert!(rig.session().is_helped());
    let progress = rig.world().resource::<Progress>();
    assert_eq!(
        progress.of(rig.session().key()).unwrap().own_best(),
        Some(50)
    );
}

#[test]
fn the_list_is_as_it_was_after_a_tip_is_watched() {
    let mut rig = reviewed("Right Right");
    rig.keys("v");
    assert_eq!(rig.screen(), Screen::Replay);
    rig.keys("q");
    rig.see(FETCH);
    rig.keys("Escape");
    assert_eq!(rig.played(), "RR");
    assert!(!rig.session().is_helped());
}

#[test]
fn a_phone_on_its_side_has_the_summary_and_each_tip_on_a_page() {
    let mut rig = reviewed("Right Right");
    rig.app.insert_resource(InputDevice::Touch);
    rig.resize(Vec2::new(720.0, 360.0));
    assert!(rig.shows("2 / 2") && rig.shows(FETCH) && !rig.shows("You won"));
    assert!(rig.button("Take it").y < 300.0);
}

#[test]
fn each_choice_in_reach_has_its_cost_and_can_be_made() {
    let mut rig = Rig::play(&TOWER.replace("attack: 30", "attack: 300"));
    rig.keys("F3");
    rig.see("leaves 90 HP at best");
    for words in ["Costs 10 HP", "Loses", "begins with something else"] {
        assert!(rig.shows(words), "{words}");
    }
    rig.keys("Enter");
    rig.wait(1.0);
    assert_eq!(rig.played(), "R");
}

#[test]
fn a_gem_saves_nothing_in_a_fight_that_would_kill() {
    let deadly = TOWER.replace(
        "attack: 30, defense: 0, hp: 20",
        "attack: 300, defense: 0, hp: 900",
    );
    let mut rig = Rig::play(&deadly.replace("#1##", "a1##"));
    rig.point(rig.cell(1, 0));
    assert!(rig.shows("Saves 10 HP in 1 fight that you could win now"));
}
