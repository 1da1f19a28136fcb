//! `solve --out`: the collection with the routes stored in it.

use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
};

use super::{
    Failure, Outcome,
    input::Input,
    output::{Force, format_of, refusal},
};
use crate::{
    level::{Base, Collection, Level, Rules, format::Format},
    rules::Dir,
    solver::Metric,
    turn::Game,
};

pub(super) struct Target<'a> {
    path: &'a Path,
    format: Format,
    force: Force,
    metric: Metric,
    /// The levels whose routes have changed, by their index.
    solved: BTreeMap<usize, Level>,
}

impl<'a> Target<'a> {
    /// Fails before the long work if the file could not be written after it.
    pub fn new(path: &'a Path, force: Force, metric: Metric, input: &Input) -> Result<Self, Failure> {
        force.check(path)?;
        let format = format_of(path)?;
        if matches!(format, Format::Text | Format::Slc) {
            return Err(Failure::Usage(format!("{}: only .ron, .xsb and .sok hold moves and a par", path.display())));
        }
        if input.file.levels().count() < input.file.count() && input.file.format != Some(format) {
            // What is wrong with them is the first thing to know.
            let _ = input.each(|_, _| Ok(()));
            input.file.format.ok_or(Failure::Reported)?;
            return Err(Failure::Message(format!(
                "{}: its faulty levels can only be kept in its own format",
                input.name
            )));
        }
        format.can_hold(input.file.levels().map(|(_, level)| level.draft())).map_err(|cause| refusal(path, &cause))?;
        Ok(Self { path, format, force, metric, solved: BTreeMap::new() })
    }

    /// Keeps the best of `moves`, the level's own win and any noted before, with its par.
    pub fn note(&mut self, index: usize, level: &Level, moves: &[Dir]) {
        let win = |moves: &[Dir]| {
            let game = Game::replay(level, moves);
            let rank = match level.rules() {
                Rules::Dungeon => (game.turns(), 0),
                Rules::Sokoban => self.metric.rank(game.pushes(), game.turns()),
            };
            Some((rank, moves.to_vec(), game.winning_score()?))
        };
        let best = self.solved.get(&index).unwrap_or(level).moves();
        if let Some((_, moves, par)) = [best, moves].into_iter().filter_map(win).min_by_key(|it| it.0) {
            self.solved.insert(index, level.with_info(|info| (info.moves, info.par) = (moves, Some(par as u32))));
        }
    }

    /// The routes of the file that is about to be replaced count too, so that one run can build on another.
    fn note_stored(&mut self, input: &Input) {
        let (stored, layout) = (Collection::open(self.path), |level: &Level| level.layout().collect::<Vec<_>>());
        let mut routes = HashMap::<_, Vec<&[Dir]>>::new();
        for (_, level) in stored.levels().filter(|(_, level)| !level.moves().is_empty()) {
            routes.entry(layout(level)).or_default().push(level.moves());
        }
        for (index, level) in input.file.levels() {
            let others = routes.get(&layout(level)).filter(|routes| !routes.contains(&level.moves()));
            others.into_iter().flatten().for_each(|moves| self.note(index, level, moves));
        }
    }

    pub fn write(mut self, input: &Input) -> Outcome {
        if self.path.is_file() {
            self.note_stored(input);
        }
        let base = Base::of(input.file.clone().into());
        let mut pack = base.pack.clone();
        self.solved.into_iter().for_each(|(index, level)| pack.slots[index].draft = Ok(level.draft().clone().into()));
        self.force.write_saved(self.path, pack.write(self.format, Some(&base)))
    }
}
