use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler};

use crate::app::tests::*;

#[test]
fn a_lost_device_ends_the_game_with_its_last_move_stored() {
    let mut rig = Rig::play(HALL);
    rig.keys("Right");
    let error = RenderError {
        ty: ErrorType::DeviceLost,
        description: String::new(),
        source: None,
    };
    let handle = rig.world().resource::<RenderErrorHandler>().0;
    handle(&error, rig.app.world_mut(), &mut World::new());
    assert_eq!(rig.app.should_exit(), None);
    rig.app.update();
    assert_eq!(rig.app.should_exit(), Some(AppExit::error()));
    let next = Rig::boot(rig.folder.clone(), rig.start.clone(), assets::built_in());
    assert_eq!(next.played(), "R");
}
