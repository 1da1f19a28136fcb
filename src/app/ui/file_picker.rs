//! Choosing a file to open, or a place to save one.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    action::{Action, IntoAction, IntoHandler},
    context::Ui,
    dialogs::{closing, frame},
    element::{Element, column, row, text},
    fields::stop_typing,
    paging::Paging,
    palette,
    widgets::{button, chosen, entry, field, inset, primary, tool},
};
use crate::{
    app::{
        assets::{Locale, id_of},
        platform::{Store, files},
    },
    level::format::Format,
};

const LINES: usize = 8;

#[derive(Resource, Default)]
struct Picker {
    /// None lists the recent files.
    folder: Option<PathBuf>,
    recent: Vec<PathBuf>,
    /// Each with whether it is a folder.
    entries: Vec<(PathBuf, bool)>,
    page: usize,
    typed_path: String,
    error: String,
    saving: Option<SaveRequest>,
    /// What to do with a file that is chosen for opening.
    opening: Option<Action<PathBuf>>,
}

#[derive(Clone)]
pub struct SaveRequest {
    pub name: String,
    pub formats: &'static [Format],
    /// Where to start, if not in the player's own levels.
    pub folder: Option<PathBuf>,
    /// The file that the caller has open, and will ask about itself.
    pub own: Option<PathBuf>,
    /// Runs once the player has agreed to replace whatever is there.
    pub then: Action<(PathBuf, Format)>,
}

/// A file name for something called `title`.
pub fn file_name_for(title: &str, format: Format) -> String {
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
    let stem = if words.is_empty() { "level".to_owned() } else { words.join("-").to_lowercase() };
    format!("{stem}.{}", format.extension())
}

impl Ui<'_, '_> {
    pub fn pick_file<M>(&mut self, recent: &[PathBuf], then: impl IntoHandler<PathBuf, M>) {
        let recent: Vec<PathBuf> = recent.iter().filter(|path| files::is_file(path)).cloned().collect();
        let folder = files::working_folder().filter(|_| recent.is_empty());
        self.commands.insert_resource(Picker { recent, opening: Some(then.into_handler()), ..default() });
        self.run(show.into_handler().with(folder));
        self.open_dialog(view);
    }

    /// Asks whether to make a folder that is missing, and then goes on.
    pub fn offer_folder(&mut self, folder: PathBuf, then: Action, others: Vec<(String, Action)>) {
        let name = folder.display().to_string();
        let lines = vec![say!(self, "no-folder.text", folder = &*name)];
        let create = move |mut ui: Ui| match files::create_folder(&folder) {
            Ok(()) => ui.run(then.clone()),
            Err(error) => ui.warn(say!(ui, "save-failed", file = &*name, reason = error.to_string())),
        };
        let answers = [(say!(self, "create-folder"), create.into_action())].into_iter().chain(others);
        self.ask(say!(self, "no-folder"), lines, answers.collect());
    }

    pub fn pick_save_path(&mut self, request: SaveRequest) {
        let folder = request.folder.clone();
        self.commands.insert_resource(Picker { saving: Some(request), ..default() });
        self.run(if folder.is_some() { show.into_handler().with(folder) } else { show_own_folder.into_action() });
        self.open_dialog(view);
    }
}

fn show_own_folder(store: Res<Store>, mut ui: Ui) {
    // If this fails, listing it says so.
    let _ = files::create_folder(&store.levels_folder());
    ui.run(show.into_handler().with(Some(store.levels_folder())));
}

fn show(In(folder): In<Option<PathBuf>>, mut picker: ResMut<Picker>, locale: Res<Locale>) {
    picker.show(folder, &locale);
}

impl Picker {
    fn show(&mut self, folder: Option<PathBuf>, locale: &Locale) {
        let listed = folder.as_deref().map_or_else(|| Ok(self.recent.clone()), files::list);
        self.error = listed
            .as_ref()
            .err()
            .map(|error| say!(locale, "cannot-list", reason = error.to_string()))
            .unwrap_or_default();
        self.entries =
            listed.unwrap_or_default().into_iter().map(|path| (path.clone(), files::is_folder(&path))).collect();
        self.entries.sort_by_key(|(_, is_folder)| !is_folder);
        self.typed_path = folder.as_ref().map(|folder| folder.display().to_string()).unwrap_or_default();
        (self.folder, self.page) = (folder, 0);
    }

    fn rename(&mut self, name: String) {
        if let Some(saving) = &mut self.saving {
            saving.name = name;
        }
        self.error.clear();
    }
}

fn rename(In(name): In<String>, mut picker: ResMut<Picker>) {
    picker.rename(name);
}

fn choose(In(path): In<PathBuf>, mut picker: ResMut<Picker>, locale: Res<Locale>, mut ui: Ui) {
    ui.commands.queue(stop_typing);
    if files::is_folder(&path) {
        picker.show(Some(path), &locale);
    } else if !files::is_file(&path) {
        picker.error = say!(ui, "no-such-file");
    } else if let Some(open) = &picker.opening {
        ui.run(closing(open.with(path)));
    } else {
        picker.show(Some(files::folder_of(&path).to_owned()), &locale);
        picker.rename(path.file_name().unwrap_or_default().to_string_lossy().into_owned());
    }
}

fn save(mut picker: ResMut<Picker>, mut ui: Ui) {
    let Some(saving) = picker.saving.clone() else { return };
    let name = saving.name.trim();
    let path = Path::new(picker.typed_path.trim()).join(name);
    let path = if path.extension().is_none() { path.with_extension(saving.formats[0].extension()) } else { path };
    let Some(format) = Format::of_path(&path).filter(|format| saving.formats.contains(format) && !name.is_empty())
    else {
        let endings: Vec<String> = saving.formats.iter().map(|format| format!(".{}", format.extension())).collect();
        return picker.error = say!(ui, "bad-file-name", endings = endings.join(" "));
    };
    if !files::is_folder(files::folder_of(&path)) {
        return ui.offer_folder(files::folder_of(&path).to_owned(), save.into_action(), Vec::new());
    }
    let path = files::resolve(&path);
    let finish = closing(saving.then.with((path.clone(), format)));
    match files::about_to_be_replaced(&path).filter(|_| Some(&path) != saving.own.as_ref()) {
        Some(old) => {
            let lines = vec![say!(ui, "replace-file.text", file = path.display().to_string(), count = old.count())];
            let answers = vec![(say!(ui, "another-name"), (|| {}).into_action()), (say!(ui, "replace"), finish)];
            ui.ask(say!(ui, "replace-file"), lines, answers);
        }
        None => ui.run(finish),
    }
}

fn view(world: &World) -> Element {
    let (picker, choose) = (world.resource::<Picker>(), choose.into_handler());
    let above = picker.folder.as_deref().and_then(Path::parent).map(Path::to_owned).or(picker.folder.clone());
    let path = field(say!(world, "field-folder"), &picker.typed_path, |In(typed), mut picker: ResMut<Picker>| {
        picker.typed_path = typed
    });
    let path = path.grow().on_press(choose.with(PathBuf::from(picker.typed_path.trim())));
    let address = row().gap(6.0).with(tool("arrow_up", say!(world, "folder-above"), show.into_handler().with(above)));
    let paging = Paging { page: picker.page, per_page: LINES, count: picker.entries.len() };
    let line = |(path, is_folder): (PathBuf, bool)| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name =
            if picker.folder.is_some() { name } else { format!("{name}   ·   {}", files::folder_of(&path).display()) };
        entry(if is_folder { "folder" } else { "file" }, name, choose.with(path)).first(picker.saving.is_none())
    };
    let empty = (paging.count == 0).then(|| text(say!(world, "no-levels-here")).colour(palette::FAINT));
    let list =
        inset().grow().pad(6.0, 6.0).maybe(empty).with_all(picker.entries[paging.shown()].iter().cloned().map(line));
    let pager = paging.controls(world, true, |In(page), mut picker: ResMut<Picker>| picker.page = page);
    frame(world, say!(world, if picker.saving.is_some() { "save-title" } else { "open-title" }), 780.0)
        .with(address.with(path))
        .with(row().height(276.0).gap(10.0).stretch().with(places(world, picker)).with(list))
        .with(row().height(30.0).gap(8.0).with(text(&picker.error).small().colour(palette::RED).grow()).maybe(pager))
        .maybe(picker.saving.as_ref().map(|saving| name_line(world, saving)))
}

fn places(world: &World, picker: &Picker) -> Element {
    let find = |folder: fn() -> Option<PathBuf>| {
        (move |mut picker: ResMut<Picker>, locale: Res<Locale>| picker.show(folder(), &locale)).into_action()
    };
    let places = [
        ("restart", "recent-files", find(|| None)),
        ("star", "own-levels", show_own_folder.into_action()),
        ("door", "home-folder", find(files::home_folder)),
        ("folder", "working-folder", find(files::working_folder)),
    ];
    let places = places.into_iter().skip(picker.saving.is_some().into());
    column().width(180.0).gap(4.0).with_all(places.map(|(sprite, id, show)| entry(sprite, say!(world, id), show)))
}

fn name_line(world: &World, saving: &SaveRequest) -> Element {
    let format = |&format: &Format| {
        let renamed = Path::new(&saving.name).with_extension(format.extension()).display().to_string();
        let button = button(say!(world, id_of("format", format)), rename.into_handler().with(renamed));
        chosen(button, Format::of_path(Path::new(&saving.name)) == Some(format))
    };
    (row().gap(6.0))
        .with(field(say!(world, "field-name"), &saving.name, rename).grow().first(true).on_press(save))
        .with_all(saving.formats.iter().map(format))
        .with(primary(say!(world, "do-save"), save).style(|node| node.margin.left = px(10)))
}
