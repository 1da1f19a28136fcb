//! One level of one file, and where that file came from.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::{Campaign, Whereabouts};
use crate::{
    app::{
        speech::words,
        storage::{Place, Recent},
    },
    level::{Collection, Level},
    solver::generate::Recipe,
};

#[derive(Clone)]
pub(in crate::app) struct Bookmark {
    pub place: Arc<Place>,
    pub file: Arc<Collection>,
    pub index: usize,
    /// What an Endless level was made from.
    pub recipe: Option<Recipe>,
}

impl Bookmark {
    pub fn new(place: Place, file: Arc<Collection>) -> Self {
        Self { place: Arc::new(place), file, index: 0, recipe: None }
    }

    /// The first level at `place`, read afresh.
    pub fn read(world: &World, place: Place) -> Option<Self> {
        let file = match &place {
            Place::BuiltIn(_) => {
                return world.resource::<Campaign>().levels().find(|known| *known.place == place).cloned();
            }
            Place::File(path) => Collection::open(path),
            Place::Text(text) => Collection::read(text.as_bytes()),
        };
        Some(Self::new(place, Arc::new(file)))
    }

    /// The level that was played last.
    pub fn last(world: &World) -> Option<Self> {
        let (place, index) = world.resource::<Recent>().last.clone()?;
        Some(Self::read(world, place)?.at(index))
    }

    /// This level as its file now has it.
    pub fn read_again(&self, world: &World) -> Option<Self> {
        let first = Self::read(world, (*self.place).clone())?;
        let index = Whereabouts::of(&self.file, self.index).find_in(&first.file).unwrap_or(self.index);
        Some(Self { recipe: self.recipe, ..if self.is_built_in() { self.clone() } else { first.at(index) } })
    }

    pub fn at(&self, index: usize) -> Self {
        Self { index: index.min(self.file.count() - 1), ..self.clone() }
    }

    /// Every level of the file.
    pub fn siblings(&self) -> impl Iterator<Item = Self> {
        (0..self.file.count()).map(|index| self.at(index))
    }

    pub fn is(&self, other: &Self) -> bool {
        self.index == other.index && self.place == other.place
    }

    pub fn level(&self) -> Option<&Level> {
        self.file.level(self.index)
    }

    pub fn path(&self) -> Option<&Path> {
        if let Place::File(path) = &*self.place { Some(path) } else { None }
    }

    pub fn is_built_in(&self) -> bool {
        matches!(*self.place, Place::BuiltIn(_))
    }

    pub fn file_name(&self, world: &World) -> String {
        let path = match &*self.place {
            Place::BuiltIn(path) => Path::new(path),
            Place::File(path) => path,
            Place::Text(_) => return say!(world, "pasted-text"),
        };
        path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn title(&self, world: &World) -> String {
        let title = self
            .translated(world, "")
            .filter(|_| self.file.count() == 1)
            .unwrap_or_else(|| self.file.title(self.index));
        match (title.bytes().all(|byte| byte.is_ascii_digit()), self.file.count()) {
            (true, 1) if title == "1" => self.file_name(world),
            (true, _) => say!(world, "level-number", number = title),
            (false, _) => title,
        }
    }

    pub fn hint(&self, world: &World) -> Option<String> {
        self.translated(world, ".hint").or_else(|| Some(self.level()?.info().hint.clone()))
    }

    fn translated(&self, world: &World, attribute: &str) -> Option<String> {
        let Place::BuiltIn(path) = &*self.place else { return None };
        let name = path.rsplit_once('.')?.0.replace('/', "-");
        words(world).find(&format!("level-{name}{attribute}"), &Default::default())
    }

    /// The next valid level of the campaign or the file.
    pub fn next(&self, world: &World) -> Option<Self> {
        if self.is_built_in() {
            return world.resource::<Campaign>().levels().skip_while(|known| !known.is(self)).nth(1).cloned();
        }
        (self.index + 1..self.file.count()).find(|&index| self.file.level(index).is_some()).map(|index| self.at(index))
    }
}
