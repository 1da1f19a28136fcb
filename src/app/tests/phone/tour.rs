//! Visits the screens and dialogs, and looks at each on three phones in both languages.

use bevy::prelude::*;

use crate::{
    app::{
        Navigate, Purpose,
        board::Pointing,
        game::Planning,
        library::Campaign,
        menus::Topic,
        settings::{Command, Language, Settings},
        state::Screen,
        tests::{
            HALL, Rig,
            lines::{LIGHTHOUSE, TWO_CRATES},
            review::TOWER,
        },
        ui::{Dialogs, InputDevice, Interface, offer_for},
    },
    level::Rules,
    rules::Cell,
    words::sentence_id,
};

const UPRIGHT: Vec2 = Vec2::new(390.0, 844.0);
const SIDEWAYS: Vec2 = Vec2::new(844.0, 390.0);
const SMALL: Vec2 = Vec2::new(360.0, 640.0);

const WORDS_OF_A_DESK: [&str; 8] = [
    "click",
    "point at",
    "mouse",
    "wheel ",
    "클릭",
    "가리키",
    "마우스",
    " 키를 눌러",
];

struct Tour {
    rig: Rig,
    language: Language,
    sizes: &'static [Vec2],
    faults: Vec<String>,
}

/// Takes the `way` from the start of `rig` in each language.
fn tour(rig: fn() -> Rig, way: fn(&mut Tour)) {
    let mut faults = Vec::new();
    for language in [Language::English, Language::Korean] {
        let mut tour = Tour {
            rig: rig(),
            language,
            sizes: &[UPRIGHT, SIDEWAYS, SMALL],
            faults: Vec::new(),
        };
        tour.resource::<Settings>().language = language;
        *tour.resource() = InputDevice::Touch;
        tour.rig.settle();
        way(&mut tour);
        faults.append(&mut tour.faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

impl Tour {
    fn resource<R: Resource<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, R> {
        self.rig.app.world_mut().resource_mut()
    }

    fn look(&mut self, scene: &str) {
        *self.resource() = InputDevice::Touch;
        for &size in self.sizes {
            self.rig.resize(size);
            let place = format!("{scene}, {:?} at {size}", self.language);
            let cut = self.rig.cut_texts();
            if !cut.is_empty() {
                self.faults.push(format!("{place} cuts {cut:?}"));
            }
            for (_, words) in self.rig.texts() {
                let lowered = words.to_lowercase();
                if WORDS_OF_A_DESK.iter().any(|it| lowered.contains(it)) {
                    self.faults.push(format!("{place} says {words:?}"));
                }
            }
        }
    }

    fn give(&mut self, command: Command) {
        let offer = offer_for(self.rig.world(), command);
        let offer = offer.unwrap_or_else(|| panic!("{command:?} is not on offer"));
        offer.action.clone().run(self.rig.app.world_mut(), ());
        self.rig.settle();
    }

    /// Presses the button whose label is the sentence `id`, even if it is scrolled out of view.
    fn press(&mut self, id: &str) {
        let button = self.rig.button_entity(&say!(self.rig.world(), id));
        let interface = self.rig.world().resource::<Interface>();
        let button = interface.target(Some(button)).unwrap();
        let action = button.behaviour.press.clone().unwrap();
        action.run(self.rig.app.world_mut(), ());
        self.rig.settle();
    }

    fn close(&mut self) {
        self.resource::<Dialogs>().close_all();
        self.rig.settle();
    }

    fn look_at_dialogs(&mut self, commands: &[Command]) {
        for &command in commands {
            self.give(command);
            self.look(&format!("{command:?}"));
            self.close();
        }
    }

    fn look_at_menu(&mut self, groups: &[&str]) {
        self.give(Command::Menu);
        self.look("the menu");
        self.press("menu-more");
        for group in groups {
            self.press(&format!("group-{group}"));
            self.look(group);
        }
        self.close();
    }

    fn go(&mut self, way: Navigate) {
        self.rig.app.world_mut().trigger(way);
        self.rig.settle();
        self.rig.settle();
    }

    fn open(&mut self, folder: &str, index: usize, purpose: Purpose) {
        let campaign = self.rig.world().resource::<Campaign>();
        let open = campaign.chapter(folder).unwrap().levels[index].opener(purpose);
        open.run(self.rig.app.world_mut(), ());
        self.rig.settle();
        self.rig.settle();
    }

    /// At one of each kind of thing in the level.
    fn look_at_cards(&mut self) {
        let mut kinds = Vec::new();
        let mut cells: Vec<Cell> = Vec::new();
        for (&cell, thing) in &self.rig.session().level().draft().occupants {
            if !kinds.contains(&thing) {
                kinds.push(thing);
                cells.push(cell);
            }
        }
        for cell in cells {
            self.resource::<Pointing>().cell = Some(cell);
            self.look(&format!("the card of {cell}"));
        }
        self.resource::<Pointing>().cell = None;
    }

    fn wait_for(&mut self, id: &str) {
        let words = say!(self.rig.world(), id);
        self.rig.see(&words);
    }
}

#[test]
fn the_title_and_its_dialogs_fit_a_phone() {
    tour(Rig::title, |tour| {
        tour.look("the title");
        for id in ["endless", "do-open", "settings"] {
            tour.press(id);
            tour.look(id);
            tour.close();
        }
        tour.press("settings");
        tour.press("change-keys");
        tour.look("the keys");
        tour.close();
        tour.press("do-help");
        for topic in [
            Topic::Dungeon,
            Topic::Accessories,
            Topic::Towers,
            Topic::Classic,
            Topic::Traits,
            Topic::Sokoban,
            Topic::Coach,
            Topic::Touch,
        ] {
            tour.press(&sentence_id("topic", topic));
            tour.look(&format!("{topic:?}"));
        }
    });
}

#[test]
fn the_map_the_lists_and_the_ending_fit_a_phone() {
    tour(Rig::title, |tour| {
        tour.go(Navigate::Map);
        tour.look("the map");
        tour.go(Navigate::Ending);
        tour.look("the ending");
        tour.go(Navigate::Levels);
        for _ in 0..=tour.rig.world().resource::<Campaign>().chapters.len() {
            tour.look("the list");
            tour.press("group-after");
        }
        tour.look_at_dialogs(&[Command::GoTo]);
        tour.open("13-spires", 1, Purpose::Play);
        tour.rig.keys("Up");
        tour.go(Navigate::Levels);
        tour.look("a game in progress");
        let titles = tour.rig.texts();
        assert!(titles.iter().all(|(_, title)| !title.ends_with('…')));
    });
}

#[test]
fn the_start_of_each_chapter_and_of_its_last_level_fits_a_phone() {
    tour(Rig::title, |tour| {
        tour.resource::<Settings>().light = true;
        let chapters = tour.rig.world().resource::<Campaign>().chapters.iter();
        let chapters: Vec<_> = chapters
            .map(|chapter| (chapter.folder.clone(), chapter.levels.len()))
            .collect();
        for (folder, count) in chapters {
            for index in [0, count - 1] {
                tour.open(&folder, index, Purpose::Play);
                tour.look(&format!("level {index} of {folder}"));
            }
        }
    });
}

#[test]
fn a_towers_cards_table_and_dialogs_fit_a_phone() {
    tour(Rig::title, |tour| {
        tour.open("13-spires", 0, Purpose::Play);
        tour.look_at_cards();
        tour.open("13-spires", 1, Purpose::Play);
        tour.give(Command::Table);
        tour.look("the table");
        tour.give(Command::SortTable);
        tour.look("the orders");
        tour.press("sort-next-defense");
        tour.give(Command::WhatIf);
        tour.give(Command::Right);
        tour.look("what if");
        tour.give(Command::WhatIf);
        tour.resource::<Planning>().is_wide = false;
        tour.look_at_dialogs(&[
            Command::Overview,
            Command::Notes,
            Command::TypeMoves,
            Command::ShowMe,
            Command::Watch,
        ]);
        tour.look_at_menu(&["moves", "solver", "view", "files"]);
        tour.open("11-towers", 0, Purpose::Play);
        tour.give(Command::WhatIf);
        tour.look("what if, with levels");
        tour.look_at_dialogs(&[Command::Overview]);
    });
}

#[test]
fn the_lines_the_route_and_a_comparison_fit_a_phone() {
    let way: fn(&mut Tour) = |tour| {
        tour.give(Command::Lines);
        tour.look("no lines");
        tour.close();
        tour.rig.win_by_own_moves();
        tour.give(Command::EditRoute);
        tour.look("the route");
        for command in [Command::Left, Command::Down, Command::Later] {
            tour.give(command);
        }
        tour.look("a moved decision");
        for _ in 0..5 {
            tour.give(Command::Up);
        }
        tour.give(Command::Delete);
        tour.look("a step that fails");
        tour.give(Command::Lines);
        tour.press("bookmark-add");
        tour.look("the lines");
        tour.press("compare");
        tour.look("a comparison");
    };
    tour(|| Rig::play(LIGHTHOUSE), way);
    tour(|| Rig::play(TWO_CRATES), way);
}

#[test]
fn the_coach_a_defeat_and_a_victory_fit_a_phone() {
    tour(
        || Rig::play(HALL),
        |tour| {
            tour.look_at_cards();
            tour.resource::<Settings>().light = true;
            tour.give(Command::Hint);
            tour.wait_for("light-winnable");
            tour.look("a hint");
            tour.rig.keys("Down Right");
            tour.wait_for("light-lost");
            tour.look("a lost game");
            tour.rig.keys("Up Right Right Right Right");
            tour.wait_for("defeat");
            tour.look("a defeat");
            tour.open("1-crypt", 6, Purpose::Play);
            tour.give(Command::ShowMe);
            tour.press("do-show-me");
            tour.rig.until("a move", |rig| !rig.played().is_empty());
            tour.look("show me");
            tour.wait_for("victory");
            tour.look("a victory");
            tour.look_at_dialogs(&[Command::Improve]);
        },
    );
}

#[test]
fn best_hp_the_choices_and_the_review_fit_a_phone() {
    tour(
        || Rig::play(TOWER),
        |tour| {
            tour.give(Command::Improve);
            tour.rig.see("90");
            tour.look("best HP");
            tour.give(Command::Choices);
            tour.rig.see("90");
            tour.look("the choices");
            tour.press("close");
            tour.rig.keys("Left Right Right Right");
            tour.wait_for("victory");
            tour.rig.see("30");
            tour.look("a victory");
            tour.give(Command::GoBack);
            tour.rig.see("90");
            tour.look("the review");
            tour.give(Command::Down);
            tour.look("the next tip");
            tour.give(Command::Confirm);
            tour.look("a tried tip");
        },
    );
}

#[test]
fn a_gathering_a_new_record_and_the_next_mark_fit_a_phone() {
    tour(
        || Rig::play(TOWER),
        |tour| {
            tour.rig.keys("Right Right");
            tour.wait_for("victory");
            tour.give(Command::Restart);
            tour.give(Command::Gather);
            tour.look("a gathering and the next mark");
            tour.rig.keys("Right Right");
            tour.wait_for("victory");
            tour.look("a new record");
        },
    );
}

#[test]
fn sokoban_and_the_theatre_fit_a_phone() {
    tour(Rig::title, |tour| {
        tour.resource::<Settings>().light = true;
        tour.open("6-warehouse", 5, Purpose::WATCH);
        tour.look("a replay");
        tour.look_at_dialogs(&[Command::Judge, Command::Pick, Command::GoTo]);
        tour.go(Navigate::TakeOver);
        tour.look("a game taken over");
        tour.open("6-warehouse", 5, Purpose::Play);
        tour.give(Command::Reverse);
        tour.look("a game in reverse");
        tour.give(Command::TurnView);
        tour.give(Command::DeadSquares);
        tour.look("a turned view");
        tour.open("7-contest", 0, Purpose::WATCH);
        tour.give(Command::ToEnd);
        tour.look("a replay's end");
        tour.look_at_dialogs(&[Command::Judge]);
        tour.look_at_menu(&["moves", "solver", "view", "files"]);
    });
}

#[test]
fn a_broken_file_fits_a_phone() {
    tour(
        || Rig::play(&TOWER.replace("defense: 0, hp: 20", "defense: 0, hq: 20")),
        |tour| {
            assert_eq!(tour.rig.screen(), Screen::Broken);
            tour.look("a broken file");
        },
    );
}

#[test]
fn the_editor_fits_a_phone_on_its_side() {
    tour(Rig::title, |tour| {
        tour.go(Navigate::NewLevel(Rules::Dungeon));
        tour.look("a new level");
        tour.wait_for("turn-sideways");
        tour.look_at_dialogs(&[Command::New, Command::Menu]);
        tour.sizes = &[SIDEWAYS];
        tour.look("a new level");
        tour.open("12-school", 11, Purpose::Edit);
        for tab in ["tab-level", "tab-floor", "tab-hero", "tab-thing"] {
            tour.press(tab);
            tour.look(tab);
        }
        tour.look_at_dialogs(&[Command::New]);
        tour.look_at_menu(&["moves", "solver", "view", "files", "tools", "pack"]);
        for page in [Command::Balance, Command::Pack] {
            tour.give(page);
            tour.look(&format!("{page:?}"));
        }
    });
}

#[test]
fn a_long_notice_and_a_buttons_tip_fit_a_phone() {
    tour(Rig::title, |tour| {
        tour.open("1-crypt", 0, Purpose::Play);
        tour.rig.resize(UPRIGHT);
        let game = tour.rig.session().game();
        let (boss, _) = game.monsters().find(|(_, it)| it.foe.boss).unwrap();
        let boss = tour.rig.cell(boss.row.into(), boss.col.into());
        tour.rig.tap(boss);
        tour.rig.see(
            &tour
                .rig
                .session()
                .name_at(tour.rig.world(), Cell::new(3, 5)),
        );
        tour.look("a notice");
        let targets = tour.rig.world().resource::<Interface>().targets.iter();
        let with_tips = targets.filter(|target| target.behaviour.tip.is_some());
        for entity in with_tips.map(|target| target.entity).collect::<Vec<_>>() {
            tour.resource::<Interface>().hovered = Some(entity);
            tour.look("a tip");
        }
    });
}
