//! The file formats. Each is one implementation of [`Syntax`], in a folder of its own.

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

pub(crate) use contest::{Alphabet, is_contest_name};
pub(super) use detect::read;
pub(crate) use kind::Format;
pub(super) use prose::{has_level, has_whole_level, is_prose, may_be_prose};
pub(crate) use reading::number;
pub(crate) use ron::{draft_to_ron, pack_to_ron};
pub(super) use syntax::{Edit, LevelChange, Patcher, Revision};
pub(crate) use written::{Field, Written};
pub(crate) use xsb::{ReverseBlock, reverse_blocks};
