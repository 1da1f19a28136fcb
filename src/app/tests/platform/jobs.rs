use crate::app::{platform::set_tasks_failing, screens::editor::Document, tests::*, ui::offers_of};

const CAUSE: &str = "You can ask again. (out of order)";
const TOWER: &str = r#"(version: 3, rules: Classic, map: ["@^K", "..."],
    legend: {'K': Boss(name: "King", attack: 0, defense: 0, hp: 1)})"#;
const LOST: &str = "1 5\n@.&.M\n\n1 3 Troll 10 2 25 1\n1 5 King 3 0 4 1\n";

/// What `ask` starts fails. The game must say why, and stop saying `working`.
fn fail(rig: &mut Rig, working: &str, ask: impl Fn(&mut Rig)) {
    set_tasks_failing(true);
    ask(rig);
    rig.see(CAUSE);
    set_tasks_failing(false);
    rig.wait(0.5);
    assert!(!rig.shows(working), "{:#?}", rig.texts());
}

#[test]
fn a_hint_that_fails_says_why_and_can_be_asked_again() {
    let mut rig = Rig::play(HALL);
    fail(&mut rig, "Looking for a way", |rig| rig.keys("i"));
    assert!(!rig.shows("Aim for"));
    rig.keys("i");
    rig.see("Aim for");
}

#[test]
fn the_light_says_not_known_after_a_failure_and_tries_again_at_the_next_move() {
    let mut rig = Rig::play(HALL);
    fail(&mut rig, "Thinking", |rig| rig.keys("c"));
    assert!(rig.shows("Not known"));
    rig.keys("Right");
    rig.see("Still winnable");
}

#[test]
fn a_loss_whose_turn_cannot_be_looked_for_is_still_a_loss() {
    let mut rig = Rig::play(PACK);
    fail(&mut rig, "Looking for the turn", |rig| {
        rig.keys("Up Right Down");
    });
    assert!(rig.shows("lost by turn 3 at the latest"));
    rig.keys("i");
    rig.see("lost at turn 3");
}

#[test]
fn the_level_of_the_day_can_be_asked_for_again() {
    let mut rig = Rig::title();
    rig.click("Endless");
    fail(&mut rig, "Building a level", |rig| {
        rig.click("Level of the day");
    });
    rig.click("Level of the day");
    rig.until("the level", |rig| rig.screen() == Screen::Play);
}

#[test]
fn a_review_that_fails_is_closed_and_is_made_when_it_is_next_opened() {
    let mut rig = Rig::play(TOWER);
    fail(&mut rig, "Looking", |rig| rig.keys("Right Right"));
    rig.keys("b");
    rig.see("+5 HP");
}

#[test]
fn choices_and_an_improvement_that_fail_are_closed() {
    let mut rig = Rig::play(TOWER);
    fail(&mut rig, "Proving what", |rig| {
        let mut offers = offers_of(rig.world()).iter();
        let offer = offers.find(|offer| offer.label == "do-choices").unwrap();
        offer.action.clone().run(rig.app.world_mut(), ());
    });
    let mut rig = Rig::play(PACK);
    rig.keys("Right Right Right");
    fail(&mut rig, "Stop", |rig| rig.keys("x"));
    assert_eq!(rig.world().resource::<Dialogs>().count(), 0);
}

#[test]
fn the_editors_verdict_and_its_mends_can_be_asked_for_again() {
    let mut rig = Rig::play(LOST);
    fail(&mut rig, "Searching for", |rig| rig.keys("e"));
    assert!(rig.world().contains_resource::<Document>() && rig.shows("The search has failed"));
    rig.keys("g");
    set_tasks_failing(true);
    rig.see("Not winnable");
    rig.see("Ask again");
    set_tasks_failing(false);
    rig.click("Ask again");
    rig.see("Winnable if");
}
