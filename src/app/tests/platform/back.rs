use crate::app::{game::Planning, platform::News, tests::*, ui::InputDevice};

fn back(rig: &mut Rig) -> Screen {
    rig.app.world_mut().write_message(News::Back);
    rig.settle();
    rig.screen()
}

fn dialogs(rig: &Rig) -> usize {
    rig.world().resource::<Dialogs>().count()
}

#[test]
fn back_closes_each_dialog_and_then_retraces_the_screens() {
    let mut rig = Rig::title();
    rig.click("Levels");
    rig.click("First Steps");
    rig.until("the level", |rig| rig.screen() == Screen::Play);
    rig.keys("Right v Escape");
    rig.click("Settings");
    assert_eq!((rig.screen(), dialogs(&rig)), (Screen::Replay, 2));
    assert_eq!((back(&mut rig), dialogs(&rig)), (Screen::Replay, 1));
    assert_eq!((back(&mut rig), dialogs(&rig)), (Screen::Replay, 0));
    for screen in [Screen::Play, Screen::Levels, Screen::Title, Screen::Title] {
        assert_eq!(back(&mut rig), screen);
    }
}

#[test]
fn back_from_a_link_goes_to_the_title() {
    let mut rig = Rig::title();
    rig.click("Levels");
    let link = News::Link(PACK.to_owned());
    rig.app.world_mut().write_message(link);
    rig.until("the level", |rig| rig.screen() == Screen::Play);
    assert_eq!(back(&mut rig), Screen::Title);
}

#[test]
fn back_ends_a_playtest_and_asks_before_it_leaves_unsaved_work() {
    let mut rig = Rig::with("pack.xsb", PACK, |path| {
        Navigate::file(path, None, Purpose::Edit)
    });
    rig.keys("n p");
    assert_eq!(rig.screen(), Screen::Play);
    assert_eq!(back(&mut rig), Screen::Editor);
    assert_eq!(back(&mut rig), Screen::Editor);
    assert!(rig.shows("Save your changes?"));
}

#[test]
fn back_closes_the_table_and_the_review_on_a_phone_before_it_leaves_the_level() {
    let mut rig = Rig::play(review::TOWER);
    rig.keys("f");
    assert_eq!(back(&mut rig), Screen::Play);
    assert!(!rig.world().resource::<Planning>().is_wide);
    rig.keys("Right Right b");
    rig.see("The most that can be left");
    rig.app.insert_resource(InputDevice::Touch);
    rig.settle();
    assert_eq!(back(&mut rig), Screen::Play);
    assert!(rig.shows("Victory"));
    assert_eq!(back(&mut rig), Screen::Title);
}
