//! `link`: a level as one line to hand over.

use std::{io::Write, path::PathBuf};

use super::{
    failure::Outcome,
    input::{Input, LevelFlag, MovesFlag},
    output::{refusal, warn},
};
use crate::level::{link_to, link_warnings};

#[derive(clap::Args)]
#[command(
    after_help = "Any command takes a link in place of a file.\n\nExamples:\n  rpg-extreme link level.ron\n  rpg-extreme link pack.xsb --level 2 --moves rrUU"
)]
pub(super) struct MakeLink {
    /// The level file, or - for standard input. Each level gets a line
    file: PathBuf,
    #[command(flatten)]
    level: LevelFlag,
    #[command(flatten)]
    moves: MovesFlag,
    /// Make a link that replays the level's own moves
    #[arg(long, conflicts_with = "moves")]
    replay: bool,
}

impl MakeLink {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let given = self.moves.read()?;
        let input = Input::open(&self.file, self.level)?;
        input.each(|_, level| {
            let moves = given.as_deref().or(self.replay.then(|| level.moves()));
            let link =
                link_to(level.draft(), moves).map_err(|cause| refusal(&self.file, &cause))?;
            for warning in link_warnings(level.draft(), &link) {
                warn(&self.file, warning);
            }
            Ok(writeln!(out, "{link}")?)
        })
    }
}
