//! The file formats. Each is one implementation of `Syntax`, in a folder of its own.

mod contest;
mod detect;
mod kind;
mod markup;
mod prose;
mod reading;
mod ron;
mod slc;
mod syntax;
mod written;
mod xsb;

pub(crate) use contest::Alphabet;
pub use contest::is_contest_name;
pub(super) use detect::read;
pub use kind::Format;
pub(super) use prose::{has_level, has_whole_level, is_prose, may_be_prose};
pub use reading::number;
pub use ron::{draft_to_ron, pack_to_ron};
pub(super) use syntax::{Edit, LevelChange, Patcher, Revision};
pub use written::{Field, Written};
pub use xsb::{ReverseBlock, reverse_blocks};
