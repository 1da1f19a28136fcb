//! The art, sounds and levels that are built into the binary, and the state that loads them.

use std::{path::Path, sync::Arc};

use bevy::{
    asset::{
        AssetLoader, LoadContext, RenderAssetUsages, UntypedAssetLoadFailedEvent,
        io::{
            AssetSourceBuilder, AssetSourceId, Reader,
            memory::{Dir, MemoryAssetReader},
        },
    },
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_asset_loader::prelude::*;
use include_dir::include_dir;

use super::{Screen, pace::Pace};
use crate::{
    art::{SHEET_COLUMNS, TILE},
    level::Collection,
};

static SPRITES: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");
static SOUNDS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");
static LEVELS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<LevelFile>().register_asset_loader(LevelLoader).init_resource::<Missing>();
    let loading = LoadingState::new(Screen::Loading).load_collection::<Art>().load_collection::<Sounds>();
    let loading = loading.load_collection::<BuiltInLevels>();
    app.add_loading_state(loading.continue_to_state(Screen::Ready).on_failure_continue_to_state(Screen::Failed));

    app.add_systems(Update, (note_missing, (|mut pace: ResMut<Pace>| pace.stir()).run_if(in_state(Screen::Loading))));
    app.add_systems(OnEnter(Screen::Ready), stack_terrain);
}

#[derive(AssetCollection, Resource)]
pub(super) struct Art {
    #[asset(path = "sprites/sprites.png")]
    pub sprites: Handle<Image>,
    #[asset(path = "sprites/terrain.png")]
    pub terrain: Handle<Image>,
    #[asset(path = "sprites/logo.png")]
    pub logo: Handle<Image>,
}

#[derive(AssetCollection, Resource)]
pub(super) struct Sounds {
    #[asset(path = "sounds", collection(typed, mapped))]
    pub by_name: HashMap<AssetFileStem, Handle<AudioSource>>,
}

#[derive(AssetCollection, Resource)]
pub(super) struct BuiltInLevels {
    #[asset(path = "levels", collection(typed))]
    pub files: Vec<Handle<LevelFile>>,
}

/// A file of levels in any format. Faults in it are part of the asset, so that they can be shown.
#[derive(Asset, TypePath)]
pub(super) struct LevelFile(pub Arc<Collection>);

#[derive(TypePath)]
struct LevelLoader;

impl AssetLoader for LevelLoader {
    type Asset = LevelFile;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(&self, reader: &mut dyn Reader, _: &(), _: &mut LoadContext<'_>) -> std::io::Result<LevelFile> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(LevelFile(Arc::new(Collection::read(&bytes))))
    }

    fn extensions(&self) -> &[&str] {
        &crate::level::files::EXTENSIONS
    }
}

/// The paths of the assets that failed to load.
#[derive(Resource, Default)]
pub(super) struct Missing(pub Vec<String>);

fn note_missing(mut failures: MessageReader<UntypedAssetLoadFailedEvent>, mut missing: ResMut<Missing>) {
    missing.0.extend(failures.read().map(|failure| failure.path.to_string()));
}

pub(super) fn built_in() -> Dir {
    let root = Dir::default();
    let sprites = SPRITES.files().map(|file| ("sprites", file));
    let sounds = SOUNDS.files().map(|file| ("sounds", file));
    let levels = LEVELS.dirs().flat_map(include_dir::Dir::files).map(|file| ("levels", file));
    for (folder, file) in sprites.chain(sounds).chain(levels) {
        root.insert_asset(&Path::new(folder).join(file.path()), file.contents().to_vec());
    }
    root
}

/// Must come before Bevy's own plugins.
pub(super) fn register_source(app: &mut App, root: Dir) {
    let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

/// A tilemap wants each tile as a layer of its own.
fn stack_terrain(art: Res<Art>, mut images: ResMut<Assets<Image>>) -> Result {
    let mut terrain = images.get_mut(&art.terrain).ok_or("the terrain is loaded by now")?;
    let layers = terrain.height() / TILE;
    Ok(terrain.reinterpret_stacked_2d_as_array(layers)?)
}

/// Where a cell of the sprite sheet is.
pub(super) fn sheet_rect(cell: usize) -> Rect {
    let corner = (UVec2::new(cell as u32 % SHEET_COLUMNS, cell as u32 / SHEET_COLUMNS) * TILE).as_vec2();
    Rect::from_corners(corner, corner + TILE as f32)
}

/// A picture painted while the game runs.
pub(super) fn texture(picture: image::RgbaImage) -> Image {
    let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, picture.into_raw(), format, RenderAssetUsages::default())
}
