//! What is being edited. It exists while a draft is open, playtests included.

use bevy::prelude::*;

use super::{history::History, locating::SaveTarget};
use crate::{
    app::{
        assets::{HasWords, LevelFile, LevelFiles},
        library::LevelRef,
        state::{Origin, fresh_id},
    },
    level::{Draft, Level},
};

#[derive(Resource)]
pub struct Document {
    pub id: u64,
    pub history: History,
    /// The state of the history that was opened or last saved.
    pub saved: Option<u64>,
    pub target: Option<SaveTarget>,
    /// The target's file, which is watched for as long as this is held.
    pub file: Option<Handle<LevelFile>>,
    /// The game that the editor was opened from.
    pub came_from: Option<LevelRef>,
}

impl Document {
    pub fn new(draft: Draft) -> Self {
        let history = History::new(draft);
        Self { id: fresh_id(), saved: Some(history.state()), history, target: None, file: None, came_from: None }
    }

    pub fn draft(&self) -> &Draft {
        self.history.draft()
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.history.state())
    }

    pub fn mark_saved(&mut self) {
        self.history.end_run();
        self.saved = Some(self.history.state());
    }

    pub fn set_target(&mut self, target: Option<SaveTarget>, assets: &mut LevelFiles) {
        self.file = target.as_ref().map(|target| assets.load(&Origin::File(target.path.clone())));
        self.target = target;
    }

    /// The draft as a level, or else its first error in words.
    pub fn level(&self, locale: &impl HasWords) -> Result<Level, String> {
        let validated = self.history.committed().clone().validate();
        validated.map_err(|invalid| {
            invalid.problems.first().map(|first| first.cause.message(locale.words())).unwrap_or_default()
        })
    }
}
