//! `solve --out`: the collection with the routes stored in it.

use std::{collections::BTreeMap, path::Path};

use super::{
    Failure, Outcome,
    input::Input,
    output::{Force, format_of, refusal},
};
use crate::{
    level::{Base, Level, Rules, format::Format},
    rules::Dir,
    solver::Metric,
    turn::Game,
};

pub(super) struct Target<'a> {
    path: &'a Path,
    format: Format,
    force: Force,
    /// The levels whose routes have changed, by their index.
    solved: BTreeMap<usize, Level>,
}

impl<'a> Target<'a> {
    /// Fails before the long work if the file could not be written after it.
    pub fn new(path: &'a Path, force: Force, input: &Input) -> Result<Self, Failure> {
        force.check(path)?;
        let format = format_of(path)?;
        if matches!(format, Format::Text | Format::Slc) {
            return Err(Failure::Usage(format!("{}: only .ron, .xsb and .sok hold moves and a par", path.display())));
        }
        let levels: Vec<Level> = (0..input.file.count()).filter_map(|index| input.file.level(index).cloned()).collect();
        if levels.len() < input.file.count() && input.file.format != Some(format) {
            return Err(Failure::Message(format!(
                "{}: its faulty levels can only be kept in its own format",
                input.name
            )));
        }
        format.can_hold(levels.iter().map(Level::draft)).map_err(|cause| refusal(path, &cause))?;
        Ok(Self { path, format, force, solved: BTreeMap::new() })
    }

    /// Keeps the better of `moves` and the level's own win, with its par.
    pub fn note(&mut self, index: usize, level: &Level, moves: &[Dir], metric: Metric) {
        let win = |moves: &[Dir]| {
            let game = Game::replay(level, moves);
            let rank = match level.rules() {
                Rules::Dungeon => (game.turns(), 0),
                Rules::Sokoban => metric.rank(game.pushes(), game.turns()),
            };
            Some((rank, moves.to_vec(), game.winning_score()?))
        };
        if let Some((_, moves, par)) = [level.moves(), moves].into_iter().filter_map(win).min_by_key(|it| it.0) {
            self.solved.insert(index, level.with_info(|info| (info.moves, info.par) = (moves, Some(par as u32))));
        }
    }

    pub fn write(self, input: &Input) -> Outcome {
        let base = Base::of(input.file.clone().into());
        let mut pack = base.pack.clone();
        self.solved.into_iter().for_each(|(index, level)| pack.slots[index].draft = Ok(level.draft().clone().into()));
        self.force.write_saved(self.path, pack.write(self.format, Some(&base)))
    }
}
