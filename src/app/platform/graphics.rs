//! Ends the game with a message when the graphics fail. Bevy would end it at once, and with none.

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
};

use super::{system::page::show_stopped, waker::Waker};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(note_failure));
    app.add_systems(First, stop.run_if(resource_added::<GraphicsFailure>));
}

#[derive(Resource)]
struct GraphicsFailure(String);

/// The game ends in its next frame, which stores what there is to store.
fn note_failure(error: &RenderError, world: &mut World, _render: &mut World) -> RenderErrorPolicy {
    let cause = format!("the graphics failed: {:?} {}", error.ty, error.description);
    world.insert_resource(GraphicsFailure(cause.trim_end().to_owned()));
    world.resource::<Waker>().wake();
    RenderErrorPolicy::StopRendering
}

fn stop(failure: Res<GraphicsFailure>, mut exit: MessageWriter<AppExit>) {
    show_stopped(&failure.0);
    exit.write(AppExit::error());
}
