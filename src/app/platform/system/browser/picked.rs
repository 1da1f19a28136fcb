//! The copies of files that the player has picked. Each choice has a folder of its own, and the page
//! keeps only the latest.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::storage::data_folder;
use crate::{
    app::platform::{files, stored::LEVELS},
    level::{
        Collection,
        archive::{is_archive, name_of},
        filesystem,
    },
};

const PICKED: &str = "/opened";

fn own_levels() -> PathBuf {
    data_folder().join(LEVELS)
}

/// The file to open for a choice. That is one of the player's own levels, if the picked file is a
/// download of it.
pub(super) fn take_pick(file: PathBuf) -> PathBuf {
    place_pictures(&file);
    let own = files::all_below(&own_levels(), files::has_level_extension);
    own.into_iter()
        .find(|own| is_download_of(&file, own))
        .unwrap_or(file)
}

fn is_download_of(picked: &Path, own: &Path) -> bool {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().display().to_string();
    // A browser numbers a second download of one name, as in `pack (1).xsb`.
    let suffix = stem(picked).strip_prefix(&stem(own)).map(str::to_owned);
    let is_named_so = suffix.is_some_and(|it| it.is_empty() || it.trim_start().starts_with('('));
    if !is_named_so || filesystem::content(picked) != filesystem::content(own) {
        return false;
    }
    for path in pictures_named_in(picked) {
        let beside = |file| filesystem::content(&files::folder_of(file).join(&*path));
        let picked_along = beside(picked);
        if picked_along.is_some() && picked_along != beside(own) {
            return false;
        }
    }
    true
}

/// A picker gives no folders. So a picked `imp.png` goes where its level names `art/imp.png`, unless
/// the level names several pictures that it could be.
fn place_pictures(file: &Path) {
    let folder = files::folder_of(file);
    if files::is_any_picture(file) || files::pictures_in(folder).is_empty() {
        return;
    }
    let mut by_name: BTreeMap<String, Vec<Arc<str>>> = BTreeMap::new();
    for path in pictures_named_in(file) {
        let alike = by_name.entry(name_of(&path).to_owned()).or_default();
        alike.push(path);
    }
    for (name, paths) in by_name {
        let [only] = &paths[..] else { continue };
        let place = files::resolve(&folder.join(&**only));
        if !files::exists(&place)
            && let Some(bytes) = filesystem::content(&folder.join(name))
        {
            // Memory does not refuse.
            let _ = files::create(&place, &bytes);
        }
    }
}

fn pictures_named_in(file: &Path) -> BTreeSet<Arc<str>> {
    let mut paths = BTreeSet::new();
    for (_, level) in Collection::open(file).levels() {
        paths.extend(level.draft().pictures().into_keys());
    }
    paths
}

/// Copies a picked file and its pictures to a new folder among the player's own levels, where it is
/// kept for good. None for any other file.
pub fn adopt_picked(file: &Path) -> Option<PathBuf> {
    if !file.starts_with(PICKED) {
        return None;
    }
    let from = files::folder_of(file);
    let to = files::free_folder(&own_levels(), file);
    let mut copied = vec![file.to_owned()];
    if !is_archive(file) {
        for path in pictures_named_in(file) {
            copied.push(from.join(&*path));
        }
    }
    files::create_folder(&to).ok()?;
    for path in copied {
        if let Some(bytes) = filesystem::content(&path) {
            files::create(&to.join(path.strip_prefix(from).ok()?), &bytes).ok()?;
        }
    }
    Some(to.join(file.file_name()?))
}
