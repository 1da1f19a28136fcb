//! All progress, drafts and saved levels as one file, to keep or to take to another device.

mod export;
mod file;
mod import;
mod own_files;

pub use export::export_progress;
pub use file::is_export;
pub use import::{DraftsImported, import_file, import_progress};
pub use own_files::IMPORTED_DRAFT;
