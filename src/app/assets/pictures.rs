//! Pictures from the player's disk: a level's own monsters, and the skin. Each reloads when its file is saved.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    asset::{AssetLoadFailedEvent, AssetLoader, LoadContext, io::Reader},
    prelude::*,
};

use super::{
    levels::{LevelFiles, reason_of},
    locale::{HasWords, Locale},
    sheets::{Art, Sheets, texture},
};
use crate::{
    app::{
        platform::{Store, Waker, files},
        settings::Settings,
        state::{Notice, NoticeKind, Phase, fresh_id},
    },
    art::{LARGEST_PICTURE, decode_png, own_skin},
    level::{Cause, Draft, Monster},
};

/// Far larger than our own sheet.
const LARGEST_SKIN: u32 = 4096;

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.init_asset::<PictureFile>().register_asset_loader(PictureLoader(waker)).init_resource::<OwnPictures>();
    app.add_systems(Update, (load_wanted, receive).chain().in_set(Phase::Advance).run_if(resource_exists::<Art>));
}

/// The bytes, since what is too large differs with the use.
#[derive(Asset, TypePath)]
pub struct PictureFile(Vec<u8>);

#[derive(TypePath)]
struct PictureLoader(Waker);

impl AssetLoader for PictureLoader {
    type Asset = PictureFile;
    type Settings = ();
    type Error = io::Error;

    async fn load(&self, reader: &mut dyn Reader, _: &(), _: &mut LoadContext<'_>) -> io::Result<PictureFile> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        self.0.wake();
        Ok(PictureFile(bytes))
    }
}

#[derive(Resource, Default)]
pub struct OwnPictures {
    /// The folder of the level on show, and the paths that it names.
    wanted: (Option<PathBuf>, Vec<Arc<str>>),
    is_stale: bool,
    monsters: HashMap<Arc<str>, (Handle<PictureFile>, Option<Handle<Image>>)>,
    skin: (String, Option<Handle<PictureFile>>),
    /// Changes with the picture of any monster.
    pub revision: u64,
}

impl OwnPictures {
    pub fn want(&mut self, folder: Option<&Path>, draft: &Draft) {
        let wanted = (folder.map(Path::to_owned), draft.pictures().into_keys().collect());
        self.is_stale |= std::mem::replace(&mut self.wanted, wanted) != self.wanted;
    }

    pub fn of(&self, monster: &Monster) -> Option<Handle<Image>> {
        self.monsters.get(monster.picture()?)?.1.clone()
    }
}

pub fn skins_folder(store: &Store) -> PathBuf {
    store.disk().path("skins")
}

fn load_wanted(
    pictures: ResMut<OwnPictures>,
    settings: Res<Settings>,
    store: Res<Store>,
    locale: Res<Locale>,
    mut loader: LevelFiles,
    mut sheets: Sheets,
    mut notices: MessageWriter<Notice>,
) {
    let pictures = pictures.into_inner();
    if pictures.skin.0 != settings.skin {
        let path = (!settings.skin.is_empty()).then(|| files::resolve(&skins_folder(&store).join(&settings.skin)));
        pictures.skin = (settings.skin.clone(), path.map(|path| loader.load_file(&path)));
        sheets.wear(&own_skin());
    }
    if !std::mem::take(&mut pictures.is_stale) {
        return;
    }
    let mut old = std::mem::take(&mut pictures.monsters);
    let (folder, paths) = &pictures.wanted;
    for (folder, path) in folder.iter().flat_map(|folder| paths.iter().map(move |path| (folder, path))) {
        match files::inside(folder, path) {
            // A missing file is watched for.
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                notices.write(warning(
                    &locale,
                    &Cause::PictureUnusable { path: path.to_string(), reason: error.to_string() },
                ));
            }
            _ => {
                let file = loader.load_file(&folder.join(&**path));
                pictures
                    .monsters
                    .insert(path.clone(), old.remove(path).filter(|(known, _)| *known == file).unwrap_or((file, None)));
            }
        }
    }
    pictures.revision = fresh_id();
}

fn warning(locale: &Locale, cause: &Cause) -> Notice {
    Notice { kind: NoticeKind::Warning, words: cause.message(locale.words()) }
}

fn receive(
    pictures: ResMut<OwnPictures>,
    mut events: MessageReader<AssetEvent<PictureFile>>,
    mut failures: MessageReader<AssetLoadFailedEvent<PictureFile>>,
    loaded: Res<Assets<PictureFile>>,
    locale: Res<Locale>,
    mut sheets: Sheets,
    mut notices: MessageWriter<Notice>,
) {
    let arrivals = events.read().filter_map(|event| match *event {
        AssetEvent::Added { id } | AssetEvent::Modified { id } => Some((id, Ok(&loaded.get(id)?.0))),
        _ => None,
    });
    let pictures = pictures.into_inner();
    for (id, bytes) in arrivals.chain(failures.read().map(|failure| (failure.id, Err(reason_of(&failure.error))))) {
        let decode = |path: &str, largest| {
            let bytes = bytes.clone().map_err(|reason| Cause::PictureUnusable { path: path.to_owned(), reason });
            bytes.and_then(|bytes: &Vec<u8>| decode_png(bytes, path, largest)).map_err(|cause| warning(&locale, &cause))
        };
        for (path, (_, image)) in pictures.monsters.iter_mut().filter(|(_, (file, _))| file.id() == id) {
            let picture = decode(path, LARGEST_PICTURE).map_err(|warning| notices.write(warning));
            *image = picture.ok().map(|picture| sheets.images.add(texture(picture)));
            pictures.revision = fresh_id();
        }
        if pictures.skin.1.as_ref().is_some_and(|file| file.id() == id) {
            let misfit =
                || Notice { kind: NoticeKind::Warning, words: say!(locale, "skin-misfit", file = &*pictures.skin.0) };
            let worn = decode(&pictures.skin.0, LARGEST_SKIN).and_then(|skin| sheets.wear(&skin).ok_or_else(misfit));
            notices.write_batch(worn.err());
        }
    }
}
