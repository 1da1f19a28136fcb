//! Versioned files in the data folder. Each change is read, merged and written whole under a lock.

use std::{
    fs,
    fs::{File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::{Arc, mpsc::Sender},
};

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

use crate::level::{atomic, files as on_disk};

pub trait Stored: Serialize + DeserializeOwned + Default {
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    #[serde(default)]
    data: T,
}

#[derive(Debug)]
pub enum StoreError {
    Unreadable { path: PathBuf, reason: String },
    Unwritable { path: PathBuf, reason: String },
    SetAside { to: PathBuf, newer: bool },
}

/// A file's name, and the lock that tells other running copies that it has an owner.
#[derive(Clone)]
pub struct Claim {
    pub name: String,
    _lock: Option<Arc<File>>,
}

#[derive(Clone)]
pub struct Disk {
    home: PathBuf,
    errors: Sender<StoreError>,
}

impl Disk {
    pub fn new(home: PathBuf, errors: Sender<StoreError>) -> Self {
        Self { home, errors }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.join(name)
    }

    /// The stems of the `.ron` files in `folder`.
    pub fn stems(&self, folder: &str) -> Vec<String> {
        let stem =
            |path: PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(".ron")?.to_owned());
        on_disk::list(&self.path(folder))
            .unwrap_or_default()
            .into_iter()
            .filter_map(stem)
            .collect()
    }

    /// What the file holds, or the default where it is missing or cannot be used.
    pub fn load<T: Stored>(&self, name: &str) -> T {
        let path = self.path(name);
        // Only a file that has to be set aside needs the lock.
        let clean = fs::read(&path)
            .ok()
            .and_then(|bytes| parse_stored(&bytes).ok());
        let settle = || {
            if path.exists() {
                self.lock().and_then(|_lock| self.read(&path))
            } else {
                Ok(T::default())
            }
        };
        clean.map_or_else(settle, Ok).unwrap_or_else(|error| {
            self.report(StoreError::Unreadable {
                path,
                reason: error.to_string(),
            });
            T::default()
        })
    }

    pub fn update<T: Stored>(&self, name: &str, change: impl FnOnce(&mut T)) {
        let path = self.path(name);
        let written = self.lock().and_then(|_lock| {
            let mut data = self.read(&path)?;
            change(&mut data);
            fs::create_dir_all(on_disk::folder_of(&path))?;
            atomic::replace(&path, stored_text(data)?.as_bytes())
        });
        if let Err(error) = written {
            self.report(StoreError::Unwritable {
                path,
                reason: error.to_string(),
            });
        }
    }

    /// Keeps other running copies out until it is dropped. The system lets go of it if the process
    /// dies.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.home)?;
        let file = open_for_locking(&self.path(".lock"))?;
        match file.lock() {
            // Some network file systems have no locks, and one copy running alone needs none.
            Err(error) if !means_no_locks(&error) => Err(error),
            _ => Ok(file),
        }
    }

    /// Takes the file `name` for this copy, unless another running copy has it.
    pub fn claim(&self, name: String) -> Option<Claim> {
        let path = self.path(&name).with_extension("lock");
        // Where no lock can be made, writing the file fails too, and says so.
        let lock = fs::create_dir_all(on_disk::folder_of(&path))
            .and_then(|()| open_for_locking(&path))
            .ok();
        let is_taken = lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Claim {
            name,
            _lock: lock.map(Arc::new),
        })
    }

    /// Claims a file in `folder` whose name sorts after all earlier ones.
    pub fn claim_new(&self, folder: &str) -> Option<Claim> {
        let micros = std::time::SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_micros();
        self.claim(format!("{folder}/{micros}-{}.ron", std::process::id()))
    }

    pub fn remove(&self, claim: Claim) {
        let path = self.path(&claim.name);
        let _ = fs::remove_file(&path);
        // Windows may keep the name of a file that is still open.
        drop(claim);
        let _ = fs::remove_file(path.with_extension("lock"));
    }

    fn read<T: Stored>(&self, path: &Path) -> io::Result<T> {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
            bytes => bytes?,
        };
        parse_stored(&bytes).or_else(|newer| {
            let why = if newer { "newer" } else { "damaged" };
            let mut names =
                (1..).map(|number| path.with_added_extension(format!("{why}-{number}")));
            let to = names
                .find(|name| !name.exists())
                .ok_or(io::ErrorKind::AlreadyExists)?;
            fs::rename(path, &to)?;
            self.report(StoreError::SetAside { to, newer });
            Ok(T::default())
        })
    }

    fn report(&self, error: StoreError) {
        let _ = self.errors.send(error);
    }
}

fn means_no_locks(error: &io::Error) -> bool {
    // NFS without its lock service.
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOLCK) {
        return true;
    }
    error.kind() == io::ErrorKind::Unsupported
}

/// Windows cannot lock a file that is open only to append.
fn open_for_locking(path: &Path) -> io::Result<File> {
    File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
}

pub fn stored_text<T: Stored>(data: T) -> io::Result<String> {
    let envelope = Envelope {
        version: T::VERSION,
        data,
    };
    let text = ron::ser::to_string_pretty(&envelope, Default::default());
    Ok(text.map_err(io::Error::other)? + "\n")
}

/// The error says whether the file is from a newer version.
pub fn parse_stored<T: Stored>(bytes: &[u8]) -> Result<T, bool> {
    match ron::de::from_bytes::<Envelope<T>>(bytes) {
        Ok(file) if file.version == T::VERSION => Ok(file.data),
        _ => Err(ron::de::from_bytes::<Envelope<IgnoredAny>>(bytes)
            .is_ok_and(|file| file.version > T::VERSION)),
    }
}
