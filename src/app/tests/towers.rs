use super::*;
use crate::{
    app::{board::FixturePiece, library::LevelKey, screens::editor::Document},
    art::Fixture,
    level::Collection,
    rules::Colour,
};

/// The key opens the door to the stairs, or is wasted on the gem's.
const TOWER: &str = r########"(
    version: 2, rules: Dungeon,
    floors: [
        ["#######", "#@.$.p#", "#.....gk", "#d#d###", "#s#a#"],
        ["s.^hK"],
    ],
    legend: {
        'p': Plate(Red), 'g': Gate(Red), 'k': Box(Key(Yellow)), 'd': Door(Yellow), 's': Stairs,
        'h': Box(Potion(10)), 'a': Box(AttackGem(2)),
        'K': Boss(name: "Warden", attack: 6, defense: 0, hp: 8, exp: 5),
    },
)"########;

impl Rig {
    fn on_floor(&self, floor: usize, row: usize, col: usize) -> Vec2 {
        let cell = self
            .session()
            .level()
            .draft()
            .floor(floor)
            .global(Cell::new(row, col));
        self.cell(cell.row.into(), cell.col.into())
    }

    fn shows_fixture(&self, fixture: Fixture) -> bool {
        let mut fixtures = self.world().try_query::<&FixturePiece>().unwrap();
        fixtures.iter(self.world()).any(|piece| piece.0 == fixture)
    }

    fn yellow_keys(&self) -> u32 {
        self.session()
            .game()
            .hero()
            .unwrap()
            .keys_of(Colour::Yellow)
    }

    fn fetch_key(&mut self) {
        self.drag(self.cell(1, 3), self.cell(1, 5));
        self.wait(1.0);
        self.click_cell(2, 7);
        self.until("the key", |rig| rig.yellow_keys() == 1);
    }
}

#[test]
fn pointing_tells_of_each_thing_of_a_tower() {
    let mut rig = Rig::play(TOWER);
    for (row, col, words) in [
        (2, 6, "Shut: 0 of 1 held"),
        (3, 1, "You have 0 keys"),
        (4, 1, "To floor 2, row 1, column 1"),
        (4, 3, "Saves 8 HP in 1 fight"),
    ] {
        rig.point(rig.cell(row, col));
        assert!(rig.shows(words), "{words}");
    }
    rig.keys(".");
    rig.point(rig.on_floor(1, 0, 3));
    assert!(rig.shows("Floor 2 / 2") && rig.shows("10 would be wasted") && rig.played().is_empty());
}

#[test]
fn a_click_goes_through_open_gates_and_up_stairs_but_spends_no_key_unasked() {
    let mut rig = Rig::play(TOWER);
    rig.click_cell(2, 7);
    assert!(rig.shows("red gate is in") && rig.shows_fixture(Fixture::Gate(Colour::Red, false)));
    rig.fetch_key();
    assert!(rig.shows_fixture(Fixture::Gate(Colour::Red, true)));
    let before = rig.played();
    rig.click_cell(4, 1);
    assert_eq!(rig.played(), before);
    rig.click_cell(3, 1);
    rig.until("the open door", |rig| rig.yellow_keys() == 0);
    rig.keys(".");
    rig.drag(rig.on_floor(1, 0, 1), rig.on_floor(1, 0, 1));
    rig.until("the second floor", |rig| rig.played().ends_with("DDR"));
    assert_eq!(rig.session().game().floor(), 1);
    assert_eq!(rig.twin().played(), rig.played());
}

#[test]
fn a_stuck_crate_and_a_wasted_key_are_traced_to_their_turns() {
    let mut rig = Rig::play(TOWER);
    rig.keys("c Down Right Right Right Up Left Down");
    rig.see("Still winnable");
    rig.keys("Left Left Up Right Right Right Down");
    rig.see("Still winnable");
    rig.keys("Right Right Right Left Left Left Left Down Down");
    rig.see("The game was lost at turn 22.");

    let mut rig = Rig::play(&TOWER.replace("$.p#", "$.p."));
    rig.keys("c Right Right Right Right Left");
    rig.see("The game was lost at turn 4.");
}

#[test]
fn towers_that_differ_in_one_thing_keep_separate_records() {
    let key = |text: &str| LevelKey::of(Collection::read(text.as_bytes()).level(0).unwrap());
    let changes = [
        (".gk", "..k"),
        ("'p': Plate", "'p': CrateOnPlate"),
        ("Door(Yellow)", "Door(Blue)"),
        ("s.^", ".s^"),
    ];
    for (old, new) in changes {
        assert_ne!(key(&TOWER.replace(old, new)), key(TOWER), "{new}");
    }
    assert_eq!(
        key(&TOWER
            .replace("'s'", "'z'")
            .replace("#s#", "#z#")
            .replace("\"s.", "\"z.")),
        key(TOWER)
    );
}

#[test]
fn a_replay_follows_the_hero_up_the_stairs() {
    let text = TOWER.replace("version: 2,", "version: 2, moves: \"RRRDRRRLLLLLLDDRRRR\",");
    let mut rig = Rig::with("tower.ron", &text, |path| {
        Navigate::file(path, None, Purpose::WATCH)
    });
    rig.see("Floor 2 / 2");
    rig.keys("Home");
    assert!(rig.shows("Floor 1 / 2"));
}

#[test]
fn the_editor_adds_a_floor_pairs_stairs_and_finds_the_route_over_them() {
    let mut rig = Rig::with("other.txt", "", |_| {
        Navigate::NewLevel(crate::level::Rules::Dungeon)
    });
    let upper = |rig: &Rig, row, col| {
        let cell = rig
            .world()
            .resource::<Document>()
            .draft()
            .floor(1)
            .global(Cell::new(row, col));
        rig.cell(cell.row.into(), cell.col.into())
    };
    rig.click("Stairs");
    rig.click_cell(4, 3);
    rig.see("Now place the other end");
    rig.click("Add a floor above  (Ctrl+G)");
    rig.drag(upper(&rig, 1, 1), upper(&rig, 1, 1));
    rig.click("Tyrant (boss): attack 5, defence 0, 10 HP, 5 EXP");
    rig.drag(upper(&rig, 1, 3), upper(&rig, 1, 3));
    rig.see("Winnable in 3 turns, proven");
    rig.keys("Ctrl+,");
    rig.see("Floor 1 / 2");
    let draft = rig
        .world()
        .resource::<Document>()
        .draft()
        .clone()
        .validate()
        .unwrap();
    assert_eq!(draft.draft().floor_of(draft.start()), 1);
    rig.keys("z z z z");
    rig.see("Floor 1 / 1");
}
