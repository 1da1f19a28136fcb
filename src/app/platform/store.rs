//! What is kept between runs.

use std::{
    path::{Path, PathBuf},
    sync::{
        Mutex,
        mpsc::{Receiver, channel},
    },
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    disk::Disk,
    stored::{LEVELS, StoreError, Stored},
    system::{Writer, storage},
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    world.resource::<Store>().disk.wake_with(world.resource());
    app.add_systems(
        Last,
        (|store: Res<Store>| store.flush()).run_if(on_message::<AppExit>),
    );
}

#[derive(Resource)]
pub struct Store {
    disk: Disk,
    writer: Writer,
    errors: Mutex<Receiver<StoreError>>,
}

impl Store {
    pub fn in_data_folder() -> Self {
        Self::new(&storage::data_folder())
    }

    pub fn new(home: &Path) -> Self {
        let (reporter, errors) = channel();
        Self {
            disk: Disk::new(home.to_owned(), reporter),
            writer: Writer::start(),
            errors: Mutex::new(errors),
        }
    }

    pub fn disk(&self) -> &Disk {
        &self.disk
    }

    /// Where the player's own levels are.
    pub fn levels_folder(&self) -> PathBuf {
        self.disk.path(LEVELS)
    }

    /// For work that says all there is to say about the file `name`, and so makes earlier work on
    /// it needless.
    pub fn supersede(&self, name: String, work: impl FnOnce(&Disk, &str) + Send + 'static) {
        let disk = self.disk.clone();
        self.writer
            .submit(Some(name.clone()), move || work(&disk, &name));
    }

    /// Waits until everything handed over is written.
    pub fn flush(&self) {
        self.writer.flush();
    }

    pub fn take_errors(&self) -> Vec<StoreError> {
        self.errors
            .lock()
            .map(|errors| errors.try_iter().collect())
            .unwrap_or_default()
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
        let disk = self.store.disk.clone();
        self.store.writer.submit(None, move || {
            disk.update(T::FILE, change);
        });
    }

    /// Takes in what another running copy has changed.
    pub fn refresh(&mut self) {
        self.store.flush();
        if !self.store.disk.has_failed() {
            *self.value = self.store.disk.load(T::FILE);
        }
    }
}
