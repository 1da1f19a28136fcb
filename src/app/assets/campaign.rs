//! The order of the campaign's chapters, as an asset.

use std::io;

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};
use serde::Deserialize;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<CampaignPlan>()
        .register_asset_loader(CampaignLoader);
}

/// `levels/journey.campaign`, which explains its fields.
#[derive(Asset, TypePath, Deserialize)]
pub struct CampaignPlan {
    pub road: Vec<ChapterPlan>,
    pub side_roads: Vec<ChapterPlan>,
    pub title_folder: String,
}

#[derive(Deserialize)]
pub struct ChapterPlan {
    pub folder: String,
    pub place: (f32, f32),
    /// The folder of the chapter that a side road forks from.
    #[serde(default)]
    pub leaves_from: String,
}

#[derive(TypePath)]
struct CampaignLoader;

impl AssetLoader for CampaignLoader {
    type Asset = CampaignPlan;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<CampaignPlan> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        ron::de::from_bytes(&bytes).map_err(io::Error::other)
    }

    fn extensions(&self) -> &[&str] {
        &["campaign"]
    }
}
