//! Versioned files in the data folder. Each change is read, merged and written whole under a lock.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::Sender,
    },
};

use super::{
    stored::{Misfit, StoreError, Stored, parse_stored, stored_text},
    system::{Hold, storage},
    waker::Waker,
};

/// A file's name, and the lock that tells other running copies that it has an owner.
#[derive(Clone)]
pub struct Claim {
    pub name: String,
    hold: Arc<Hold>,
}

#[derive(Clone)]
pub struct Disk {
    home: PathBuf,
    errors: Sender<StoreError>,
    /// Whom to tell of an error, once there is a window.
    waker: Arc<OnceLock<Waker>>,
    has_failed: Arc<AtomicBool>,
}

impl Disk {
    pub fn new(home: PathBuf, errors: Sender<StoreError>) -> Self {
        Self {
            home,
            errors,
            waker: Arc::default(),
            has_failed: Arc::default(),
        }
    }

    pub(super) fn wake_with(&self, waker: &Waker) {
        self.waker.get_or_init(|| waker.clone());
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.join(name)
    }

    /// The stems of the `.ron` files in `folder`.
    pub fn stems(&self, folder: &str) -> Vec<String> {
        let stem =
            |path: PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(".ron")?.to_owned());
        let paths = storage::list(&self.path(folder));
        paths.into_iter().filter_map(stem).collect()
    }

    /// What the file holds, or the default where it is missing or cannot be used.
    pub fn load<T: Stored>(&self, name: &str) -> T {
        let path = self.path(name);
        if !storage::exists(&path) {
            return T::default();
        }
        // Only a file that has to be set aside needs the lock.
        if let Ok(bytes) = storage::read(&path)
            && let Ok(data) = parse_stored(&bytes)
        {
            return data;
        }
        storage::locked(&self.home, || self.read(&path)).unwrap_or_else(|error| {
            self.report(StoreError::Unreadable {
                path,
                reason: error.to_string(),
            });
            T::default()
        })
    }

    /// Says whether the file was written.
    pub fn update<T: Stored>(&self, name: &str, change: impl FnOnce(&mut T)) -> bool {
        let path = self.path(name);
        let written = storage::locked(&self.home, || {
            let mut data = self.read(&path)?;
            change(&mut data);
            storage::write(&path, &stored_text(data)?)
        });
        let Err(error) = written else {
            return true;
        };
        self.has_failed.store(true, Relaxed);
        self.report(StoreError::Unwritable {
            path,
            reason: error.to_string(),
        });
        false
    }

    /// A file as it is stored, whatever it holds.
    pub fn bytes(&self, name: &str) -> io::Result<Vec<u8>> {
        storage::read(&self.path(name))
    }

    /// Says whether the file was written, which it is not if there is one.
    pub fn add(&self, name: &str, text: &str) -> io::Result<bool> {
        let path = self.path(name);
        if storage::exists(&path) {
            return Ok(false);
        }
        storage::write(&path, text)?;
        Ok(true)
    }

    /// Whether any change has not been written, so that a file may be behind what this copy holds.
    pub(super) fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }

    /// Takes the file `name` for this copy, unless another running copy has it.
    pub fn claim(&self, name: String) -> Option<Claim> {
        let hold = Arc::new(Hold::take(&self.path(&name))?);
        Some(Claim { name, hold })
    }

    /// Claims a file in `folder` whose name sorts after all earlier ones.
    pub fn claim_new(&self, folder: &str) -> Option<Claim> {
        let micros = web_time::SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_micros();
        self.claim(format!("{folder}/{micros}-{}.ron", storage::copy_id()))
    }

    pub fn remove(&self, claim: Claim) {
        storage::remove(&self.path(&claim.name), claim.hold);
    }

    fn read<T: Stored>(&self, path: &Path) -> io::Result<T> {
        let bytes = match storage::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
            bytes => bytes?,
        };
        parse_stored(&bytes).or_else(|misfit| {
            self.set_aside(path, misfit)?;
            Ok(T::default())
        })
    }

    fn set_aside(&self, path: &Path, misfit: Misfit) -> io::Result<()> {
        let newer = misfit == Misfit::Newer;
        let why = if newer { "newer" } else { "damaged" };
        let mut names = (1..).map(|number| path.with_added_extension(format!("{why}-{number}")));
        let to = names
            .find(|name| !storage::exists(name))
            .ok_or(io::ErrorKind::AlreadyExists)?;
        storage::rename(path, &to)?;
        self.report(StoreError::SetAside { to, newer });
        Ok(())
    }

    fn report(&self, error: StoreError) {
        // Sending fails only once nobody is listening.
        let _ = self.errors.send(error);
        if let Some(waker) = self.waker.get() {
            waker.wake();
        }
    }
}
