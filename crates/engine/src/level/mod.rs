//! Levels, and the files that hold them.
//!
//! Every format is read into a draft, and one validation turns a draft into a [`Level`].

#[cfg(any(test, feature = "samples"))]
pub mod census;
mod collection;
mod entry;
pub mod format;
pub mod limits;
mod model;
pub mod moves;
mod pack;
mod problem;
mod run_length;
#[cfg(any(test, feature = "samples"))]
pub mod samples;
mod save;
mod source;
mod storage;
#[cfg(test)]
mod tests;
pub mod transit;
mod valid;
mod validate;
mod values;

pub use collection::Collection;
pub use entry::{About, EntryView};
pub use model::{
    draft::{Content, Draft, Info, Monster, Occupant, Save},
    fixtures::Fixtures,
    floor::Floor,
    looks::{Appearance, FloorInfo, Look, Theme, Tint},
    objective::{Objective, Rank, Tally},
    reverse::Snapshot,
    rule_set::{Rules, RulesKind},
    symmetry::Symmetry,
};
pub use pack::{Base, Merged, Pack, Slot};
pub use problem::{Cause, ENGLISH_PROBLEMS, Problem, Spot, english, printable};
pub use save::{Destination, Plan, Writing, import_picture};
pub use source::Source;
pub use storage::{
    archive,
    decode::decode,
    files, filesystem,
    link::{Link, is_address, link_to, link_warnings},
    picture_home::PictureHome,
    unpack::InnerFile,
};
pub use valid::Level;
pub use validate::level_as_draft;
