//! What is built into the binary, and the state that loads it.

use std::path::Path;

use bevy::{
    asset::{
        UntypedAssetLoadFailedEvent,
        io::{
            AssetSourceBuilder, AssetSourceId,
            memory::{Dir as MemoryFolder, MemoryAssetReader},
        },
    },
    prelude::*,
};
use bevy_asset_loader::prelude::*;
use include_dir::include_dir;

use super::{
    audio::Sounds,
    campaign::CampaignPlan,
    levels::{FILE_SOURCE, LevelFile},
    redraw::Redraw,
    sheets::Art,
};
use crate::app::{platform::files, state::Screen};

static SPRITES: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");
static SOUNDS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");
static LEVELS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

pub(super) fn plugin(app: &mut App) {
    let loading = LoadingState::new(Screen::Loading)
        .load_collection::<Art>()
        .load_collection::<Sounds>();
    app.add_loading_state(
        loading
            .load_collection::<BuiltInLevels>()
            .on_failure_continue_to_state(Screen::Failed),
    );
    app.init_resource::<MissingAssets>()
        .add_systems(Update, await_assets.run_if(in_state(Screen::Loading)));
}

#[derive(AssetCollection, Resource)]
pub struct BuiltInLevels {
    #[asset(path = "levels", collection(typed))]
    pub files: Vec<Handle<LevelFile>>,
    #[asset(path = "campaign/journey.campaign")]
    pub plan: Handle<CampaignPlan>,
}

/// The paths of the built-in assets that failed to load.
#[derive(Resource, Default)]
pub struct MissingAssets(pub Vec<String>);

fn await_assets(
    mut failures: MessageReader<UntypedAssetLoadFailedEvent>,
    mut missing: ResMut<MissingAssets>,
    mut redraw: ResMut<Redraw>,
) {
    let built_in = failures
        .read()
        .filter(|failure| *failure.path.source() == AssetSourceId::Default);
    missing
        .0
        .extend(built_in.map(|failure| failure.path.to_string()));
    redraw.request();
}

pub fn built_in() -> MemoryFolder {
    let root = MemoryFolder::default();
    let sprites = SPRITES.files().map(|file| ("sprites", file));
    let sounds = SOUNDS.files().map(|file| ("sounds", file));
    let levels = LEVELS
        .dirs()
        .flat_map(include_dir::Dir::files)
        .map(|file| ("levels", file));
    // Kept apart from the chapters, whose folder is loaded whole as levels.
    let plan = LEVELS.files().map(|file| ("campaign", file));
    for (folder, file) in sprites.chain(sounds).chain(levels).chain(plan) {
        root.insert_asset(
            &Path::new(folder).join(file.path()),
            file.contents().to_vec(),
        );
    }
    root
}

/// Must come before Bevy's own plugins.
pub fn register_sources(app: &mut App, root: MemoryFolder) {
    let built_in =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, built_in);
    app.register_asset_source(
        FILE_SOURCE,
        AssetSourceBuilder::new(|| Box::new(files::AnyFile::default())),
    );
}
