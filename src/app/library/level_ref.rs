//! One level of one file, and where that file came from.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::locator::Locator;
use crate::{
    app::{
        assets::{LevelFile, LevelFiles},
        state::{Navigate, Origin, Purpose},
        ui::{Action, IntoAction},
    },
    level::{About, Collection, Level},
    solver::generate::Recipe,
    words::HasWords,
};

#[derive(Clone)]
pub struct LevelRef {
    pub origin: Arc<Origin>,
    pub handle: Handle<LevelFile>,
    /// What the asset held when this was made.
    pub file: Arc<Collection>,
    pub index: usize,
    /// What an Endless level was made from.
    pub recipe: Option<Recipe>,
}

impl LevelRef {
    pub fn new(origin: Origin, handle: Handle<LevelFile>, file: Arc<Collection>) -> Self {
        Self {
            origin: Arc::new(origin),
            handle,
            file,
            index: 0,
            recipe: None,
        }
    }

    /// The first level of pasted text.
    pub fn pasted(text: String, files: &mut LevelFiles) -> Option<Self> {
        let origin = Origin::Text(text);
        let handle = files.load(&origin);
        files
            .get(&handle)
            .map(|file| Self::new(origin, handle, file))
    }

    /// This level in a later version of its file.
    pub fn found_in(&self, file: Arc<Collection>) -> Self {
        let index = Locator::of(&self.file, self.index)
            .find_in(&file)
            .unwrap_or(self.index);
        Self {
            file,
            ..self.clone()
        }
        .at(index)
    }

    /// The action that goes to this level.
    pub fn opener(&self, purpose: Purpose) -> Action {
        let Self {
            origin,
            index,
            recipe,
            ..
        } = self.clone();
        let open = move |mut commands: Commands| {
            commands.trigger(Navigate::Open {
                origin: (*origin).clone(),
                index: Some(index),
                recipe,
                purpose: purpose.clone(),
            });
        };
        open.into_action()
    }

    pub fn at(&self, index: usize) -> Self {
        Self {
            index: index.min(self.file.count() - 1),
            ..self.clone()
        }
    }

    /// Every level of the file.
    pub fn siblings(&self) -> impl Iterator<Item = Self> {
        (0..self.file.count()).map(|index| self.at(index))
    }

    pub fn is(&self, other: &Self) -> bool {
        self.index == other.index && self.origin == other.origin
    }

    pub fn level(&self) -> Option<&Level> {
        self.file.level(self.index)
    }

    /// What the level's own file says of itself.
    pub fn about(&self) -> &About {
        self.file.view(self.index).about
    }

    pub fn path(&self) -> Option<&Path> {
        if let Origin::File(path) = &*self.origin {
            Some(path)
        } else {
            None
        }
    }

    pub fn is_built_in(&self) -> bool {
        matches!(*self.origin, Origin::BuiltIn(_))
    }

    pub fn file_name(&self, world: &impl HasWords) -> String {
        let path = match &*self.origin {
            Origin::BuiltIn(path) => Path::new(path),
            Origin::File(path) => path,
            Origin::Text(_) => return say!(world, "pasted-text"),
        };
        path.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    /// The title of a generated level in the player's language, from the one that the generator
    /// gave it.
    fn generated_title(&self, world: &impl HasWords) -> Option<String> {
        if !matches!(*self.origin, Origin::Text(_)) {
            return None;
        }
        let title = self.level()?.title().to_lowercase();
        let [difficulty, kind, seed] = title.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let word = |id: String| world.words().find(&id, &Default::default());
        let seed = seed.parse::<u64>().ok()?;
        Some(format!(
            "{} {} {seed}",
            word(format!("difficulty-{difficulty}"))?,
            word(format!("rules-{kind}"))?
        ))
    }

    /// Whether the game made it, so that its monsters' names are ours to translate.
    pub fn is_ours(&self, world: &impl HasWords) -> bool {
        self.is_built_in() || self.generated_title(world).is_some()
    }

    /// What its collection is called, if it has others beside it.
    pub fn collection(&self, world: &impl HasWords) -> Option<String> {
        let title = &self.file.about.title;
        (self.file.count() > 1).then(|| {
            if title.is_empty() {
                self.file_name(world)
            } else {
                title.clone()
            }
        })
    }

    pub fn title(&self, world: &impl HasWords) -> String {
        let is_alone = self.file.count() == 1;
        let translated = if is_alone {
            self.translated(world, "")
        } else {
            None
        };
        let title = translated
            .or_else(|| self.generated_title(world))
            .unwrap_or_else(|| self.file.title(self.index));
        if is_alone && title == "1" {
            self.file_name(world)
        } else if title.bytes().all(|byte| byte.is_ascii_digit()) {
            say!(world, "level-number", number = title)
        } else {
            title
        }
    }

    pub fn hint(&self, world: &World) -> Option<String> {
        self.translated(world, ".hint")
            .or_else(|| Some(self.level()?.info().hint.clone()))
    }

    fn translated(&self, world: &impl HasWords, attribute: &str) -> Option<String> {
        let Origin::BuiltIn(path) = &*self.origin else {
            return None;
        };
        let name = path.rsplit_once('.')?.0.replace('/', "-");
        world
            .words()
            .find(&format!("level-{name}{attribute}"), &Default::default())
    }
}
