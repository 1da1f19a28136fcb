//! How fast moves play themselves, in the theatre and for the coach.

use bevy::prelude::*;

use crate::app::ui::{Element, row, text, tool};

/// In turns a second.
const SPEEDS: [f32; 10] = [1.0, 2.0, 4.0, 6.0, 10.0, 20.0, 50.0, 100.0, 300.0, 1000.0];

#[derive(Resource)]
pub struct Speed(pub f32);

impl Default for Speed {
    fn default() -> Self {
        Self(6.0)
    }
}

impl Speed {
    /// For a replay that is about its first few moves.
    pub fn slow_to_usual(&mut self) {
        self.0 = self.0.min(Self::default().0);
    }

    pub fn change(&mut self, is_faster: bool) {
        let faster = SPEEDS.into_iter().find(|&it| it > self.0);
        let slower = SPEEDS.into_iter().rfind(|&it| it < self.0);
        self.0 = if is_faster { faster } else { slower }.unwrap_or(self.0);
    }
}

pub fn speed_control(world: &World) -> Element {
    let step = |sprite, id, is_faster| {
        tool(sprite, say!(world, id), move |mut speed: ResMut<Speed>| {
            speed.change(is_faster);
        })
    };
    let reading = text(say!(world, "speed", speed = world.resource::<Speed>().0))
        .small()
        .one_line();
    row()
        .gap(4.0)
        .rigid()
        .with(step("minus", "slower", false))
        .with(
            row()
                .centre()
                .style(|node| node.min_width = px(58))
                .with(reading),
        )
        .with(step("plus", "faster", true))
}
