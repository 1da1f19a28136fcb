//! Files of levels, as they are read and written.

mod archives;
mod files;
mod links;
mod packs;
mod writing;
