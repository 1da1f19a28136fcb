//! Choosing a file to open, or a place to save one.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    action::{Action, IntoAction, IntoHandler},
    context::Ui,
    dialogs::{Answer, closing, frame},
    page::{
        element::{Element, column, row, text},
        interface::{Shape, shape},
    },
    paging::Paging,
    palette,
    widgets::{button, chosen, entry, field, inset, primary, spacer, tool},
};
use crate::{
    app::{
        platform::{IN_BROWSER, News, Store, files, files::DOWNLOADS, pick_files},
        state::Phase,
    },
    level::{Destination, archive::is_archive, format::Format},
    words::{HasWords, sentence_id},
};

const LINES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_picked.in_set(Phase::Advance));
}

/// A browser's own picker has answered.
fn take_picked(mut news: MessageReader<News>, picker: Option<Res<Picker>>, mut ui: Ui) {
    for news in news.read() {
        if let News::Picked(path) = news
            && let Some(open) = picker.as_ref().and_then(|picker| picker.opening.as_ref())
        {
            ui.run(open.with(path.clone()));
        }
    }
}

#[derive(Resource, Default)]
struct Picker {
    /// None lists the recent files.
    folder: Option<PathBuf>,
    recent: Vec<PathBuf>,
    entries: Vec<FolderEntry>,
    page: usize,
    typed_path: String,
    error: String,
    saving: Option<SaveRequest>,
    /// What to do with a file that is chosen for opening.
    opening: Option<Action<PathBuf>>,
    /// None where a file of levels is chosen.
    other: Option<OtherKind>,
}

#[derive(Clone, Copy)]
struct OtherKind {
    /// The id of the dialog's title.
    title: &'static str,
    is_listed: fn(&Path) -> bool,
}

struct FolderEntry {
    path: PathBuf,
    is_folder: bool,
}

#[derive(Clone)]
pub struct ChosenFile {
    /// As it was when the player chose it.
    pub destination: Destination,
    pub format: Format,
}

#[derive(Clone)]
pub struct SaveRequest {
    pub name: String,
    pub formats: Vec<Format>,
    /// Otherwise it is some other RON file.
    pub has_levels: bool,
    /// Whether a browser keeps the file among the player's own levels, besides downloading it.
    pub is_kept: bool,
    /// Where to start, if not in the player's own levels.
    pub folder: Option<PathBuf>,
    /// The file that the caller has open, and will ask about itself.
    pub own: Option<PathBuf>,
    /// Runs once the player has agreed to replace whatever is there.
    pub then: Action<ChosenFile>,
}

impl SaveRequest {
    fn can_zip(&self) -> bool {
        self.has_levels && self.formats.contains(&Format::Ron)
    }
}

/// A file name for something called `title`.
pub fn file_name_for(title: &str, format: Format) -> String {
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .collect();
    let stem = if words.is_empty() {
        "level".to_owned()
    } else {
        words.join("-").to_lowercase()
    };
    format!("{stem}.{}", format.extension())
}

impl Ui<'_, '_> {
    pub fn pick_file<M>(&mut self, recent: &[PathBuf], then: impl IntoHandler<PathBuf, M>) {
        let recent: Vec<PathBuf> = recent
            .iter()
            .filter(|path| files::is_file(path))
            .cloned()
            .collect();
        let folder = if recent.is_empty() {
            files::working_folder()
        } else {
            None
        };
        self.commands.insert_resource(Picker {
            recent,
            opening: Some(then.into_handler()),
            ..default()
        });
        self.open_picker(folder);
    }

    fn open_picker(&mut self, folder: Option<PathBuf>) {
        if !pick_files() {
            self.run(show.into_handler().with(folder));
            self.open_dialog(view);
        }
    }

    /// For a file that holds no levels.
    pub fn pick_other_file<M>(
        &mut self,
        title: &'static str,
        folder: Option<PathBuf>,
        is_listed: fn(&Path) -> bool,
        then: impl IntoHandler<PathBuf, M>,
    ) {
        self.commands.insert_resource(Picker {
            opening: Some(then.into_handler()),
            other: Some(OtherKind { title, is_listed }),
            ..default()
        });
        self.open_picker(folder.or_else(files::working_folder));
    }

    /// Asks whether to make a folder that is missing, and then goes on.
    pub fn offer_folder(&mut self, folder: PathBuf, then: Action, others: Vec<Answer>) {
        let name = files::shown(&folder);
        let lines = vec![say!(self, "no-folder.text", folder = &*name)];
        let create = move |mut ui: Ui| match files::create_folder(&folder) {
            Ok(()) => ui.run(then.clone()),
            Err(error) => ui.warn(say!(
                ui,
                "save-failed",
                file = &*name,
                reason = error.to_string()
            )),
        };
        let answers = [Answer::new(say!(self, "create-folder"), create)]
            .into_iter()
            .chain(others);
        self.ask(say!(self, "no-folder"), lines, answers.collect());
    }

    pub fn pick_save_path(&mut self, request: SaveRequest) {
        let mut folder = request.folder.clone();
        if IN_BROWSER {
            // The player sees no folders there, and finds saved levels in the level list.
            folder = (!request.is_kept).then(|| PathBuf::from(DOWNLOADS));
            // Memory does not refuse.
            let _ = files::create_folder(Path::new(DOWNLOADS));
        }
        self.commands.insert_resource(Picker {
            saving: Some(request),
            ..default()
        });
        self.run(if folder.is_some() {
            show.into_handler().with(folder)
        } else {
            show_own_folder.into_action()
        });
        self.open_dialog(if IN_BROWSER { download_view } else { view });
    }
}

fn show_own_folder(store: Res<Store>, mut ui: Ui) {
    // If this fails, listing it says so.
    let _ = files::create_folder(&store.levels_folder());
    ui.run(show.into_handler().with(Some(store.levels_folder())));
}

/// Lists a folder, or without one the recent files.
fn show(In(folder): In<Option<PathBuf>>, mut picker: ResMut<Picker>, mut ui: Ui) {
    let listed = match &folder {
        Some(folder) => match picker.other {
            Some(kind) => files::list(folder, kind.is_listed),
            None => files::list(folder, files::has_level_extension),
        },
        None => Ok(picker.recent.clone()),
    };
    picker.entries.clear();
    picker.error.clear();
    match listed {
        Ok(paths) => {
            let entries = paths.into_iter().map(|path| FolderEntry {
                is_folder: files::is_folder(&path),
                path,
            });
            picker.entries.extend(entries);
        }
        Err(error) => picker.error = say!(ui, "cannot-list", reason = error.to_string()),
    }
    picker.entries.sort_by_key(|entry| !entry.is_folder);
    picker.typed_path = folder
        .as_ref()
        .map(|folder| folder.display().to_string())
        .unwrap_or_default();
    picker.folder = folder;
    picker.page = 0;
    // The second click of a double-click on a folder is not meant for what is in it.
    ui.dialogs.renew_top();
}

impl Picker {
    /// A relative path starts at the folder on show, and `~` is the home folder.
    fn path_typed(&self) -> PathBuf {
        let typed = Path::new(self.typed_path.trim());
        if let Ok(rest) = typed.strip_prefix("~")
            && let Some(home) = files::home_folder()
        {
            return home.join(rest);
        }
        self.folder.clone().unwrap_or_default().join(typed)
    }
}

fn rename(In(name): In<String>, mut picker: ResMut<Picker>) {
    if let Some(saving) = &mut picker.saving {
        saving.name = name;
    }
    picker.error.clear();
}

/// Enter in the path's field. With nothing typed, it takes the first entry.
fn submit_path(picker: Res<Picker>, mut ui: Ui) {
    let mut path = picker.path_typed();
    let is_untouched = path == picker.folder.clone().unwrap_or_default();
    if is_untouched
        && picker.opening.is_some()
        && let Some(first) = picker.entries.get(picker.page * LINES)
    {
        path.clone_from(&first.path);
    }
    ui.run(choose.into_handler().with(path));
}

fn choose(In(path): In<PathBuf>, mut picker: ResMut<Picker>, mut ui: Ui) {
    if files::is_folder(&path) {
        ui.run(show.into_handler().with(Some(files::resolve(&path))));
    } else if !files::is_file(&path) {
        picker.error = say!(ui, "no-such-file", path = path.display().to_string());
    } else if let Some(open) = &picker.opening {
        ui.run(closing(open.with(path)));
    } else {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        ui.run(
            show.into_handler()
                .with(Some(files::folder_of(&path).to_owned())),
        );
        ui.run(rename.into_handler().with(name));
    }
}

fn save(mut picker: ResMut<Picker>, mut ui: Ui) {
    let Some(saving) = picker.saving.clone() else {
        return;
    };
    let name = saving.name.trim();
    if IN_BROWSER && (name.contains(['/', '\\']) || name.starts_with('.')) {
        picker.error = say!(ui, "bad-download-name");
        return;
    }
    let mut path = picker.path_typed().join(name);
    if path.extension().is_none() {
        path.set_extension(saving.formats[0].extension());
    }
    let is_usable = !name.is_empty() && (saving.can_zip() || !is_archive(&path));
    let format =
        Format::of_path(&path).filter(|format| is_usable && saving.formats.contains(format));
    let Some(format) = format else {
        let mut endings: Vec<String> = saving
            .formats
            .iter()
            .map(|format| format!(".{}", format.extension()))
            .collect();
        endings.extend(saving.can_zip().then(|| ".zip".to_owned()));
        picker.error = say!(ui, "bad-file-name", endings = endings.join(" "));
        return;
    };
    if IN_BROWSER {
        path = place_in_browser(path, &saving);
    }
    if !files::is_folder(files::folder_of(&path)) {
        ui.offer_folder(
            files::folder_of(&path).to_owned(),
            save.into_action(),
            Vec::new(),
        );
        return;
    }
    let path = files::resolve(&path);
    let destination = match Destination::open(&path) {
        Ok(destination) => destination,
        Err(cause) => {
            picker.error = cause.message(ui.words());
            return;
        }
    };
    let old = destination.levels();
    let finish = closing(saving.then.with(ChosenFile {
        destination,
        format,
    }));
    match old {
        Some(old) if saving.own.as_ref() != Some(&path) => {
            let id = match old.levels().next() {
                Some(_) if IN_BROWSER => "replace-file.kept",
                Some(_) => "replace-file.text",
                None => "replace-file.other",
            };
            let file = files::shown(&path);
            let mut titles = old.levels().map(|(_, level)| level.title());
            // The level list shows the file's name where there is no title.
            let title = titles.next().filter(|it| !it.is_empty()).unwrap_or(&file);
            let count = old.count();
            let lines = vec![say!(ui, id, title = title, file = &*file, count = count)];
            let answers = vec![
                Answer::new(say!(ui, "another-name"), Action::nothing()),
                Answer::losing(say!(ui, "replace"), finish),
            ];
            ui.ask(say!(ui, "replace-file"), lines, answers);
        }
        _ => ui.run(finish),
    }
}

/// A browser's player chooses only a name. It means the open file, or else the saved level of that
/// name. A new file gets a folder of its own, so that its pictures meet no others.
fn place_in_browser(path: PathBuf, saving: &SaveRequest) -> PathBuf {
    let folder = files::folder_of(&path);
    let saved = files::all_below(folder, files::has_level_extension);
    let mut known = saving.own.iter().chain(&saved);
    if let Some(same) = known.find(|known| known.file_name() == path.file_name()) {
        return same.clone();
    }
    let own_folder = files::free_folder(folder, &path);
    // Memory does not refuse.
    let _ = files::create_folder(&own_folder);
    own_folder.join(path.file_name().unwrap_or_default())
}

fn view(world: &World) -> Element {
    let picker = world.resource::<Picker>();
    let paging = Paging {
        page: picker.page,
        per_page: LINES,
        count: picker.entries.len(),
    };
    let (title, nothing) = match picker {
        Picker {
            saving: Some(_), ..
        } => ("save-title", "no-levels-here"),
        Picker {
            other: Some(kind), ..
        } => (kind.title, "no-such-files-here"),
        _ => ("open-title", "no-levels-here"),
    };
    let empty = (paging.count == 0).then(|| text(say!(world, nothing)).colour(palette::FAINT));
    let lines = picker.entries[paging.shown()]
        .iter()
        .map(|listed| entry_line(picker, listed));
    let list = inset().grow().pad(6.0, 6.0).maybe(empty).with_all(lines);
    let pager = paging.controls(world, true, |In(page), mut picker: ResMut<Picker>| {
        picker.page = page;
    });
    let error = text(&picker.error).small().colour(palette::RED).grow();
    frame(world, say!(world, title), 780.0)
        .with(address_line(world, picker))
        .with(
            row()
                .height(276.0)
                .gap(10.0)
                .stretch()
                .with(places(world, picker))
                .with(list),
        )
        .with(row().height(30.0).gap(8.0).with(error).maybe(pager))
        .maybe(
            picker
                .saving
                .as_ref()
                .map(|saving| name_line(world, saving)),
        )
}

/// In a browser there is only a name to choose.
fn download_view(world: &World) -> Element {
    let picker = world.resource::<Picker>();
    let name = picker
        .saving
        .as_ref()
        .map(|saving| name_line(world, saving));
    frame(world, say!(world, "save-title"), 780.0)
        .with(text(say!(world, "save-downloads")).colour(palette::SOFT))
        .maybe(name)
        .with(text(&picker.error).small().colour(palette::RED))
}

fn address_line(world: &World, picker: &Picker) -> Element {
    let above = picker
        .folder
        .as_deref()
        .map(|folder| folder.parent().unwrap_or(folder).to_owned());
    let up = tool(
        "arrow_up",
        say!(world, "folder-above"),
        show.into_handler().with(above),
    );
    let path = field(
        say!(world, "field-folder"),
        &picker.typed_path,
        |In(typed), mut picker: ResMut<Picker>| {
            picker.typed_path = typed;
            picker.error.clear();
        },
    );
    row().gap(6.0).with(up).with(
        path.grow()
            .first(picker.saving.is_none())
            .on_press(submit_path),
    )
}

fn entry_line(picker: &Picker, listed: &FolderEntry) -> Element {
    let mut name = listed
        .path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    if picker.folder.is_none() {
        name = format!("{name}   ·   {}", files::folder_of(&listed.path).display());
    }
    let sprite = if listed.is_folder { "folder" } else { "file" };
    entry(
        sprite,
        name,
        choose.into_handler().with(listed.path.clone()),
    )
}

fn places(world: &World, picker: &Picker) -> Element {
    let find = |folder: fn() -> Option<PathBuf>| {
        (move |mut ui: Ui| ui.run(show.into_handler().with(folder()))).into_action()
    };
    let places = [
        ("restart", "recent-files", find(|| None)),
        ("star", "own-levels", show_own_folder.into_action()),
        ("door", "home-folder", find(files::home_folder)),
        ("folder", "working-folder", find(files::working_folder)),
    ];
    let has_no_recent = picker.saving.is_some() || picker.other.is_some();
    let places = places.into_iter().skip(has_no_recent.into());
    column()
        .width(180.0)
        .gap(4.0)
        .with_all(places.map(|(sprite, id, show)| entry(sprite, say!(world, id), show)))
}

fn name_line(world: &World, saving: &SaveRequest) -> Element {
    let name = Path::new(&saving.name);
    let kind = |id: String, extension, is_chosen| {
        let renamed = name.with_extension(extension).display().to_string();
        chosen(
            button(say!(world, id), rename.into_handler().with(renamed)),
            is_chosen,
        )
    };
    let format = |&format: &Format| {
        let is_chosen = Format::of_path(name) == Some(format) && !is_archive(name);
        kind(sentence_id("format", format), format.extension(), is_chosen)
    };
    let mut kinds: Vec<Element> = saving.formats.iter().map(format).collect();
    if saving.can_zip() {
        kinds.push(kind("format-zip".to_owned(), "zip", is_archive(name)));
    }
    if kinds.len() == 1 {
        kinds.clear();
    }
    let field = field(say!(world, "field-name"), &saving.name, rename)
        .first(true)
        .on_press(save);
    let save = primary(say!(world, "do-save"), save);
    if shape(world) == Shape::Upright {
        let buttons = row().gap(6.0).wrap().with_all(kinds).with(spacer());
        return column().gap(8.0).with(field).with(buttons.with(save));
    }
    row()
        .gap(6.0)
        .with(field.grow().style(|node| node.min_width = px(200)))
        .with_all(kinds)
        .with(save.style(|node| node.margin.left = px(10)))
}
