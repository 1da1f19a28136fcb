//! Ideas that lack a key, and ways to get one. Each is weighed alone, and then the best are tried in
//! pairs.

use std::cmp::Reverse;

use rpg_extreme_engine::rules::Colour;

use crate::coach::review::{
    edit::{Edit, Insertion, Stop},
    layout::{PlaceId, Thing},
    run::Run,
    screen::Screen,
    tip::{Change, ChangeKind},
};

/// The cheapest so many are tried with each idea.
const SOURCES_TRIED: usize = 24;

/// An edit that would gain if the hero had one more key.
struct Want {
    edit: Edit,
    door: Insertion,
    colour: Colour,
    gain: i64,
}

struct Source {
    colour: Colour,
    /// Of getting the key, so mostly below 0.
    gain: i64,
    means: Means,
}

enum Means {
    /// An edit that does without the door of this leg.
    Saving { door: usize, edit: Edit },
    /// The way to a key that was left, and that key.
    Fetching(Vec<PlaceId>),
}

#[derive(Default)]
pub struct Ledger {
    wants: Vec<Want>,
    sources: Vec<Source>,
}

impl Ledger {
    /// `edit` wins without `leg`. If that is a door, it saves a key.
    pub fn note_omission(&mut self, run: &Run, leg: usize, edit: Edit, gain: i64) {
        if let Thing::Door(colour) = run.thing(leg) {
            self.sources.push(Source {
                colour,
                gain,
                means: Means::Saving { door: leg, edit },
            });
        }
    }

    pub fn note_key_left(&mut self, colour: Colour, way: Vec<PlaceId>, gain: i64) {
        self.sources.push(Source {
            colour,
            gain,
            means: Means::Fetching(way),
        });
    }

    /// Lends each edit the key for its first new door, and notes the one that then gains the most.
    pub fn note_if_key_is_wanted(
        &mut self,
        screen: &mut Screen,
        edits: impl IntoIterator<Item = Edit>,
    ) {
        let mut best: Option<Want> = None;
        for mut edit in edits {
            let Some((door, colour)) = first_new_door(screen.run, &edit) else {
                break;
            };
            edit.lent_key = Some(colour);
            let gain = screen.trial.gain_of(&edit).unwrap_or(0);
            edit.lent_key = None;
            if gain > best.as_ref().map_or(0, |best| best.gain) {
                best = Some(Want {
                    edit,
                    door,
                    colour,
                    gain,
                });
            }
            if !screen.has_time() {
                break;
            }
        }
        self.wants.extend(best);
    }

    pub fn match_up(mut self, screen: &mut Screen) {
        self.wants.sort_by_key(|want| Reverse(want.gain));
        self.sources.sort_by_key(|source| Reverse(source.gain));
        screen.for_each(&self.wants, |screen, want| {
            let fitting = self.sources.iter().filter(|it| it.colour == want.colour);
            for source in fitting.take(SOURCES_TRIED) {
                if want.gain + source.gain <= 0 || !screen.has_time() {
                    return;
                }
                _ = screen.offer(&combined(screen.run, want, &source.means));
            }
        });
    }
}

fn first_new_door(run: &Run, edit: &Edit) -> Option<(Insertion, Colour)> {
    let mut new = edit.inserted.iter().filter(|it| it.stop.leg.is_none());
    new.find_map(|&insertion| match run.layout.thing(insertion.stop.place) {
        Thing::Door(colour) => Some((insertion, colour)),
        _ => None,
    })
}

fn combined(run: &Run, want: &Want, means: &Means) -> Edit {
    let mut both = match means {
        Means::Saving { door, edit } => {
            let subject = run.layout.cell(want.door.stop.place);
            Edit {
                change: Change::new(ChangeKind::OtherDoor, subject, run.cell(*door)),
                ..edit.clone()
            }
        }
        Means::Fetching(way) => {
            let stops = way.iter().copied().map(Stop::new);
            Edit::new(want.edit.change).with(stops, want.door.before)
        }
    };
    both.removed.extend(&want.edit.removed);
    for insertion in &want.edit.inserted {
        both = both.with([insertion.stop], insertion.before);
    }
    both
}
