//! The levels there are, and what the player has done with them.

mod campaign;
mod fault;
mod importing;
mod level_ref;
mod linking;
mod locator;
mod recent;
mod records;
mod run;
mod solutions;
mod thumbnails;
mod transfer;
mod writing;

use bevy::prelude::*;
pub use campaign::{Campaign, Chapter};
pub use fault::Fault;
use importing::Awaited;
pub use importing::pick_levels;
pub use level_ref::LevelRef;
pub use linking::{copy_link, link_offer};
pub use locator::Locator;
pub use recent::{LastPlayed, Recent, open_file};
pub use records::attempt::{AttemptWriter, CurrentAttempt};
pub use records::former_pars::par_raises;
pub use records::goals::{Gain, Mark, MarkKind};
pub use records::level_key::LevelKey;
pub use records::medals::medal_tally;
pub use records::outlines::{MOST_DEAD_ENDS, SHORT, covers};
pub use records::progress::Progress;
pub use records::record::{Bests, Medal, Record, ReverseAttempt, Solution, wins_in};
pub use records::refresh::refresh_progress;
pub use records::stored_games::{REVERSE_SNAPSHOT, whole_walks};
pub use records::stored_line::StoredLine;
pub use run::{EndlessRun, daily_recipe};
pub use solutions::{export_solutions, import_solutions};
pub use thumbnails::{Thumbnail, Thumbnails};
pub use transfer::{
    DraftsImported, IMPORTED_DRAFT, export_progress, import_file, import_progress, is_export,
};
pub use writing::{LevelWrite, names_pictures, write_levels};

use crate::app::{assets::BuiltInLevels, platform::StoredResource, state::Phase};

pub fn plugin(app: &mut App) {
    Recent::load(app);
    EndlessRun::load(app);
    app.add_systems(
        Update,
        importing::deliver_file
            .in_set(Phase::Advance)
            .run_if(resource_exists::<Awaited>),
    );
    app.add_systems(
        Update,
        records::refresh::refresh_on_focus.before(Phase::Navigate),
    );
    app.insert_resource(Progress::load(app.world().resource()))
        .init_resource::<LastPlayed>();
    app.add_systems(
        Update,
        campaign::gather
            .run_if(resource_added::<BuiltInLevels>)
            .before(Phase::Navigate),
    );
}
