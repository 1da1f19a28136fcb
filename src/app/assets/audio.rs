//! Plays sound effects by name.

use std::collections::VecDeque;

use bevy::{audio::Volume, prelude::*};
use bevy_asset_loader::prelude::*;

use crate::app::{settings::Settings, state::Phase};

/// Without a sound device nothing ever finishes playing, so each new effect takes the place of an
/// old one.
pub const VOICES: usize = 8;
/// No effect peaks above half of full scale, so two never clip. More than that share the gain of
/// two.
const FULL_VOICES: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(
        Update,
        play.in_set(Phase::Animate)
            .run_if(resource_exists::<Sounds>),
    );
}

#[derive(AssetCollection, Resource)]
pub struct Sounds {
    #[asset(path = "sounds", collection(typed, mapped))]
    by_name: bevy::platform::collections::HashMap<AssetFileStem, Handle<AudioSource>>,
}

#[derive(Message)]
pub struct PlaySound(pub &'static str);

fn play(
    mut requests: MessageReader<PlaySound>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
    mut voices: Local<VecDeque<Entity>>,
    mut sinks: Query<&mut AudioSink>,
    mut commands: Commands,
) {
    // Squared, since the ear hears loudness that way.
    let loudness = (settings.volume.min(100) as f32 / 100.0).powi(2);
    if loudness <= 0.0 {
        requests.clear();
    }
    for sound in requests
        .read()
        .filter_map(|PlaySound(name)| sounds.by_name.get(*name))
    {
        let surplus = (voices.len() + 1).saturating_sub(VOICES);
        for oldest in voices.drain(..surplus) {
            commands.entity(oldest).despawn();
        }
        let playing = 1 + voices
            .iter()
            .filter(|&&voice| !sinks.get(voice).is_ok_and(|sink| sink.empty()))
            .count();
        let volume = Volume::Linear(loudness * (FULL_VOICES / playing as f32).min(1.0));
        for mut sink in sinks.iter_mut() {
            sink.set_volume(volume);
        }
        let playback = PlaybackSettings::ONCE.with_volume(volume);
        voices.push_back(
            commands
                .spawn((Name::new("Sound"), AudioPlayer(sound.clone()), playback))
                .id(),
        );
    }
}
