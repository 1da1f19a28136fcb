//! The commands that open a window: the title screen, `play`, `replay` and `edit`.

use std::path::{Path, PathBuf};

use super::{
    failure::{Failure, Outcome},
    input::{Input, LevelFlag, MovesFlag, link_in},
};
#[cfg(feature = "window")]
use crate::app::{Navigate, Origin, Purpose};

#[derive(clap::Args)]
pub(super) struct Play {
    /// The level file. Saving it reloads it
    file: PathBuf,
    #[command(flatten)]
    level: LevelFlag,
}

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  rpg-extreme replay pack.xsb --level 2 --moves @solution.txt --speed 20"
)]
pub(super) struct Replay {
    /// The level file. Saving it reloads it
    file: PathBuf,
    #[command(flatten)]
    level: LevelFlag,
    #[command(flatten)]
    moves: MovesFlag,
    /// From 1 to 1000
    #[arg(long, value_name = "TURNS_PER_SECOND", value_parser = speed)]
    speed: Option<f32>,
}

#[derive(clap::Args)]
pub(super) struct Edit {
    /// The level file, which need not exist yet
    file: Option<PathBuf>,
    #[command(flatten)]
    level: LevelFlag,
}

fn speed(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|speed| (1.0..=1000.0).contains(speed))
        .ok_or_else(|| "give a number from 1 to 1000".to_owned())
}

#[cfg(feature = "window")]
mod commands {
    use super::*;

    pub fn title() -> Outcome {
        open(Navigate::Title)
    }

    impl Play {
        pub fn run(self) -> Outcome {
            let index = announce(&self.file, self.level)?;
            let purpose = link_in(&self.file).and_then(Purpose::of_link);
            open(way_to(self.file, index, purpose.unwrap_or(Purpose::Play)))
        }
    }

    impl Replay {
        pub fn run(self) -> Outcome {
            let moves = self.moves.read()?;
            let index = announce(&self.file, self.level)?;
            open(way_to(
                self.file,
                index,
                Purpose::Watch {
                    moves,
                    speed: self.speed,
                },
            ))
        }
    }

    impl Edit {
        pub fn run(self) -> Outcome {
            let existing = self
                .file
                .as_ref()
                .filter(|path| path.exists() || link_in(path).is_some());
            let index = existing.map_or(Ok(None), |path| announce(path, self.level))?;
            open(
                self.file
                    .map_or(Navigate::NewLevel(crate::level::Rules::Dungeon), |path| {
                        way_to(path, index, Purpose::Edit)
                    }),
            )
        }
    }

    fn way_to(argument: PathBuf, index: Option<usize>, purpose: Purpose) -> Navigate {
        match link_in(&argument) {
            Some(link) => Navigate::Open {
                origin: Origin::Text(link.to_owned()),
                index,
                recipe: None,
                purpose,
            },
            None => Navigate::file(argument, index, purpose),
        }
    }

    /// Prints the errors of a file that the window will show too, and returns the index that
    /// `--level` asks for.
    fn announce(path: &Path, flag: LevelFlag) -> Result<Option<usize>, Failure> {
        if path == Path::new("-") {
            return Err(Failure::Usage(
                "the window opens files only; `run` reads standard input".to_owned(),
            ));
        }
        let input = Input::open(path, flag)?;
        let first = input.chosen.start;
        input.show_problems(first);
        if path.is_file() || link_in(path).is_some() && input.file.level(first).is_some() {
            Ok(flag.level.map(|_| first))
        } else {
            Err(Failure::Reported)
        }
    }

    fn open(start: Navigate) -> Outcome {
        match crate::app::run(start).map_err(Failure::Message)? {
            0 => Ok(()),
            status => Err(Failure::Status(status)),
        }
    }
}

#[cfg(not(feature = "window"))]
mod commands {
    use super::*;

    pub fn title() -> Outcome {
        Err(Failure::Message(
            "this build has no window; use `rpg-extreme run`, or build with the feature `window`"
                .to_owned(),
        ))
    }

    impl Play {
        pub fn run(self) -> Outcome {
            title()
        }
    }

    impl Replay {
        pub fn run(self) -> Outcome {
            title()
        }
    }

    impl Edit {
        pub fn run(self) -> Outcome {
            title()
        }
    }
}

pub(super) use commands::title;
