use accesskit::{Action, NodeId, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};

use crate::app::tests::*;

/// As a screen reader finds it: by its label, and only if it offers to be pressed.
fn find(rig: &Rig, label: &str) -> Entity {
    let mut nodes = rig.world().try_query::<(Entity, &AccessibilityNode)>();
    let mut nodes = nodes.as_mut().unwrap().iter(rig.world());
    let found =
        nodes.find(|(_, node)| node.label() == Some(label) && node.supports_action(Action::Click));
    found.unwrap().0
}

fn press(rig: &mut Rig, entity: Entity) {
    let request = accesskit::ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(entity.to_bits()),
        data: None,
    };
    rig.app.world_mut().write_message(ActionRequest(request));
    rig.settle();
}

#[test]
fn a_screen_reader_presses_a_button_unless_it_is_behind_a_dialog() {
    let mut rig = Rig::title();
    let settings = find(&rig, "Settings");
    let levels = find(&rig, "Levels");
    press(&mut rig, settings);
    assert!(rig.shows("Volume"));
    press(&mut rig, levels);
    assert_eq!(rig.screen(), Screen::Title);
}
