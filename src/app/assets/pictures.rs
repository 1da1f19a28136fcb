//! Pictures from the player's disk: a level's own monsters, and the skin. Each reloads when its
//! file is saved.

use std::{
    collections::{BTreeSet, HashMap},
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
    locale::Locale,
    sheets::{Art, Sheets, texture},
};
use crate::{
    app::{
        platform::{Store, Waker, files},
        settings::Settings,
        state::{Notice, NoticeKind, Phase, changed, fresh_id},
    },
    art::{LARGEST_PICTURE, decode_png, own_skin},
    level::{Cause, Draft, Monster},
    words::HasWords,
};

/// Far larger than our own sheet.
const LARGEST_SKIN: u32 = 4096;

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.init_asset::<PictureFile>()
        .register_asset_loader(PictureLoader(waker))
        .init_resource::<OwnPictures>();
    app.add_systems(
        Update,
        (load_skin, load_monsters, receive)
            .chain()
            .in_set(Phase::Advance)
            .run_if(resource_exists::<Art>),
    );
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

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<PictureFile> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        self.0.wake();
        Ok(PictureFile(bytes))
    }
}

#[derive(Resource, Default)]
pub struct OwnPictures {
    wanted: Wanted,
    /// Pictures of other levels of the same file.
    also_wanted: Vec<Arc<str>>,
    /// What is wanted has changed since it was loaded.
    is_stale: bool,
    /// By the path that the level gives.
    monsters: HashMap<Arc<str>, MonsterPicture>,
    /// Empty for our own skin, which has no file.
    skin_name: String,
    skin_file: Option<Handle<PictureFile>>,
    /// Changes with the picture of any monster.
    pub revision: u64,
}

/// The folder of the level on show, and the pictures that it names.
#[derive(Default, PartialEq)]
struct Wanted {
    folder: Option<PathBuf>,
    paths: Vec<Arc<str>>,
}

struct MonsterPicture {
    file: Handle<PictureFile>,
    /// None until the file has come, or if it is unusable.
    image: Option<Handle<Image>>,
}

impl OwnPictures {
    pub fn want(&mut self, folder: Option<&Path>, draft: &Draft) {
        let wanted = Wanted {
            folder: folder.map(Path::to_owned),
            paths: draft.pictures().into_keys().collect(),
        };
        if self.wanted != wanted {
            self.wanted = wanted;
            self.is_stale = true;
        }
    }

    pub fn want_also(&mut self, paths: Vec<Arc<str>>) {
        self.is_stale |= changed(&mut self.also_wanted, paths);
    }

    pub fn of(&self, monster: &Monster) -> Option<Handle<Image>> {
        self.monsters.get(monster.picture()?)?.image.clone()
    }
}

pub fn skins_folder(store: &Store) -> PathBuf {
    store.disk().path("skins")
}

fn load_skin(
    mut pictures: ResMut<OwnPictures>,
    settings: Res<Settings>,
    store: Res<Store>,
    mut loader: LevelFiles,
    mut sheets: Sheets,
) {
    if pictures.skin_name == settings.skin {
        return;
    }
    pictures.skin_name.clone_from(&settings.skin);
    pictures.skin_file = None;
    if !settings.skin.is_empty() {
        let path = files::resolve(&skins_folder(&store).join(&settings.skin));
        pictures.skin_file = Some(loader.load_file(&path));
    }
    // Until the file has come.
    sheets.wear(&own_skin());
}

fn load_monsters(
    pictures: ResMut<OwnPictures>,
    locale: Res<Locale>,
    mut loader: LevelFiles,
    mut notices: MessageWriter<Notice>,
) {
    let pictures = pictures.into_inner();
    if !pictures.is_stale {
        return;
    }
    pictures.is_stale = false;
    pictures.revision = fresh_id();
    let mut old = std::mem::take(&mut pictures.monsters);
    let Some(folder) = &pictures.wanted.folder else {
        return;
    };
    let paths: BTreeSet<_> = pictures
        .wanted
        .paths
        .iter()
        .chain(&pictures.also_wanted)
        .collect();
    for path in paths {
        // A missing file is loaded all the same, so that it is watched for.
        if let Err(error) = files::inside(folder, path)
            && error.kind() != io::ErrorKind::NotFound
        {
            let cause = Cause::PictureUnusable {
                path: path.to_string(),
                reason: error.to_string(),
            };
            notices.write(warning(&locale, &cause));
            continue;
        }
        let file = loader.load_file(&folder.join(&**path));
        let picture = match old.remove(path) {
            Some(known) if known.file == file => known,
            _ => MonsterPicture { file, image: None },
        };
        pictures.monsters.insert(path.clone(), picture);
    }
}

fn warning(locale: &Locale, cause: &Cause) -> Notice {
    Notice {
        kind: NoticeKind::Warning,
        words: cause.message(locale.words()),
    }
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
    let mut arrivals = Vec::new();
    for event in events.read() {
        if let AssetEvent::Added { id } | AssetEvent::Modified { id } = *event
            && let Some(file) = loaded.get(id)
        {
            arrivals.push(Arrival {
                id,
                bytes: Ok(&file.0),
            });
        }
    }
    for failure in failures.read() {
        arrivals.push(Arrival {
            id: failure.id,
            bytes: Err(reason_of(&failure.error)),
        });
    }

    let pictures = pictures.into_inner();
    for arrival in arrivals {
        for (path, monster) in &mut pictures.monsters {
            if monster.file.id() != arrival.id {
                continue;
            }
            pictures.revision = fresh_id();
            monster.image = None;
            match arrival.decode(path, LARGEST_PICTURE) {
                Ok(picture) => monster.image = Some(sheets.images.add(texture(picture))),
                Err(cause) => _ = notices.write(warning(&locale, &cause)),
            }
        }
        if pictures
            .skin_file
            .as_ref()
            .is_some_and(|file| file.id() == arrival.id)
        {
            let complaint = match arrival.decode(&pictures.skin_name, LARGEST_SKIN) {
                Ok(skin) if sheets.wear(&skin).is_some() => continue,
                Ok(_) => say!(locale, "skin-misfit", file = &*pictures.skin_name),
                Err(cause) => cause.message(locale.words()),
            };
            notices.write(Notice {
                kind: NoticeKind::Warning,
                words: complaint,
            });
        }
    }
}

/// A file that has been read, or the reason why it could not be.
struct Arrival<'a> {
    id: AssetId<PictureFile>,
    bytes: Result<&'a [u8], String>,
}

impl Arrival<'_> {
    fn decode(&self, path: &str, largest: u32) -> Result<image::RgbaImage, Cause> {
        match &self.bytes {
            Ok(bytes) => decode_png(bytes, path, largest),
            Err(reason) => Err(Cause::PictureUnusable {
                path: path.to_owned(),
                reason: reason.clone(),
            }),
        }
    }
}
