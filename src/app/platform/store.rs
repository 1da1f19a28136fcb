//! What is kept between runs. Writing happens on a thread of its own, so a slow disk never stalls a
//! frame.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::{
        Mutex,
        mpsc::{Receiver, Sender, channel},
    },
    time::{Duration, Instant},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    disk::{Disk, StoreError, Stored},
    wake::Waker,
};

/// How long the writer waits for a newer version of what it was handed.
const PATIENCE: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.world()
        .resource::<Store>()
        .send(Request::WakeWith(waker));
    app.add_systems(
        Last,
        (|store: Res<Store>| store.flush()).run_if(on_message::<AppExit>),
    );
}

#[derive(Resource)]
pub struct Store {
    disk: Disk,
    requests: Sender<Request>,
    errors: Mutex<Receiver<StoreError>>,
}

enum Request {
    /// Work that is dropped if later work is for the same file.
    Work(Option<String>, Box<dyn FnOnce(&Disk) + Send>),
    Flush(Sender<()>),
    /// Whom to tell of an error.
    WakeWith(Waker),
}

impl Store {
    pub fn in_data_folder() -> Self {
        let chosen = std::env::var_os("RPG_EXTREME_HOME")
            .filter(|home| !home.is_empty())
            .map(PathBuf::from);
        let usual = || {
            Some(
                directories::ProjectDirs::from("", "", "rpg-extreme")?
                    .data_dir()
                    .to_owned(),
            )
        };
        Self::new(
            &chosen
                .or_else(usual)
                .unwrap_or_else(|| PathBuf::from(".rpg-extreme")),
        )
    }

    pub fn new(home: &Path) -> Self {
        let home = std::path::absolute(home).unwrap_or_else(|_| home.to_owned());
        let (reporter, errors) = channel();
        let (requests, inbox) = channel();
        let disk = Disk::new(home.clone(), reporter.clone());
        std::thread::spawn(move || write(home, &inbox, &reporter));
        Self {
            disk,
            requests,
            errors: Mutex::new(errors),
        }
    }

    pub fn disk(&self) -> &Disk {
        &self.disk
    }

    /// Where the player's own levels are.
    pub fn levels_folder(&self) -> PathBuf {
        self.disk.path("levels")
    }

    /// For work that says all there is to say about the file `name`, and so makes earlier work on
    /// it needless.
    pub fn supersede(&self, name: String, work: impl FnOnce(&Disk, &str) + Send + 'static) {
        self.send(Request::Work(
            Some(name.clone()),
            Box::new(move |disk| work(disk, &name)),
        ));
    }

    /// Waits until everything handed over is written.
    pub fn flush(&self) {
        let (done, wait) = channel();
        self.send(Request::Flush(done));
        let _ = wait.recv();
    }

    pub fn take_errors(&self) -> Vec<StoreError> {
        self.errors
            .lock()
            .map(|errors| errors.try_iter().collect())
            .unwrap_or_default()
    }

    fn send(&self, request: Request) {
        // The writer lives as long as this sender.
        let _ = self.requests.send(request);
    }
}

/// Quitting on macOS clears the world, and sends no `AppExit` first.
impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

/// A resource that is one stored file.
pub trait StoredResource: Stored + Resource<Mutability = bevy::ecs::component::Mutable> {
    const FILE: &str;

    fn load(app: &mut App) {
        app.insert_resource(
            app.world()
                .resource::<Store>()
                .disk
                .load::<Self>(Self::FILE),
        );
    }
}

#[derive(SystemParam, Deref)]
pub struct Persistent<'w, T: StoredResource> {
    #[deref]
    value: ResMut<'w, T>,
    store: Res<'w, Store>,
}

impl<T: StoredResource> Persistent<'_, T> {
    /// Makes one change here and in the file, which keeps whatever another running copy has changed
    /// there.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        self.store.send(Request::Work(
            None,
            Box::new(move |disk| disk.update(T::FILE, change)),
        ));
    }
}

/// The storage thread.
fn write(home: PathBuf, inbox: &Receiver<Request>, reporter: &Sender<StoreError>) {
    let (own_reporter, errors) = channel();
    let disk = Disk::new(home, own_reporter);
    let mut waker: Option<Waker> = None;
    while let Ok(first) = inbox.recv() {
        for request in without_superseded(gather_batch(first, inbox)) {
            // Sending fails only once nobody is listening.
            match request {
                Request::Work(_, work) => work(&disk),
                Request::Flush(done) => {
                    let _ = done.send(());
                }
                Request::WakeWith(given) => waker = Some(given),
            }
            for error in errors.try_iter() {
                let _ = reporter.send(error);
                if let Some(waker) = &waker {
                    waker.wake();
                }
            }
        }
    }
}

/// `first`, and whatever follows it soon enough. A flush does not wait.
fn gather_batch(first: Request, inbox: &Receiver<Request>) -> Vec<Request> {
    let deadline = Instant::now() + PATIENCE;
    let mut batch = vec![first];
    while !matches!(batch.last(), Some(Request::Flush(_))) && Instant::now() < deadline {
        let Ok(request) = inbox.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        else {
            break;
        };
        batch.push(request);
    }
    batch
}

fn without_superseded(batch: Vec<Request>) -> Vec<Request> {
    let mut files_seen = HashSet::new();
    let mut kept = Vec::new();
    for request in batch.into_iter().rev() {
        if let Request::Work(Some(file), _) = &request
            && !files_seen.insert(file.clone())
        {
            continue;
        }
        kept.push(request);
    }
    kept.reverse();
    kept
}
