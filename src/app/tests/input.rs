use bevy::{a11y::AccessibilityNode, window::Ime};

use super::*;
use crate::app::screens::editor::{Document, Tool, Tools};

#[test]
fn keys_and_clicks_of_one_frame_are_taken_in_order() {
    let mut rig = Rig::play(PACK);
    rig.queue_keys("Up Down Down");
    rig.queue_click(rig.cell(3, 3));
    rig.queue_keys("Right z Up");
    rig.queue_click(rig.cell(1, 3));
    rig.queue_keys("Left");
    rig.settle();
    assert_eq!(rig.played(), "UDDRRUUL");
}

#[test]
fn keys_of_one_frame_follow_the_dialogs_and_screens_that_they_open() {
    let mut rig = Rig::play(HALL);
    rig.queue_keys("m d u 5 r Enter End t z z");
    rig.until("the game taken over", |rig| {
        rig.screen() == Screen::Play && rig.played() == "DURRR"
    });
}

#[test]
fn a_modifier_is_released_by_its_key_whatever_the_layout_then_calls_it() {
    use ButtonState::{Pressed, Released};
    for alt_comes_up_as in [Key::Meta, Key::GroupNext] {
        let mut rig = Rig::play(HALL);
        rig.queue_key(KeyCode::AltLeft, Key::Alt, Pressed);
        rig.queue_key(KeyCode::ShiftLeft, Key::Shift, Pressed);
        rig.queue_keys("Right");
        rig.queue_key(KeyCode::AltLeft, alt_comes_up_as, Released);
        rig.queue_key(KeyCode::ShiftLeft, Key::Shift, Released);
        rig.keys("Down");
        assert_eq!(rig.played(), "D");
    }
}

#[test]
fn the_top_row_is_the_digits_on_azerty() {
    let mut rig = Rig::with("hall.txt", HALL, |path| {
        Navigate::file(path, None, Purpose::Edit)
    });
    for (place, printed, tool) in [
        (KeyCode::Digit3, "\"", Tool::Rectangle),
        (KeyCode::Digit6, "-", Tool::Picker),
        (KeyCode::Digit1, "&", Tool::Brush),
    ] {
        rig.queue_key(place, Key::Character(printed.into()), ButtonState::Pressed);
        rig.settle();
        assert_eq!(rig.world().resource::<Tools>().tool, tool);
    }
}

#[test]
fn a_click_keeps_the_syllable_that_was_being_composed() {
    let mut rig = Rig::with("hall.txt", HALL, |path| {
        Navigate::file(path, None, Purpose::Edit)
    });
    let title = rig
        .world()
        .resource::<Interface>()
        .targets
        .iter()
        .find(|target| target.is_field())
        .unwrap()
        .entity;
    rig.queue_click(Interface::rect(rig.world(), title).unwrap().center());
    rig.settle();
    let window = rig.window();
    rig.send(Ime::Commit {
        window,
        value: "한".to_owned(),
    });
    rig.send(Ime::Preedit {
        window,
        value: "글".to_owned(),
        cursor: Some((3, 3)),
    });
    rig.queue_click(rig.button("Level"));
    rig.settle();
    assert_eq!(
        rig.world().resource::<Document>().draft().info.title,
        "한글"
    );
}

#[test]
fn the_arrows_go_round_a_menu() {
    let mut rig = Rig::title();
    rig.keys("Up Up Enter");
    assert!(rig.shows("Reduced motion"));
}

#[test]
fn buttons_fields_and_the_heros_panel_have_labels() {
    let mut rig = Rig::play(HALL);
    rig.keys("m");
    let mut nodes = rig.app.world_mut().query::<&AccessibilityNode>();
    let labels: Vec<_> = nodes
        .iter(rig.world())
        .filter_map(|node| Some(format!("{:?} {}", node.role(), node.label()?)))
        .collect();
    for wanted in [
        "Button Close",
        "Button Z, Undo",
        "TextInput ",
        "Group Hero: HP 20",
    ] {
        assert!(
            labels.iter().any(|label| label.starts_with(wanted)),
            "{wanted} in {labels:#?}"
        );
    }
}

#[test]
fn the_space_that_ends_a_syllable_is_kept_whichever_comes_first() {
    for space_comes_first in [false, true] {
        let mut rig = Rig::with("hall.txt", HALL, |path| {
            Navigate::file(path, None, Purpose::Edit)
        });
        let title = rig
            .world()
            .resource::<Interface>()
            .targets
            .iter()
            .find(|target| target.is_field())
            .unwrap()
            .entity;
        rig.queue_click(Interface::rect(rig.world(), title).unwrap().center());
        rig.settle();
        let window = rig.window();
        let compose = |value: &str| Ime::Preedit {
            window,
            value: value.to_owned(),
            cursor: Some((0, 0)),
        };
        let space = |rig: &mut Rig| {
            rig.queue_key(
                KeyCode::Space,
                Key::Character(" ".into()),
                ButtonState::Pressed,
            );
        };
        rig.send(compose("한"));
        rig.settle();
        if space_comes_first {
            space(&mut rig);
        }
        rig.send(compose(""));
        rig.send(Ime::Commit {
            window,
            value: "한".to_owned(),
        });
        if !space_comes_first {
            space(&mut rig);
        }
        rig.send(compose("글"));
        rig.settle();
        assert_eq!(
            rig.world().resource::<Document>().draft().info.title,
            "한 글"
        );
    }
}

#[test]
fn a_held_key_walks_at_one_pace_whatever_the_frame_rate_and_stops_when_let_go() {
    let corridor = format!("1 60\n@{}M\n\n1 60 King 1 0 1 1\n", ".".repeat(58));
    for frame_millis in [16, 100, 250] {
        let mut rig = Rig::play(&corridor);
        rig.set_frame_time(frame_millis);
        rig.hold(KeyCode::ArrowRight, Key::ArrowRight, 2.0);
        let steps = rig.played().len();
        // The press, and then a step every 90 ms after the first 250. A slow frame blurs both ends.
        assert!(
            (18..=21).contains(&steps),
            "{steps} steps with frames of {frame_millis} ms"
        );
        rig.wait(1.0);
        assert_eq!(rig.played().len(), steps);
    }
}

#[test]
fn a_tap_is_one_move_even_if_its_frame_is_slow() {
    let mut rig = Rig::play(HALL);
    rig.set_frame_time(600);
    rig.hold(KeyCode::ArrowRight, Key::ArrowRight, 0.1);
    assert_eq!(rig.played(), "R");
}

#[test]
fn the_file_picker_takes_typing_at_once() {
    let mut rig = Rig::title();
    rig.keys("Ctrl+o");
    for letter in rig.path("pack.xsb").to_str().unwrap().chars() {
        rig.keys(&letter.to_string());
    }
    rig.keys("Enter");
    assert_eq!(rig.screen(), Screen::Play);
}
