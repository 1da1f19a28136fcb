//! `solve --out`: the collection with the routes stored in it.

use std::{collections::HashMap, path::Path, sync::Arc};

use super::{
    failure::{Failure, Outcome},
    input::Input,
    output::{Force, Output, format_of, refusal, warn},
};
use crate::{
    level::{
        Base, Collection, Destination, Level, Rank, files,
        format::{Field, Format},
    },
    rules::Dir,
    solver::Metric,
    turn::{self, Game},
};

pub(super) struct RouteFile {
    output: Output,
    format: Format,
    metric: Metric,
    /// The best win that is known for each board. By the board, since the file may be rearranged
    /// during the search.
    routes: HashMap<u64, Win>,
}

struct Win {
    rank: Rank,
    moves: Vec<Dir>,
    par: u32,
}

impl RouteFile {
    /// Fails before the long work if the file could not be written after it.
    pub fn open(path: &Path, force: Force, metric: Metric, input: &Input) -> Result<Self, Failure> {
        let named_format = format_of(path)?;
        let output = Output::open(path, force)?;
        let own_zip = output.zipped_source(std::slice::from_ref(&input.folder));
        let own_format = own_zip.as_ref().and_then(|file| file.format);
        let format = own_format.unwrap_or(named_format);
        if !format.holds(Field::Par) {
            return Err(Failure::Usage(format!(
                "{}: only .ron, .xsb and .sok hold moves and a par",
                path.display()
            )));
        }
        let is_changed_in_place =
            own_zip.is_some() || input.file.format == Some(format) && input.file.parts.is_empty();
        let drafts: Vec<_> = input
            .file
            .levels()
            .map(|(_, level)| level.draft())
            .collect();
        if drafts.len() < input.file.count() && !is_changed_in_place {
            // What is wrong with them is the first thing to know.
            for index in input.chosen.clone() {
                input.show_problems(index);
            }
            if input.file.format.is_none() {
                return Err(Failure::Reported);
            }
            return Err(Failure::Message(format!(
                "{}: its faulty levels can only be kept in its own format",
                input.name
            )));
        }
        format
            .can_hold(&drafts)
            .map_err(|cause| refusal(path, &cause))?;
        Ok(Self {
            output,
            format,
            metric,
            routes: HashMap::new(),
        })
    }

    pub fn add(&mut self, level: &Level, moves: &[Dir]) {
        let Some(win) = self.win(level, moves) else {
            return;
        };
        let board = level.board_hash();
        let known = self.routes.get(&board);
        if known.is_none_or(|known| win.rank < known.rank) {
            self.routes.insert(board, win);
        }
    }

    pub fn write(mut self, input: &Input) -> Outcome {
        let mut file = input.file.clone();
        let mut picture_folders = vec![input.folder.clone()];
        if let Output::File(destination) = &self.output {
            let old = destination.levels();
            if let Some(edited) = self.edited_meanwhile()? {
                file = edited;
                picture_folders = vec![files::pictures_of(self.output.path()).to_owned()];
            } else if let Some(old) = old
                && old.source.text != file.source.text
            {
                // The routes of the file that is about to be replaced count too, so that one run
                // can build on another.
                for (_, level) in old.levels().filter(|(_, level)| !level.moves().is_empty()) {
                    self.add(level, level.moves());
                }
            }
        }
        let base = Base::of(Arc::new(file));
        let mut pack = base.pack.clone();
        for (index, level) in base.file.levels() {
            if let Some(solved) = self.with_best_route(level) {
                pack.slots[index].draft = Ok(Arc::new(solved.draft().clone()));
            }
        }
        self.output
            .write_levels(&pack, self.format, Some(&base), &picture_folders)
    }

    /// The output as it is now, if someone has changed it during the search. The routes then go
    /// into that.
    fn edited_meanwhile(&mut self) -> Result<Option<Collection>, Failure> {
        let Output::File(destination) = &mut self.output else {
            return Ok(None);
        };
        // A file that has appeared meanwhile is not ours to change, and the writing refuses it.
        if !destination.exists() || !destination.has_changed() {
            return Ok(None);
        }
        let path = destination.path().to_owned();
        let reopened = Destination::open(&path).map_err(|cause| refusal(&path, &cause))?;
        let Some(edited) = reopened.levels() else {
            *destination = reopened;
            return Ok(None);
        };
        if edited.format != Some(self.format) || edited.levels().next().is_none() {
            return Ok(None);
        }
        *destination = reopened;
        warn(
            &path,
            "the file was changed during the search; the routes go to those of its levels that they still win",
        );
        Ok(Some(edited))
    }

    /// The level with the better of its own win and the one that was added. None if none was.
    fn with_best_route(&self, level: &Level) -> Option<Level> {
        let added = self.routes.get(&level.board_hash())?;
        let own = self.win(level, level.moves());
        let own_moves_win = own.is_some();
        let wins = own.into_iter().chain(self.win(level, &added.moves));
        let best = wins.min_by_key(|win| win.rank)?;
        Some(level.with_info(|info| {
            if !own_moves_win {
                info.set_moves_aside();
            }
            info.store_route(best.moves, best.par);
        }))
    }

    fn win(&self, level: &Level, moves: &[Dir]) -> Option<Win> {
        let game = Game::replay(level, moves);
        if game.outcome() != turn::Outcome::Won {
            return None;
        }
        let rank = self.metric.objective(level.rules()).rank(game.tally());
        Some(Win {
            rank,
            moves: moves.to_vec(),
            par: game.score() as u32,
        })
    }
}
