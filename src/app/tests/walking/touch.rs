//! Fingers, and the layouts for a phone.

use bevy::{input::touch::TouchPhase, prelude::*};

use crate::app::{
    Navigate,
    board::Viewport,
    state::{Notice, Screen},
    tests::{HALL, PACK, Rig},
    ui::Interface,
};

pub const UPRIGHT: Vec2 = Vec2::new(390.0, 844.0);
const SIDEWAYS: Vec2 = Vec2::new(844.0, 390.0);

/// Its boss has a card that is too long for a small phone.
const BRUTE: &str = r#"(
    version: 3, rules: Classic, hero: (hp: 900, attack: 10, defense: 0, ward: 1),
    floors: [["@.K"]],
    legend: {
        'K': Boss(name: "Brute", attack: 9, defense: 0, hp: 30, gold: 1,
            traits: [Swift, Strikes(2), Magic, Aura(1)]),
    },
)"#;

impl Rig {
    /// Leaves the finger down, for long enough to inspect.
    fn rest_finger(&mut self, at: Vec2) {
        self.finger(0, TouchPhase::Started, at);
        self.wait(0.7);
    }

    fn long_press(&mut self, at: Vec2) {
        self.rest_finger(at);
        self.finger(0, TouchPhase::Ended, at);
    }

    fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput {
            phase,
            position,
            window: self.window(),
            force: None,
            id,
        });
        self.settle();
    }

    pub(in crate::app::tests) fn tap(&mut self, at: Vec2) {
        self.finger(0, TouchPhase::Started, at);
        self.finger(0, TouchPhase::Ended, at);
        self.wait(1.2);
    }

    pub fn swipe(&mut self, from: Vec2, to: Vec2) {
        self.finger(0, TouchPhase::Started, from);
        self.finger(0, TouchPhase::Moved, to);
        self.finger(0, TouchPhase::Ended, to);
        self.wait(1.2);
    }

    pub(in crate::app::tests) fn resize(&mut self, size: Vec2) {
        let window = self.window();
        let mut window = self.app.world_mut().get_mut::<Window>(window).unwrap();
        window.resolution.set(size.x, size.y);
        let resized = bevy::window::WindowResized {
            window: self.window(),
            width: size.x,
            height: size.y,
        };
        self.app.world_mut().write_message(resized);
        self.settle();
    }

    pub fn hold_as_phone(&mut self, size: Vec2) {
        self.resize(size);
        self.finger(0, TouchPhase::Started, Vec2::ZERO);
        self.finger(0, TouchPhase::Canceled, Vec2::ZERO);
    }
}

#[test]
fn a_tap_walks_and_a_swipe_takes_one_step() {
    let mut rig = Rig::play(HALL);
    rig.tap(rig.cell(0, 1));
    rig.swipe(rig.cell(0, 4), rig.cell(0, 0));
    assert_eq!(rig.played(), "RL");
}

#[test]
fn a_long_press_inspects_and_does_not_walk() {
    let mut rig = Rig::play(HALL);
    rig.finger(0, TouchPhase::Started, rig.cell(1, 0));
    rig.wait(0.7);
    rig.finger(0, TouchPhase::Ended, rig.cell(1, 0));
    rig.wait(0.5);
    assert_eq!(rig.played(), "");
    let pointed = rig.world().resource::<crate::app::board::Pointing>().cell;
    assert_eq!(pointed, Some(crate::rules::Cell::new(1, 0)));
}

#[test]
fn a_fatal_fight_needs_a_second_tap_or_swipe() {
    for by_swipe in [false, true] {
        let mut rig = Rig::play(HALL);
        rig.keys("Right Right Right Right");
        for played in ["RRRR", "RRRRR"] {
            if by_swipe {
                rig.swipe(rig.cell(0, 3), rig.cell(0, 4));
            } else {
                rig.tap(rig.cell(0, 5));
            }
            assert_eq!(rig.played(), played);
        }
    }
}

#[test]
fn a_finger_drags_a_crate() {
    let mut rig = Rig::play(PACK);
    rig.swipe(rig.cell(2, 2), rig.cell(2, 5));
    assert_eq!(rig.played(), "RRR");
}

#[test]
fn a_quick_double_tap_does_not_pass_the_warning_of_a_fatal_step() {
    let mut rig = Rig::play(HALL);
    rig.keys("Right Right Right Right");
    for _ in 0..6 {
        rig.finger(0, TouchPhase::Started, rig.cell(0, 5));
        rig.finger(0, TouchPhase::Ended, rig.cell(0, 5));
    }
    rig.wait(1.0);
    assert_eq!(rig.played(), "RRRR");
}

#[test]
fn a_warning_that_has_gone_is_given_again() {
    let mut rig = Rig::play(HALL);
    rig.keys("Right Right Right Right");
    rig.tap(rig.cell(0, 5));
    rig.wait(Notice::SECONDS);
    assert!(!rig.shows("would kill you. Do it again"));
    rig.tap(rig.cell(0, 5));
    assert!(rig.shows("would kill you. Do it again"));
    assert_eq!(rig.played(), "RRRR");
}

#[test]
fn a_finger_that_has_rested_drags_a_crate_but_takes_no_step() {
    let mut rig = Rig::play(PACK);
    for (from, to, played) in [((1, 3), (3, 3), ""), ((2, 2), (2, 5), "RRR")] {
        let to = rig.cell(to.0, to.1);
        rig.rest_finger(rig.cell(from.0, from.1));
        rig.finger(0, TouchPhase::Moved, to);
        rig.finger(0, TouchPhase::Ended, to);
        rig.wait(1.2);
        assert_eq!(rig.played(), played);
    }
}

#[test]
fn a_drag_that_is_given_up_leaves_no_crate_held() {
    let endings: [fn(&mut Rig); 3] = [
        |rig| rig.finger(0, TouchPhase::Canceled, rig.cell(2, 4)),
        |rig| {
            rig.finger(0, TouchPhase::Moved, rig.cell(2, 2));
            rig.finger(0, TouchPhase::Ended, rig.cell(2, 2));
        },
        |rig| {
            rig.finger(1, TouchPhase::Started, rig.cell(1, 1));
            rig.finger(1, TouchPhase::Ended, rig.cell(1, 1));
            rig.finger(0, TouchPhase::Ended, rig.cell(2, 4));
        },
    ];
    for give_up in endings {
        let mut rig = Rig::play(PACK);
        rig.finger(0, TouchPhase::Started, rig.cell(2, 2));
        rig.finger(0, TouchPhase::Moved, rig.cell(2, 4));
        give_up(&mut rig);
        rig.tap(rig.cell(2, 3));
        let game = rig.session().game();
        assert_eq!((game.pushes(), game.turns()), (0, 4));
    }
}

#[test]
fn with_the_table_open_the_hp_shows_and_a_long_press_gives_the_card() {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut rig = Rig::play(BRUTE);
        rig.hold_as_phone(size);
        rig.tap(rig.button("Monsters"));
        assert!(rig.shows("900 HP") && !rig.shows("Costs"));
        rig.long_press(rig.cell(0, 2));
        assert!(rig.shows("900 HP") && rig.shows("Costs"));
    }
}

#[test]
fn a_finger_scrolls_a_long_card_to_its_last_line() {
    let mut rig = Rig::play(BRUTE);
    rig.hold_as_phone(Vec2::new(380.0, 640.0));
    rig.long_press(rig.cell(0, 2));
    let end_of_panel = rig.button("Menu").y - 30.0;
    assert!(rig.words("At attack").y > end_of_panel);
    let start = rig.words("Costs");
    rig.swipe(start, start.with_y(0.0));
    assert!(rig.words("At attack").y < end_of_panel);
}

#[test]
fn the_floor_arrows_stay_put_whatever_the_floors_name() {
    let tower = include_str!("../../../../levels/13-spires/01-the-dark-lighthouse.ron");
    let mut rig = Rig::play(tower);
    for size in [UPRIGHT, SIDEWAYS, Vec2::new(960.0, 540.0)] {
        rig.hold_as_phone(size);
        let up = rig.button("Floor above");
        for _ in 0..2 {
            rig.tap(up);
            assert_eq!(rig.button("Floor above"), up);
        }
        let down = rig.button("Floor below");
        rig.tap(down);
        assert_eq!(rig.button("Floor below"), down);
    }
}

#[test]
fn two_fingers_zoom_and_make_no_move() {
    let mut rig = Rig::play(PACK);
    let scale = |rig: &Rig| rig.world().resource::<Viewport>().scale();
    let before = scale(&rig);
    let (one, other) = (rig.cell(1, 1), rig.cell(1, 5));
    rig.finger(0, TouchPhase::Started, one);
    rig.finger(1, TouchPhase::Started, other);
    rig.finger(1, TouchPhase::Moved, one.midpoint(other));
    rig.finger(1, TouchPhase::Ended, one.midpoint(other));
    rig.finger(0, TouchPhase::Ended, one);
    rig.wait(0.5);
    assert!(scale(&rig) < before);
    assert_eq!(rig.played(), "");
}

#[test]
fn every_button_of_play_the_map_and_the_list_is_on_a_phones_screen_at_full_size() {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut rig = Rig::play(HALL);
        rig.hold_as_phone(size);
        for (way, screen) in [
            (None, Screen::Play),
            (Some(Navigate::Map), Screen::Map),
            (Some(Navigate::Levels), Screen::Levels),
        ] {
            if let Some(way) = way {
                rig.app.world_mut().trigger(way);
            }
            rig.until("the screen", |rig| rig.screen() == screen);
            let interface = rig.world().resource::<Interface>();
            assert_eq!(interface.scale, 1.0);
            let window = Rect::from_corners(Vec2::ZERO, size);
            for target in interface.targets.iter().filter(|it| it.takes_focus()) {
                let rect = Interface::rect(rig.world(), target.entity).unwrap();
                assert_eq!(window.union(rect), window, "{screen:?} at {size}");
            }
        }
    }
}

#[test]
fn every_task_is_known_to_the_workers() {
    let mut folders = vec![std::path::PathBuf::from(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/src/app"
    ))];
    let mut count = 0;
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder)
            .unwrap()
            .map(|it| it.unwrap().path())
        {
            if path.is_dir() {
                folders.push(path);
            } else {
                let source = std::fs::read_to_string(path).unwrap();
                let is_task = |line: &&str| line.starts_with("impl") && line.contains("Task for");
                count += source.lines().filter(is_task).count();
            }
        }
    }
    assert_eq!(count, crate::app::launch::TASKS.len());
}

#[test]
fn a_tap_on_restart_says_how_to_get_the_moves_back() {
    let mut rig = Rig::play(HALL);
    rig.keys("Right");
    rig.hold_as_phone(UPRIGHT);
    rig.tap(rig.button("Restart"));
    assert!(rig.played().is_empty() && rig.shows("Redo brings your moves back"));
    rig.tap(rig.button("Redo"));
    assert_eq!(rig.played(), "R");
}

#[test]
fn show_me_has_a_button_that_stops_it() {
    let corridor = format!("1 41\n@{}M\n1 41 King 1 0 1 1\n", ".".repeat(39));
    let mut rig = Rig::play(&corridor);
    rig.keys("o");
    rig.click("Show me");
    rig.see("Showing the way");
    rig.hold_as_phone(UPRIGHT);
    rig.tap(rig.button("Stop"));
    let played = rig.played();
    rig.wait(2.0);
    assert!(!rig.shows("Showing the way") && !rig.shows("Victory"));
    assert_eq!(rig.played(), played);
}
