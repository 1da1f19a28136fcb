//! Giving a monster a picture from a file. One from elsewhere is copied in beside the pack.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    app::{
        library::Recent,
        platform::files,
        screens::editor::{
            canvas::paint::Paint,
            document::{
                Document,
                saving::{last_folder, save_as},
            },
            state::{
                Editor,
                panels::{MonsterPage, Tab},
            },
        },
        state::{PictureDropped, Screen},
        ui::{Answer, IntoHandler, Ui},
    },
    art::fit_picture,
    level::{Appearance, Cause, Occupant, import_picture},
    words::HasWords,
};

pub fn pick(document: Res<Document>, recent: Res<Recent>, mut ui: Ui) {
    let folder = last_folder(&document, &recent);
    ui.pick_other_file("picture-title", folder, files::is_picture, adopt);
}

pub fn take_drop(dropped: On<PictureDropped>, screen: Res<State<Screen>>, mut ui: Ui) {
    if *screen == Screen::Editor {
        ui.dialogs.close_all();
        ui.run(adopt.into_handler().with(dropped.0.clone()));
    } else {
        ui.refuse(say!(ui, "picture-not-here"));
    }
}

fn adopt(In(source): In<PathBuf>, mut editor: Editor, mut ui: Ui) {
    if !matches!(editor.tools.paint, Paint::Thing(Occupant::Monster(_))) {
        ui.refuse(say!(ui, "picture-needs-monster"));
        return;
    }
    let own_file = editor.document.path.clone();
    let Some(file) = own_file.filter(|path| files::is_file(path)) else {
        ask_to_save_first(&mut ui, source);
        return;
    };
    let source = files::resolve(&source);
    let path = match path_for(&source, &file) {
        Ok(path) => path,
        Err(cause) => {
            warn_of_refusal(&mut ui, &source, cause);
            return;
        }
    };
    if files::pictures_of(&file).join(&path) != source {
        ui.tell(say!(ui, "picture-copied", file = &*path));
    }
    editor.change_monster("picture-file", |monster| {
        monster.look = Some(Appearance::Picture(path.into()));
    });
    editor.panels.tab = Tab::Thing;
    editor.panels.monster_page = MonsterPage::Looks;
}

/// A picture is kept beside the pack's file, so there must be one.
fn ask_to_save_first(ui: &mut Ui, source: PathBuf) {
    let then = adopt.into_handler().with(source);
    let answer = Answer::new(say!(ui, "do-save-as"), save_as.into_handler().with(then));
    let line = say!(ui, "save-first.text");
    ui.ask(say!(ui, "save-first"), vec![line], vec![answer]);
}

fn warn_of_refusal(ui: &mut Ui, source: &Path, cause: Cause) {
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    let reason = match cause {
        Cause::PictureUnusable { .. } => say!(ui, "picture-refused.kind"),
        Cause::PictureTooLarge { limit, .. } => say!(ui, "picture-refused.size", limit = limit),
        other => other.message(ui.words()),
    };
    ui.warn(say!(ui, "picture-refused", file = name, reason = reason));
}

/// The path by which the levels of `file` can name the picture, which is copied if need be.
fn path_for(source: &Path, file: &Path) -> Result<String, Cause> {
    let bytes = files::read(source)?;
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let fitted = fit_picture(bytes.clone(), &stem)?;
    if fitted == bytes
        && let Some(path) = path_in_place(source, file)
    {
        return Ok(path);
    }
    import_picture(file, &stem, &fitted)
}

/// None unless the levels of `file` may name the picture where it lies.
fn path_in_place(source: &Path, file: &Path) -> Option<String> {
    let relative = source.strip_prefix(files::pictures_of(file)).ok()?;
    let path = relative.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
    let is_allowed = Appearance::Picture(path.as_str().into()).is_sound();
    is_allowed.then_some(path)
}
