//! Tells the player what has gone wrong in the storage or the browser.

use std::path::Path;

use bevy::prelude::*;

use super::context::Ui;
use crate::app::{
    platform::{IN_BROWSER, News, Store, StoreError},
    state::Phase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (report_store_errors, report_trouble)
            .after(Phase::React)
            .before(Phase::Animate),
    );
}

fn report_store_errors(store: Res<Store>, mut ui: Ui, mut told_unwritable: Local<bool>) {
    let name = |path: &Path| path.display().to_string();
    for error in store.take_errors() {
        ui.warn(match error {
            // A full disk would otherwise say so at every move.
            StoreError::Unwritable { .. } if std::mem::replace(&mut *told_unwritable, true) => {
                continue;
            }
            StoreError::Unwritable { reason, .. } if IN_BROWSER => {
                say!(ui, "browser-storage", reason = reason)
            }
            StoreError::Unwritable { path, reason } => {
                say!(ui, "store-unwritable", file = name(&path), reason = reason)
            }
            StoreError::Unreadable { path, reason } => {
                say!(ui, "store-unreadable", file = name(&path), reason = reason)
            }
            StoreError::SetAside { to, newer: true } => say!(ui, "store-newer", file = name(&to)),
            StoreError::SetAside { to, newer: false } => {
                say!(ui, "store-damaged", file = name(&to))
            }
        });
    }
}

fn report_trouble(mut news: MessageReader<News>, mut ui: Ui) {
    for news in news.read() {
        if let News::Trouble { id, reason } = news {
            ui.warn(say!(ui, id, reason = &**reason));
        }
    }
}
