//! Versioned files in the data folder. Each change is read, merged and written whole under a lock.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
};

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

use crate::level::files;

pub(in crate::app) trait Stored: Serialize + DeserializeOwned + Default {
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    #[serde(default)]
    data: T,
}

#[derive(Debug)]
pub(in crate::app) enum Trouble {
    Unreadable { path: PathBuf, reason: String },
    Unwritable { path: PathBuf, reason: String },
    SetAside { to: PathBuf, newer: bool },
}

#[derive(Clone)]
pub(in crate::app) struct Disk {
    home: PathBuf,
    troubles: Sender<Trouble>,
}

impl Disk {
    pub fn new(home: PathBuf) -> (Self, Receiver<Trouble>) {
        let (troubles, reports) = channel();
        (Self { home, troubles }, reports)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.join(name)
    }

    /// The stems of the `.ron` files in `folder`.
    pub fn stems(&self, folder: &str) -> Vec<String> {
        let stem = |path: PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(".ron")?.to_owned());
        files::list(&self.path(folder)).unwrap_or_default().into_iter().filter_map(stem).collect()
    }

    /// What the file holds, or the default where it is missing or cannot be used.
    pub fn load<T: Stored>(&self, name: &str) -> T {
        let path = self.path(name);
        // Only a file that has to be set aside needs the lock.
        let clean = fs::read(&path).ok().and_then(|bytes| parse(&bytes).ok());
        let settle = || if path.exists() { self.lock().and_then(|_lock| self.read(&path)) } else { Ok(T::default()) };
        clean.map_or_else(settle, Ok).unwrap_or_else(|error| {
            self.report(Trouble::Unreadable { path, reason: error.to_string() });
            T::default()
        })
    }

    pub fn update<T: Stored>(&self, name: &str, change: impl FnOnce(&mut T)) {
        let path = self.path(name);
        let written = self.lock().and_then(|_lock| {
            let mut data = self.read(&path)?;
            change(&mut data);
            let text = ron::ser::to_string_pretty(&Envelope { version: T::VERSION, data }, Default::default());
            fs::create_dir_all(files::folder_of(&path))?;
            files::write(&path, (text.map_err(io::Error::other)? + "\n").as_bytes(), true)
        });
        if let Err(error) = written {
            self.report(Trouble::Unwritable { path, reason: error.to_string() });
        }
    }

    /// Keeps other running copies out until it is dropped. The system lets go of it if the process dies.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.home)?;
        let file = File::options().create(true).append(true).open(self.path(".lock"))?;
        file.lock()?;
        Ok(file)
    }

    fn read<T: Stored>(&self, path: &Path) -> io::Result<T> {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
            bytes => bytes?,
        };
        parse(&bytes).or_else(|newer| {
            let why = if newer { "newer" } else { "damaged" };
            let mut names = (1..).map(|number| path.with_added_extension(format!("{why}-{number}")));
            let to = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
            fs::rename(path, &to)?;
            self.report(Trouble::SetAside { to, newer });
            Ok(T::default())
        })
    }

    fn report(&self, trouble: Trouble) {
        let _ = self.troubles.send(trouble);
    }
}

/// The error says whether the file is from a newer version.
fn parse<T: Stored>(bytes: &[u8]) -> Result<T, bool> {
    match ron::de::from_bytes::<Envelope<T>>(bytes) {
        Ok(file) if file.version == T::VERSION => Ok(file.data),
        _ => Err(ron::de::from_bytes::<Envelope<IgnoredAny>>(bytes).is_ok_and(|file| file.version > T::VERSION)),
    }
}
