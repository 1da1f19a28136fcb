use super::*;
use crate::app::{
    library::{Campaign, EndlessRun, LevelRef},
    state::Origin,
};
use crate::{level::Occupant, words::phrase_id};

impl Rig {
    fn open(&mut self, level: &LevelRef) {
        level.opener(Purpose::Play).run(self.app.world_mut(), ());
        self.settle();
    }

    fn win(&mut self) {
        let names = self
            .session()
            .level()
            .moves()
            .iter()
            .map(|dir| format!("{dir:?}"));
        self.queue_keys(&names.collect::<Vec<_>>().join(" "));
        self.see("Victory");
    }

    fn campaign(&self) -> &Campaign {
        self.world().resource()
    }
}

#[test]
fn the_board_fills_its_area_on_every_level_and_korean_has_every_name_and_sign() {
    let mut rig = Rig::title();
    let levels: Vec<LevelRef> = rig.campaign().levels().cloned().collect();
    assert!(levels.len() >= 117);
    for level in levels {
        rig.open(&level);
        let Origin::BuiltIn(path) = &*level.origin else {
            panic!("the campaign is built in")
        };
        assert!(
            (0.85..=1.0).contains(&rig.world().resource::<Viewport>().fill()),
            "{path}"
        );
        let draft = rig.session().level().draft();
        let floors = draft
            .info
            .floors
            .values()
            .filter(|floor| !floor.name.is_empty());
        let floors = floors.map(|floor| phrase_id("floor-name", &floor.name));
        let signs = draft.occupants.values().filter_map(|thing| match thing {
            Occupant::Sign(text) => Some(phrase_id("sign-text", text)),
            _ => None,
        });
        for id in floors.chain(signs) {
            assert!(
                assets::KOREAN[4].contains(&format!("\n{id} = ")),
                "{path}: {id}"
            );
        }
        for (_, monster) in rig.session().game().monsters() {
            let id = monster
                .name
                .to_lowercase()
                .replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
            assert!(
                assets::KOREAN[4].contains(&format!("\nmonster-{id} = ")),
                "{path}: {id}"
            );
        }
    }
}

#[test]
fn the_map_leads_to_a_chapter_which_opens_with_its_lines() {
    let mut rig = Rig::title();
    rig.click("Journey");
    assert!(rig.shows("Next: First Steps"));
    rig.click("The Vaults");
    let first = rig.campaign().chapter("8-vaults").unwrap().levels[0]
        .level()
        .unwrap()
        .title()
        .to_owned();
    rig.click(&first);
    rig.see("The Vaults, 1 of 11");
    rig.see("fewer keys than locks");
}

#[test]
fn the_finale_is_followed_by_the_ending_and_no_side_road() {
    let mut rig = Rig::title();
    let finale = rig
        .campaign()
        .road()
        .last()
        .unwrap()
        .levels
        .last()
        .unwrap()
        .clone();
    assert!(
        rig.campaign().next(&finale).is_none()
            && finale.level().unwrap().draft().floor_count() == 10
    );
    rig.open(&finale);
    rig.win();
    assert!(rig.shows("still to win") && !rig.shows("Chapter cleared"));
    rig.keys("Enter");
    assert!(rig.screen() == Screen::Ending && rig.shows("1 of "));
}

#[test]
fn a_run_keeps_its_streak_and_giving_up_ends_it() {
    let mut rig = Rig::title();
    let streaks = |rig: &Rig| {
        let run = rig.world().resource::<EndlessRun>();
        (run.streak, run.best_streak)
    };
    rig.click("Endless");
    rig.click("Start a run");
    rig.see("Easy Dungeon");
    rig.win();
    rig.keys("Enter");
    rig.see("Normal Dungeon");
    assert_eq!(streaks(&rig.twin()), (1, 1));
    rig.keys("n");
    rig.click("Give up the run");
    rig.see("Easy Dungeon");
    assert_eq!(streaks(&rig), (0, 1));
}

#[test]
fn a_chapter_is_cleared_once_all_its_levels_are_won() {
    let mut rig = Rig::title();
    for level in rig.campaign().chapters[0].levels.clone() {
        assert!(!rig.shows("Chapter cleared"));
        rig.open(&level);
        rig.win();
    }
    rig.see("Chapter cleared");
}
