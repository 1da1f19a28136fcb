//! Choosing a file to open, or a place to save one.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use crate::{
    app::{
        library,
        speech::id_of,
        storage::{Recent, Store},
        ui::{
            self, El, Paging, action, button, chosen, column, entry, field, frame, palette, primary, row, text, tool,
        },
    },
    level::{Collection, Rules, files, format::Format},
};

const LINES: usize = 8;

#[derive(Resource, Default)]
struct Browser {
    /// None lists the recent files.
    folder: Option<PathBuf>,
    /// Each with whether it is a folder.
    entries: Vec<(PathBuf, bool)>,
    page: usize,
    typed_path: String,
    error: String,
    saving: Option<Saving>,
}

#[derive(Clone)]
struct Saving {
    name: String,
    formats: &'static [Format],
    /// The file that the caller has open, and will ask about itself.
    own: Option<PathBuf>,
    then: Arc<dyn Fn(&mut World, &Path, Format) + Send + Sync>,
}

pub(in crate::app) fn open_file(world: &mut World) {
    world.insert_resource(Browser::default());
    let has_recent = world.resource::<Recent>().files.iter().any(|path| path.is_file());
    show(world, std::env::current_dir().ok().filter(|_| !has_recent));
    ui::open_dialog(world, view);
}

/// `then` is called once the player has agreed to replace whatever is there.
pub(in crate::app) fn save_file(
    world: &mut World,
    own: Option<PathBuf>,
    name: &str,
    rules: Rules,
    then: impl Fn(&mut World, &Path, Format) + Send + Sync + 'static,
) {
    let formats = Format::all_for(rules);
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
    let name = format!("{}.ron", if words.is_empty() { "level".to_owned() } else { words.join("-").to_lowercase() });
    let folder = own.as_deref().map_or_else(|| own_folder(world), |own| files::folder_of(own).to_owned());
    world.insert_resource(Browser { saving: Some(Saving { name, formats, own, then: Arc::new(then) }), ..default() });
    show(world, Some(folder));
    ui::open_dialog(world, view);
}

fn own_folder(world: &World) -> PathBuf {
    let folder = world.resource::<Store>().levels_folder();
    // If this fails, listing it says so.
    let _ = std::fs::create_dir_all(&folder);
    folder
}

fn show(world: &mut World, folder: Option<PathBuf>) {
    let listed = folder.as_deref().map_or_else(|| Ok(world.resource::<Recent>().files.clone()), files::list);
    let error = listed.as_ref().err().map(|error| say!(world, "cannot-list", reason = error.to_string()));
    let is_wanted =
        |path: &PathBuf| path.is_dir() || path.is_file() && (folder.is_none() || files::has_level_extension(path));
    let paths = listed.unwrap_or_default().into_iter().filter(is_wanted);
    let mut entries: Vec<(PathBuf, bool)> = paths.map(|path| (path.clone(), path.is_dir())).collect();
    entries.sort_by_key(|(_, is_folder)| !is_folder);
    let typed_path = folder.as_ref().map(|folder| folder.display().to_string()).unwrap_or_default();
    let mut browser = world.resource_mut::<Browser>();
    *browser = Browser {
        folder,
        entries,
        page: 0,
        typed_path,
        error: error.unwrap_or_default(),
        saving: browser.saving.take(),
    };
}

fn choose(world: &mut World, path: &Path) {
    ui::stop_typing(world);
    if path.is_dir() {
        show(world, Some(path.to_owned()));
    } else if !path.is_file() {
        world.resource_mut::<Browser>().error = say!(world, "no-such-file");
    } else if world.resource::<Browser>().saving.is_some() {
        show(world, Some(files::folder_of(path).to_owned()));
        rename(world, &path.file_name().unwrap_or_default().to_string_lossy());
    } else {
        ui::close_dialog(world);
        library::open_here(world, path.to_owned());
    }
}

fn rename(world: &mut World, name: &str) {
    let browser = world.resource_mut::<Browser>().into_inner();
    browser.saving.iter_mut().for_each(|saving| name.clone_into(&mut saving.name));
    browser.error.clear();
}

fn save(world: &mut World) {
    let Browser { typed_path, saving: Some(saving), .. } = world.resource() else { return };
    let folder = Path::new(typed_path.trim());
    if !folder.is_dir() {
        return world.resource_mut::<Browser>().error = say!(world, "no-such-file");
    }
    let (name, then) = (saving.name.trim(), saving.then.clone());
    let path = folder.join(name);
    let path = if path.extension().is_none() { path.with_extension("ron") } else { path };
    let Some(format) = Format::of_path(&path).filter(|format| saving.formats.contains(format) && !name.is_empty())
    else {
        let endings: Vec<String> = saving.formats.iter().map(|format| format!(".{}", format.extension())).collect();
        return world.resource_mut::<Browser>().error = say!(world, "bad-file-name", endings = endings.join(" "));
    };
    let replaced = path.canonicalize().ok().filter(|path| Some(path) != saving.own.as_ref());
    let (count, file) = (replaced.map(|path| Collection::open(path).count()), path.display().to_string());
    let finish = action(move |world| {
        ui::close_dialog(world);
        then(world, &path, format);
    });
    if let Some(count) = count {
        let lines = vec![say!(world, "replace-file.text", file = file, count = count)];
        let answers = vec![(say!(world, "another-name"), action(|_| {})), (say!(world, "replace"), finish)];
        ui::ask(world, say!(world, "replace-file"), lines, answers);
    } else {
        finish(world);
    }
}

fn view(world: &World) -> El {
    let browser = world.resource::<Browser>();
    let above = browser.folder.as_deref().and_then(Path::parent).map(Path::to_owned).or(browser.folder.clone());
    let path = field(&browser.typed_path, |world, typed| world.resource_mut::<Browser>().typed_path = typed.to_owned());
    let path =
        path.grow().on_press(|world| choose(world, &PathBuf::from(world.resource::<Browser>().typed_path.trim())));
    let address =
        row().gap(6.0).with(tool("arrow_up", say!(world, "folder-above"), move |world| show(world, above.clone())));
    let paging = Paging { page: browser.page, per_page: LINES, count: browser.entries.len() };
    let line = |(path, is_folder): (PathBuf, bool)| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = if browser.folder.is_some() {
            name
        } else {
            format!("{name}   ·   {}", files::folder_of(&path).display())
        };
        let line = entry(if is_folder { "folder" } else { "file" }, name, move |world| choose(world, &path));
        line.first(browser.saving.is_none())
    };
    let empty = (paging.count == 0).then(|| text(say!(world, "no-levels-here")).colour(palette::FAINT));
    let list = ui::well()
        .grow()
        .pad(6.0, 6.0)
        .maybe(empty)
        .with_all(browser.entries[paging.shown()].iter().cloned().map(line));
    let turner = paging.turner(world, true, |world, page| world.resource_mut::<Browser>().page = page);
    frame(world, say!(world, if browser.saving.is_some() { "save-title" } else { "open-title" }), 780.0)
        .with(address.with(path))
        .with(row().height(276.0).gap(10.0).stretch().with(places(world, browser)).with(list))
        .with(row().height(30.0).gap(8.0).with(text(&browser.error).small().colour(palette::RED).grow()).maybe(turner))
        .maybe(browser.saving.as_ref().map(|saving| name_line(world, saving)))
}

fn places(world: &World, browser: &Browser) -> El {
    let places: [(&str, &str, fn(&World) -> Option<PathBuf>); 4] = [
        ("restart", "recent-files", |_| None),
        ("star", "own-levels", |world| Some(own_folder(world))),
        ("door", "home-folder", |_| std::env::home_dir()),
        ("folder", "working-folder", |_| std::env::current_dir().ok()),
    ];
    let places = places.into_iter().skip(browser.saving.is_some().into());
    let place = |(sprite, id, find): (&str, &str, fn(&World) -> Option<PathBuf>)| {
        entry(sprite, say!(world, id), move |world| show(world, find(world)))
    };
    column().width(180.0).gap(4.0).with_all(places.map(place))
}

fn name_line(world: &World, saving: &Saving) -> El {
    let format = |&format: &Format| {
        let renamed = Path::new(&saving.name).with_extension(format.extension()).display().to_string();
        let button = button(say!(world, id_of("format", format)), move |world| rename(world, &renamed));
        chosen(button, Format::of_path(Path::new(&saving.name)) == Some(format))
    };
    (row().gap(6.0))
        .with(field(&saving.name, rename).grow().first(true).on_press(save))
        .with_all(saving.formats.iter().map(format))
        .with(primary(say!(world, "do-save"), save).style(|node| node.margin.left = px(10)))
}
