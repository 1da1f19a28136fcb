//! The file, level and moves that a command is given.

use std::{
    io,
    num::NonZeroUsize,
    ops::Range,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    diagnostics,
    failure::{Failure, Outcome},
};
use crate::{
    level::{Cause, Collection, EntryView, Level, Link, decode, files, is_address, moves},
    rules::Dir,
};

#[derive(clap::Args, Clone, Copy)]
pub(super) struct LevelFlag {
    /// Take only this level of the file, counted from 1
    #[arg(long, value_name = "N")]
    pub level: Option<NonZeroUsize>,
}

#[derive(clap::Args)]
pub(super) struct MovesFlag {
    /// Moves in place of the level's own: L, R, U and D in either case, with counts as in 3R2(UL);
    /// or @FILE
    #[arg(long, value_name = "M")]
    moves: Option<String>,
}

/// The fields that open every line of `--json`.
#[derive(Serialize)]
pub(super) struct Heading {
    pub level: usize,
    pub title: String,
}

impl Heading {
    pub fn of(view: EntryView) -> Self {
        Self {
            level: view.index + 1,
            title: view.title(),
        }
    }
}

/// The argument as text, if it is a link or a web address, and no file.
pub(super) fn link_in(argument: &Path) -> Option<&str> {
    let text = argument.to_str()?;
    let is_link = is_address(text) || !Link::all_in(text).is_empty();
    (is_link && !argument.exists()).then_some(text)
}

/// The name and the bytes of `path`, of a link, or of standard input for `-`.
pub(super) fn read(path: &Path) -> (String, Result<Vec<u8>, Cause>) {
    if path == Path::new("-") {
        ("<stdin>".to_owned(), files::read_from(io::stdin().lock()))
    } else if let Some(link) = link_in(path) {
        ("<link>".to_owned(), Ok(link.into()))
    } else {
        (path.display().to_string(), files::read(path))
    }
}

pub(super) struct Input {
    pub name: String,
    /// Where its levels' pictures are.
    pub folder: PathBuf,
    pub file: Collection,
    pub chosen: Range<usize>,
}

impl Input {
    pub fn open(path: &Path, flag: LevelFlag) -> Result<Self, Failure> {
        let (name, bytes) = read(path);
        let file = Collection::from_bytes(bytes);
        let count = file.count();
        let chosen = match flag.level.map(NonZeroUsize::get) {
            // A file that cannot be read at all has a better thing to say than its count of levels.
            Some(number) if number > count && (count > 1 || file.level(0).is_some()) => {
                return Err(Failure::Message(format!(
                    "{name}: {}",
                    Cause::NoSuchLevel { number, count }
                )));
            }
            Some(number) => number.min(count) - 1..number.min(count),
            None => 0..count,
        };
        Ok(Self {
            name,
            folder: files::pictures_of(path).to_owned(),
            file,
            chosen,
        })
    }

    /// Calls `visit` with each chosen level that is valid and reports the others, which make the
    /// command fail.
    pub fn each(&self, mut visit: impl FnMut(usize, &Level) -> Outcome) -> Outcome {
        let mut outcome = Ok(());
        for index in self.chosen.clone() {
            self.show_problems(index);
            match self.file.level(index) {
                Some(level) => visit(index, level)?,
                None => outcome = Err(Failure::Reported),
            }
        }
        outcome
    }

    pub fn show_problems(&self, index: usize) {
        for problem in self.file.problems(index) {
            diagnostics::show(&self.name, self.file.view(index), problem);
        }
    }

    /// Whether every level of the file was chosen.
    pub fn is_whole(&self) -> bool {
        self.chosen.len() == self.file.count()
    }

    pub fn heading(&self, index: usize) -> Heading {
        Heading::of(self.file.view(index))
    }
}

impl MovesFlag {
    pub fn read(&self) -> Result<Option<Vec<Dir>>, Failure> {
        read_moves(self.moves.as_deref())
    }
}

/// What `--moves` gives.
pub(super) fn read_moves(given: Option<&str>) -> Result<Option<Vec<Dir>>, Failure> {
    let Some(given) = given else { return Ok(None) };
    let (name, text) = match given.strip_prefix('@') {
        Some(path) => match files::read(&PathBuf::from(path)).and_then(|bytes| decode(&bytes)) {
            Ok(text) => (path, text),
            Err(Cause::EmptyFile) => (path, String::new()),
            Err(cause) => return Err(Failure::Message(format!("{path}: {cause}"))),
        },
        None => ("--moves", given.to_owned()),
    };
    moves::parse(&text).map(Some).map_err(|problem| {
        let file = Collection::of_plain_text(text);
        diagnostics::show(name, file.view(0), &problem);
        Failure::Reported
    })
}
