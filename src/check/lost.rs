//! In words: why a level is lost, and what would mend it.

use fluent_bundle::FluentArgs;

use crate::{
    level::{Draft, Occupant},
    rules::{Cell, Fight, Passage},
    solver::balance::{Blocker, Change, Diagnosis, Mend},
    words::Words,
};

pub(crate) trait Sentence {
    /// `draft` is the level that is lost.
    fn sentence(&self, draft: &Draft, words: &Words) -> String;
}

impl Sentence for Diagnosis {
    fn sentence(&self, draft: &Draft, words: &Words) -> String {
        let mut args = FluentArgs::from_iter(self.blocker.numbers());
        if let Blocker::Doors { colour, .. } | Blocker::Door(colour) | Blocker::Gate(colour) =
            self.blocker
        {
            args.set("colour", colour.name());
        }
        let mut id = format!("blocker-{}", self.blocker.name());
        if let Some(needed) = attack_to_gain(self, draft) {
            args.set("needed", needed);
            id += "-later";
        }
        let mut sentence = words.say(&id, &args);
        if let Some(at) = self.at {
            let thing = match draft.occupants.get(&at).and_then(Occupant::monster) {
                Some(monster) => format!("{}, ", monster.name),
                None => String::new(),
            };
            sentence = format!("{thing}{}: {sentence}", place(draft, at, words));
        }
        if self.is_proven || self.blocker == Blocker::Unfinished {
            sentence
        } else {
            say!(words, "blocker-unproven", reason = sentence)
        }
    }
}

/// The attack that the blocking fight needs, if the hero starts with less. The HP that is named
/// is then not the most with which they can stand before the monster.
fn attack_to_gain(diagnosis: &Diagnosis, draft: &Draft) -> Option<u32> {
    let is_fight = matches!(
        diagnosis.blocker,
        Blocker::Fight { .. } | Blocker::CloseFight { .. }
    );
    let foe = draft.occupants.get(&diagnosis.at?)?.monster()?.foe;
    let is_unhurt = !Fight::new(&draft.first_hero(), &foe).can_hurt();
    (is_fight && is_unhurt).then(|| foe.attack_needed())
}

impl Sentence for Mend {
    fn sentence(&self, draft: &Draft, words: &Words) -> String {
        let place = |cell| place(draft, cell, words);
        let sentence = match self.change {
            Change::Monster {
                ref kind,
                stat,
                value,
            } => say!(
                words,
                "mend-monster",
                name = &*kind.name,
                stat = stat.name(),
                value = value,
                old = stat.of(kind.foe)
            ),
            Change::Hero { stat, more } => {
                say!(words, "mend-hero", stat = stat.name(), more = more)
            }
            Change::Keys { colour, more } => {
                say!(words, "mend-keys", colour = colour.name(), more = more)
            }
            Change::Clear(cell) => say!(
                words,
                "mend-clear",
                what = kind_at(draft, cell),
                place = place(cell)
            ),
            Change::MoveCrate { from, to } => say!(
                words,
                "mend-move-crate",
                place = place(from),
                other = place(to)
            ),
            Change::RemoveCrate { at, goal } => say!(
                words,
                "mend-remove-crate",
                place = place(at),
                other = place(goal)
            ),
        };
        if self.is_least == Some(false) {
            say!(words, "mend-unproven", mend = sentence)
        } else {
            sentence
        }
    }
}

fn kind_at(draft: &Draft, cell: Cell) -> &'static str {
    let (terrain, occupant) = draft.content(cell);
    if let Some(thing @ (Occupant::Door(_) | Occupant::Crate)) = occupant {
        return thing.facts().name;
    }
    match terrain.passage() {
        Passage::Never | Passage::Conditional | Passage::Paid(_) => terrain.facts().name,
        Passage::Always | Passage::Jump => "other",
    }
}

/// As in "row 1, column 3", with the floor where there are several.
pub(crate) fn place(draft: &Draft, cell: Cell, words: &Words) -> String {
    let Cell { row, col } = draft.local(cell);
    let id = if draft.floor_count() > 1 {
        "place-in-tower"
    } else {
        "place"
    };
    say!(
        words,
        id,
        floor = draft.floor_of(cell) + 1,
        row = row + 1,
        column = col + 1
    )
}
