//! What is kept between runs. Writing happens on a thread of its own, so a slow disk never stalls a frame.

mod disk;
mod progress;
mod recent;

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::{
        Mutex,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    time::{Duration, Instant},
};

use bevy::prelude::*;
pub(super) use disk::{Disk, Stored, Trouble};
pub(super) use progress::{Attempt, LevelKey, Medal, Progress, Record, Solution};
pub(super) use recent::{Place, Recent};

use super::{Phase, pace::Pace, ui};

/// How long the writer waits for a newer version of what it was handed.
const PATIENCE: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let store = app.world().resource::<Store>();
    let (progress, recent) = (Progress::load(store), Recent::load(store));
    app.insert_resource(progress).insert_resource(recent);
    app.add_systems(Update, report_trouble.in_set(Phase::React));
    app.add_systems(Last, (|store: Res<Store>| store.flush()).run_if(on_message::<AppExit>));
}

#[derive(Resource)]
pub(super) struct Store {
    disk: Disk,
    orders: Sender<Order>,
    troubles: Mutex<Receiver<Trouble>>,
    last_order: Mutex<Option<Instant>>,
}

enum Order {
    /// Work that is dropped if later work has the same subject.
    Work(Option<String>, Box<dyn FnOnce(&Disk) + Send>),
    Flush(Sender<()>),
}

impl Store {
    pub fn in_data_folder() -> Self {
        let chosen = std::env::var_os("RPG_EXTREME_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "rpg-extreme")?.data_dir().to_owned());
        Self::new(&chosen.or_else(usual).unwrap_or_else(|| PathBuf::from(".rpg-extreme")))
    }

    pub fn new(home: &Path) -> Self {
        let (disk, troubles) = Disk::new(std::path::absolute(home).unwrap_or_else(|_| home.to_owned()));
        let (orders, inbox) = channel();
        let writer = disk.clone();
        std::thread::spawn(move || write(&writer, &inbox));
        Self { disk, orders, troubles: Mutex::new(troubles), last_order: Mutex::new(None) }
    }

    pub fn disk(&self) -> &Disk {
        &self.disk
    }

    /// Where the player's own levels are.
    pub fn levels_folder(&self) -> PathBuf {
        self.disk.path("levels")
    }

    pub fn load<T: Stored>(&self, name: &str) -> T {
        self.disk.load(name)
    }

    pub fn update<T: Stored>(&self, name: &'static str, change: impl FnOnce(&mut T) + Send + 'static) {
        self.order(Order::Work(None, Box::new(move |disk| disk.update(name, change))));
    }

    /// For work that says all there is to say about the file `name`, and so makes earlier work on it needless.
    pub fn supersede(&self, name: String, work: impl FnOnce(&Disk, &str) + Send + 'static) {
        self.order(Order::Work(Some(name.clone()), Box::new(move |disk| work(disk, &name))));
    }

    /// Waits until everything handed over is written.
    pub fn flush(&self) {
        let (done, wait) = channel();
        self.order(Order::Flush(done));
        let _ = wait.recv();
    }

    fn order(&self, order: Order) {
        self.last_order.lock().into_iter().for_each(|mut last| *last = Some(Instant::now()));
        // The writer lives as long as this sender.
        let _ = self.orders.send(order);
    }
}

fn write(disk: &Disk, inbox: &Receiver<Order>) {
    while let Ok(first) = inbox.recv() {
        let (mut batch, deadline) = (vec![first], Instant::now() + PATIENCE);
        while !matches!(batch.last(), Some(Order::Flush(_))) && Instant::now() < deadline {
            match inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(order) => batch.push(order),
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => break,
            }
        }
        let mut subjects = HashSet::new();
        let is_newest = |order: &Order| !matches!(order, Order::Work(Some(name), _) if !subjects.insert(name.clone()));
        for order in batch.into_iter().rev().filter(is_newest).collect::<Vec<_>>().into_iter().rev() {
            match order {
                Order::Work(_, work) => work(disk),
                Order::Flush(done) => _ = done.send(()),
            }
        }
    }
}

fn report_trouble(world: &mut World, mut told_unwritable: Local<bool>) {
    let store = world.resource::<Store>();
    let troubles: Vec<Trouble> =
        store.troubles.lock().map(|troubles| troubles.try_iter().collect()).unwrap_or_default();
    if store.last_order.lock().is_ok_and(|last| last.is_some_and(|last| last.elapsed() < 3 * PATIENCE)) {
        world.resource_mut::<Pace>().wake_in(4.0 * PATIENCE.as_secs_f64());
    }
    let name = |path: &Path| path.display().to_string();
    for trouble in troubles {
        let sentence = match trouble {
            // A full disk would otherwise say so at every move.
            Trouble::Unwritable { .. } if std::mem::replace(&mut *told_unwritable, true) => continue,
            Trouble::Unwritable { path, reason } => {
                say!(world, "store-unwritable", file = name(&path), reason = reason)
            }
            Trouble::Unreadable { path, reason } => {
                say!(world, "store-unreadable", file = name(&path), reason = reason)
            }
            Trouble::SetAside { to, newer: true } => say!(world, "store-newer", file = name(&to)),
            Trouble::SetAside { to, newer: false } => say!(world, "store-damaged", file = name(&to)),
        };
        ui::warn(world, sentence);
    }
}
