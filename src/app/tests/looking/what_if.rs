//! The board, the card and the table, priced for an imagined hero.

use bevy::prelude::*;

use crate::{
    app::{
        Navigate, Purpose,
        game::Planning,
        platform::News,
        state::Screen,
        tests::{HALL, Rig, planning::cost_on},
    },
    level::limits,
    rules::Cell,
};

/// The Ogre takes two blows, and strikes once for 14.
const OGRE: &str = r#"(
    version: 3, rules: Classic, hero: (hp: 100, attack: 10, defense: 0),
    floors: [["g@..K"]],
    legend: {
        'g': Box(AttackGem(5)),
        'K': Boss(name: "Ogre", attack: 14, defense: 0, hp: 20),
    },
    moves: "RRR",
)"#;
const SIGN: &str = "imagined hero";

impl Rig {
    fn ogre_costs(&self) -> Option<u64> {
        cost_on(self, 0, 4)
    }

    /// The attack, defence and ward that the board is priced for.
    fn priced_for(&self) -> [u32; 3] {
        let planning = self.world().resource::<Planning>();
        let hero = planning.hero(self.session().game()).unwrap();
        [hero.attack(), hero.defense(), hero.ward]
    }

    fn type_number(&mut self, label: &str, typed: &str) {
        self.drag(self.field(label), self.field(label));
        self.enter(typed);
        self.keys("Enter");
    }

    fn press_pad(&mut self, buttons: &[GamepadButton]) {
        let pad = self.app.world_mut().spawn(Gamepad::default()).id();
        for &button in buttons {
            let mut down = Gamepad::default();
            down.digital_mut().press(button);
            for state in [down, Gamepad::default()] {
                self.app.world_mut().entity_mut(pad).insert(state);
                self.settle();
            }
        }
    }
}

#[test]
fn the_keys_set_each_number_and_one_press_brings_the_real_hero_back() {
    let mut rig = Rig::play(OGRE);
    rig.keys("2 Down Right Right Right Left Down Enter 5 Enter");
    assert_eq!((rig.priced_for(), rig.ogre_costs()), ([10, 2, 5], Some(7)));
    assert!(rig.shows(SIGN) && rig.shows("14 →"));
    rig.point(rig.cell(0, 4));
    assert!(rig.shows("Costs 7 HP") && rig.shows("Your real hero would pay 14"));
    rig.keys("Escape");
    assert_eq!(rig.ogre_costs(), Some(14));
    assert!(!rig.shows(SIGN) && !rig.shows("Resume"));
}

#[test]
fn nothing_of_an_imagined_hero_reaches_the_game() {
    let mut rig = Rig::play(OGRE);
    rig.keys("Right 2");
    let real = rig.session().game().hero();
    rig.type_number("Attack", "20");
    rig.keys("Right z r");
    rig.click_cell(0, 4);
    rig.wait(1.5);
    assert_eq!((&*rig.played(), rig.session().game().hero()), ("R", real));
    rig.click("Real hero");
    rig.keys("Right Right");
    assert_eq!(rig.session().game().winning_score(), Some(86));
}

#[test]
fn a_box_that_is_pointed_at_adds_to_the_imagined_hero() {
    let mut rig = Rig::play(OGRE);
    rig.click("What if");
    rig.type_number("Attack", "15");
    assert_eq!(rig.ogre_costs(), Some(14));
    rig.point(rig.cell(0, 0));
    assert_eq!(rig.ogre_costs(), Some(0));
}

#[test]
fn a_hero_with_gear_can_be_imagined_weaker_than_that_gear() {
    let mut rig = Rig::play(HALL);
    rig.keys("Down 2");
    assert_eq!(rig.priced_for(), [10, 2, 0]);
    rig.type_number("Attack", "2");
    assert_eq!((rig.priced_for()[0], cost_on(&rig, 0, 5)), (2, Some(72)));
}

#[test]
fn what_is_not_a_number_changes_nothing_and_a_huge_one_is_the_largest() {
    let mut rig = Rig::play(OGRE);
    rig.keys("2");
    for typed in ["-3", "x", "힘", ".5"] {
        rig.type_number("Attack", typed);
        assert_eq!(rig.priced_for(), [10, 0, 0], "{typed}");
    }
    for label in ["Attack", "Defence", "Ward"] {
        rig.type_number(label, "99999999999999999999");
    }
    rig.click("Ward: more");
    rig.point(rig.cell(0, 4));
    assert_eq!(rig.priced_for(), [limits::VALUE; 3]);
    rig.type_number("Attack", "1,200");
    assert_eq!(rig.priced_for()[0], 1200);
    rig.type_number("Attack", "0");
    rig.click("Attack: less");
    assert_eq!((rig.priced_for()[0], rig.ogre_costs()), (0, None));
}

#[test]
fn a_gamepad_takes_longer_steps_and_b_goes_back_without_an_undo() {
    use GamepadButton::{DPadRight, East, South};
    let mut rig = Rig::play(OGRE);
    rig.keys("Right 2");
    rig.press_pad(&[DPadRight, South, DPadRight]);
    assert_eq!(rig.priced_for()[0], 21);
    rig.press_pad(&[East]);
    assert_eq!((rig.priced_for()[0], &*rig.played()), (10, "R"));
}

#[test]
fn a_finger_finds_the_steppers_and_a_browsers_back_puts_them_away() {
    let mut rig = Rig::play(OGRE);
    rig.hold_as_phone(Vec2::new(390.0, 844.0));
    for label in ["Monsters", "What if", "Defence: more"] {
        rig.tap(rig.button(label));
    }
    rig.swipe(rig.cell(0, 1), rig.cell(0, 3));
    assert_eq!((rig.ogre_costs(), &*rig.played()), (Some(13), ""));
    rig.app.world_mut().write_message(News::Back);
    rig.settle();
    assert_eq!((rig.ogre_costs(), rig.screen()), (Some(14), Screen::Play));
}

#[test]
fn a_long_card_in_a_low_window_cuts_no_stepper() {
    let mut rig = Rig::play(include_str!(
        "../../../../levels/11-towers/01-the-toll-house.ron"
    ));
    rig.resize(Vec2::new(960.0, 540.0));
    rig.keys("2 Right Right Up");
    let floor = rig.session().level().draft().floor(0);
    let cutpurse = floor.global(Cell::new(6, 3));
    rig.point(rig.cell(cutpurse.row.into(), cutpurse.col.into()));
    assert!(rig.shows("Your real hero would pay") && rig.shows("Ward"));
    assert_eq!(rig.cut_texts(), [""; 0]);
}

#[test]
fn a_replay_pauses_for_an_imagined_hero() {
    let mut rig = Rig::with("ogre.ron", OGRE, |path| {
        Navigate::file(path, None, Purpose::WATCH)
    });
    rig.keys("2 Down Right");
    rig.wait(3.0);
    assert_eq!((rig.ogre_costs(), &*rig.played()), (Some(13), ""));
}
