//! Where the bytes of a level come from: a disk, a zip file or a link.

pub mod archive;
pub mod decode;
pub mod files;
pub mod filesystem;
pub mod link;
pub mod paths;
pub mod picture_home;
pub mod unpack;
