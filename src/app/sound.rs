//! A short effect for what a turn did.

use bevy::{audio::Volume, prelude::*};

use super::{
    Phase, Screen,
    assets::Sounds,
    game::{Played, Session},
    settings::Settings,
};
use crate::turn::{Happening, Outcome};

/// Without a sound device nothing ever finishes playing, so each new effect takes the place of an old one.
pub(super) const VOICES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    let audible = resource_exists::<Session>.and_then(not(in_state(Screen::Title)));
    app.add_systems(Update, sound_turn.in_set(Phase::React).run_if(audible));
}

fn sound_turn(mut played: MessageReader<Played>, session: Res<Session>, mut commands: Commands) {
    let happenings = played.read().flat_map(|&Played(turn)| session.game().happenings(turn));
    if let Some((_, name)) = happenings.filter_map(effect).max() {
        commands.queue(move |world: &mut World| play(world, name));
    }
}

/// The effect's name, after a rank that picks one of the many in a frame.
fn effect(happening: &Happening) -> Option<(u8, &'static str)> {
    Some(match happening {
        Happening::Moved { .. } => (0, "step"),
        Happening::Bumped(_) => (1, "bump"),
        Happening::Pushed { onto_goal: false, .. } => (2, "push"),
        Happening::Pushed { onto_goal: true, .. } => (3, "goal"),
        Happening::Trapped { .. } => (3, "trap"),
        Happening::Looted { .. } => (3, "loot"),
        Happening::Fought { .. } => (3, "hit"),
        Happening::Levelled(_) => (4, "level_up"),
        Happening::Revived { .. } => (4, "revival"),
        Happening::Ended(Outcome::Won) => (5, "victory"),
        Happening::Ended(_) => (5, "death"),
        Happening::Healed(_) | Happening::Gained(_) => return None,
    })
}

#[derive(Resource, Default)]
struct Voices(std::collections::VecDeque<Entity>);

pub(super) fn play(world: &mut World, name: &str) {
    let volume = world.resource::<Settings>().volume.min(100) as f32 / 100.0;
    let Some(sound) = world.resource::<Sounds>().by_name.get(name).filter(|_| volume > 0.0).cloned() else { return };
    // Squared, since the ear hears loudness that way.
    let voice =
        world.spawn((AudioPlayer(sound), PlaybackSettings::ONCE.with_volume(Volume::Linear(volume * volume)))).id();
    let voices = &mut world.get_resource_or_init::<Voices>().into_inner().0;
    voices.push_back(voice);
    if let Some(oldest) = (voices.len() > VOICES).then(|| voices.pop_front()).flatten() {
        world.despawn(oldest);
    }
}
