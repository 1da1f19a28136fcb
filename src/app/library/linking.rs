//! Copying or sharing a level as a link.

use bevy::prelude::*;

use crate::{
    app::{
        platform::{has_share_sheet, page_address, share_link},
        settings::Command,
        ui::{Action, Answer, IntoAction, IntoHandler, Offer, Ui},
    },
    level::{Level, link_to, link_warnings},
    rules::Dir,
    words::HasWords,
};

fn label() -> &'static str {
    if has_share_sheet() {
        "do-share-link"
    } else {
        "do-copy-link"
    }
}

/// For an action that calls [`copy_link`].
pub fn link_offer<M>(action: impl IntoAction<M>) -> Offer {
    Offer::new(Command::CopyLink, action).called(label())
}

/// Asks whether `moves` go along, if there are any. `save` is offered for a level that is too large.
pub fn copy_link(ui: &mut Ui, level: &Level, moves: &[Dir], save: Action) {
    let copy = |moves| {
        copy.into_handler()
            .with((level.clone(), moves, save.clone()))
    };
    if moves.is_empty() {
        ui.run(copy(None));
        return;
    }
    let answers = vec![
        Answer::new(say!(ui, "link-level"), copy(None)),
        Answer::new(
            say!(ui, "link-moves", count = moves.len()),
            copy(Some(moves.to_vec())),
        ),
    ];
    ui.ask(say!(ui, label()), vec![say!(ui, "link-which")], answers);
}

fn copy(In((level, moves, save)): In<(Level, Option<Vec<Dir>>, Action)>, mut ui: Ui) {
    match link_to(level.draft(), moves.as_deref()) {
        Ok(mut link) => {
            // A game that was built with no address knows at least the page that it is on.
            if !link.contains('#')
                && let Some(page) = page_address()
            {
                link = format!("{page}#{link}");
            }
            for warning in link_warnings(level.draft(), &link) {
                ui.warn(warning.message(ui.words()));
            }
            if has_share_sheet() {
                share_link(&link, level.title());
            } else {
                ui.copy(link, "copied-link");
            }
        }
        Err(_) => {
            let save = Answer::new(say!(ui, "do-save-as"), save);
            ui.ask(
                say!(ui, label()),
                vec![say!(ui, "link-too-large")],
                vec![save],
            );
        }
    }
}
