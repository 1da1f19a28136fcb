//! Writes a zip file. Every entry that is not changed is carried over as it is, still packed.

use std::{
    collections::{BTreeMap, HashMap},
    io::{self, Cursor, Write},
    path::{Path, PathBuf},
};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::pictures::{PictureSources, paths_in};
use crate::level::{
    format::{Field, Format},
    pack::Pack,
    problem::{Cause, printable},
    storage::archive::{Archive, Member, broken, folder_of, has_format, normalised},
};

/// What a zip file is going to hold.
#[derive(Default)]
pub(super) struct Bundle<'a> {
    old: Option<Archive<&'a [u8]>>,
    /// By the index of the old entry.
    changes: HashMap<usize, Change>,
    /// By path.
    added: BTreeMap<String, Vec<u8>>,
}

enum Change {
    Replace(Vec<u8>),
    Remove,
}

impl<'a> Bundle<'a> {
    /// A new zip file at `path`, whose levels are named after it.
    pub fn new(path: &Path, format: Format, levels: Vec<u8>) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.trim_start_matches('.').replace('\\', "-");
        let stem = if stem.is_empty() { "levels" } else { &stem };
        let name = normalised(&format!("{stem}.{}", format.extension()));
        let mut bundle = Self::default();
        bundle.add(name, levels);
        bundle
    }

    pub fn of(zip: &'a [u8]) -> Result<Self, Cause> {
        Ok(Self {
            old: Some(Archive::open(zip)?),
            ..Self::default()
        })
    }

    /// Those of the old zip file.
    pub fn level_files(&self) -> &[Member] {
        self.old.as_ref().map_or(&[], |old| &old.level_files)
    }

    pub fn has(&self, path: &str) -> bool {
        self.added.contains_key(path) || self.old.as_ref().is_some_and(|old| old.has(path))
    }

    pub fn add(&mut self, path: String, bytes: Vec<u8>) {
        self.added.insert(path, bytes);
    }

    pub fn replace(&mut self, member: &Member, bytes: Vec<u8>) {
        self.changes.insert(member.index, Change::Replace(bytes));
    }

    pub fn remove(&mut self, member: &Member) {
        self.changes.insert(member.index, Change::Remove);
    }

    /// Puts `levels` in place of all the old level files. They get the first one's name, with the
    /// ending of their format unless they `keep_ending`. Returns that name.
    pub fn set_levels(&mut self, levels: Vec<u8>, format: Format, keep_ending: bool) -> String {
        let members = self.level_files().to_vec();
        for member in &members {
            self.remove(member);
        }
        let (Some(old), Some(first)) = (&mut self.old, members.first()) else {
            return String::new();
        };
        old.set_level_files(vec![first.clone()]);
        if keep_ending || Format::of_path(Path::new(&first.path)) == Some(format) {
            self.replace(first, levels);
            return first.path.clone();
        }
        let name = self.free_name(&with_ending(&first.path, format));
        self.add(name.clone(), levels);
        name
    }

    /// `path`, or else the first that is free of `a-2.xsb`, `a-3.xsb` and so on.
    pub fn free_name(&self, path: &str) -> String {
        let mut name = path.to_owned();
        let mut number = 1;
        while self.has(&name) {
            number += 1;
            name = match path.rsplit_once('.') {
                Some((stem, ending)) if has_format(path) => format!("{stem}-{number}.{ending}"),
                _ => format!("{path}-{number}"),
            };
        }
        name
    }

    /// Says whether it now has these bytes under that name. A picture that it had stays.
    pub fn add_picture(&mut self, path: &str, bytes: &[u8]) -> bool {
        match self.old.as_mut().map(|old| old.picture(path)) {
            Some(Ok(old)) => return old == bytes,
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => return false,
            Some(Err(_)) | None => {}
        }
        let beside = self.level_files().first();
        let folder = beside.map_or("", |member| folder_of(&member.path));
        let place = self.added.entry(normalised(&format!("{folder}/{path}")));
        place.or_insert_with(|| bytes.to_vec()) == bytes
    }

    /// A picture that cannot go along is added to `losses`.
    pub fn add_pictures(
        &mut self,
        pack: &Pack,
        format: Format,
        folders: &[PathBuf],
        losses: &mut Vec<Cause>,
    ) {
        if !format.holds(Field::Look) {
            return;
        }
        let mut sources = PictureSources::new(folders);
        for path in paths_in(pack) {
            let found = sources.read(&path);
            let name = printable(&path);
            if found.is_empty() {
                losses.push(Cause::PictureMissing { path: name });
            } else if !found.iter().all(|bytes| self.add_picture(&path, bytes)) {
                losses.push(Cause::PictureNotCopied { path: name });
            }
        }
    }

    /// The zip file, unless it could not be opened again.
    pub fn zipped(mut self) -> Result<Vec<u8>, Cause> {
        let bytes = self.write().map_err(broken)?;
        Archive::open(&bytes)?;
        Ok(bytes)
    }

    fn write(&mut self) -> ZipResult<Vec<u8>> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        if let Some(Archive { zip, .. }) = &mut self.old {
            writer.set_raw_comment(zip.comment().into())?;
            for index in 0..zip.len() {
                let entry = zip.by_index_raw(index)?;
                match self.changes.get(&index) {
                    None => writer.raw_copy_file(entry)?,
                    Some(Change::Replace(bytes)) => {
                        let options = SimpleFileOptions::default().name(entry.name_raw());
                        writer.start_file_with_options(options)?;
                        writer.write_all(bytes)?;
                    }
                    Some(Change::Remove) => {}
                }
            }
        }
        for (path, bytes) in &self.added {
            writer.start_file(path, SimpleFileOptions::default())?;
            writer.write_all(bytes)?;
        }
        Ok(writer.finish()?.into_inner())
    }
}

pub(super) fn with_ending(path: &str, format: Format) -> String {
    let stem = match path.rsplit_once('.') {
        Some((stem, _)) if has_format(path) => stem,
        _ => path,
    };
    format!("{stem}.{}", format.extension())
}
