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
pub use model::draft::{Content, Draft, Info, Monster, Occupant, Save};
pub use storage::decode::decode;
pub use storage::{archive, files, filesystem};

pub use model::fixtures::Fixtures;
pub use model::floor::Floor;
pub use model::looks::{Appearance, FloorInfo, Look, Theme, Tint};
pub use model::objective::{Objective, Rank, Tally};
pub use model::reverse::Snapshot;
pub use model::rule_set::Rules;
pub use model::rule_set::RulesKind;
pub use model::symmetry::Symmetry;
pub use pack::{Base, Merged, Pack, Slot};
pub use problem::Problem;
pub use problem::{Cause, ENGLISH_PROBLEMS, Spot, english, printable};
pub use save::{Destination, Plan, Writing, import_picture};
pub use source::Source;
pub use storage::link::{Link, is_address, link_to};
pub use storage::picture_home::PictureHome;
pub use storage::unpack::InnerFile;
pub use valid::Level;
pub use validate::level_as_draft;
