//! Levels, and the files that hold them.
//!
//! Every format is read into a draft, and one validation turns a draft into a [`Level`].
//!
//! ```
//! use rpg_extreme::level::{Collection, Rules};
//!
//! let file = Collection::read(b"; Tiny\n#####\n#@$.#\n#####\n");
//! let level = file.level(0).unwrap();
//! assert_eq!((level.title(), level.rules()), ("Tiny", Rules::Sokoban));
//! ```

pub(crate) mod archive;
mod classic;
mod collection;
mod decode;
mod draft;
mod entry;
pub(crate) mod files;
pub(crate) mod filesystem;
mod fixtures;
mod floor;
mod floors;
pub(crate) mod format;
pub(crate) mod limits;
mod link;
mod looks;
pub mod moves;
mod objective;
mod pack;
mod paths;
mod picture_home;
mod problem;
mod reverse;
mod rule_set;
mod run_length;
#[cfg(test)]
pub(crate) mod samples;
mod save;
mod source;
mod symmetry;
#[cfg(test)]
mod tests;
pub(crate) mod transit;
mod unpack;
mod valid;
mod validate;
mod values;

pub use collection::Collection;
pub(crate) use decode::decode;
pub(crate) use draft::{Content, Draft, Info, Monster, Occupant, Save};
pub(crate) use entry::{About, EntryView};

pub(crate) use fixtures::Fixtures;
pub(crate) use floor::Floor;
pub(crate) use link::{Link, is_address, link_to};
pub(crate) use looks::{Appearance, FloorInfo, Look, Theme, Tint};
pub(crate) use objective::{Objective, Rank, Tally};
pub(crate) use pack::{Base, Merged, Pack, Slot};
pub(crate) use picture_home::PictureHome;
pub use problem::Problem;
pub(crate) use problem::{Cause, ENGLISH_PROBLEMS, Spot, english, printable};
pub(crate) use reverse::Snapshot;
pub use rule_set::Rules;
pub(crate) use save::{Destination, Plan, Writing, import_picture};
pub(crate) use source::Source;
pub(crate) use symmetry::Symmetry;
#[cfg(feature = "window")]
pub(crate) use unpack::InnerFile;
pub use valid::Level;
pub(crate) use validate::level_as_draft;
