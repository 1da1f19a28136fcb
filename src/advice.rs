//! A review's tips in words, for the command and the window.

use crate::{
    art::{colour_name, item_name},
    level::{Level, Occupant},
    rules::{Cell, Item},
    solver::{ChangeKind, Tip},
    words::{HasWords, Words, sentence_id},
};

pub const ENGLISH_REVIEW: &str = include_str!("../assets/locales/en/review.ftl");
/// In all the notes on one tip. A list that is cut short ends in "and 4 more steps".
const MOST_LISTED: usize = 3;

pub struct Narrator<'a> {
    pub words: &'a Words,
    pub level: &'a Level,
    /// Of the monster on a cell, in the language of `words`.
    pub monster_name: &'a dyn Fn(Cell) -> String,
}

impl HasWords for Narrator<'_> {
    fn words(&self) -> &Words {
        self.words
    }
}

impl Narrator<'_> {
    /// "Buy Attack gem +3 on floor 4 before you fight Squall on floor 5"
    pub fn headline(&self, tip: &Tip) -> String {
        let subject = tip.change.subject;
        let other = tip.change.other.unwrap_or(subject);
        let is_aura =
            tip.change.kind == ChangeKind::WalkRound && self.level.monster(subject).is_some();
        let id = if is_aura {
            "tip-aura".to_owned()
        } else {
            sentence_id("tip", tip.change.kind)
        };
        capitalised(&say!(
            self,
            id,
            deed = self.main_deed(tip),
            thing = self.thing(subject),
            other_deed = self.deed(other),
            other = self.thing(other),
            times = tip.times,
        ))
    }

    /// A sentence for each kind of step that the change takes with it.
    pub fn notes(&self, tip: &Tip) -> Vec<String> {
        let mut lists = vec![
            ("tip-along", &tip.along),
            ("tip-meanwhile", &tip.meanwhile),
            ("tip-delayed", &tip.delayed),
            ("tip-given-up", &tip.given_up),
        ];
        let mut notes = Vec::new();
        if let Some(next) = tip.when {
            notes.push(say!(self, "tip-when", deed = self.deed(next)));
        }
        lists.retain(|(_, cells)| !cells.is_empty());
        for (id, cells) in &lists {
            let steps = self.list(cells, (MOST_LISTED / lists.len()).max(1));
            notes.push(say!(self, id, steps = steps));
        }
        notes
    }

    /// "Fight Squall on floor 5"
    #[cfg(feature = "window")]
    pub fn order(&self, cell: Cell) -> String {
        capitalised(&self.deed(cell))
    }

    /// Sales at one shop are one entry.
    fn list(&self, cells: &[Cell], most: usize) -> String {
        let mut distinct = Vec::new();
        for &cell in cells {
            if !distinct.contains(&cell) {
                distinct.push(cell);
            }
        }
        let entry = |&cell: &Cell| {
            let times = cells.iter().filter(|&&other| other == cell).count();
            self.step(cell, times)
        };
        let listed = Vec::from_iter(distinct.iter().take(most).map(entry)).join("; ");
        match distinct.len().saturating_sub(most) {
            0 => listed,
            count => say!(self, "tip-more", steps = listed, count = count),
        }
    }

    /// Sales are always counted, since a tip may keep some at one shop and give up others.
    fn step(&self, cell: Cell, times: usize) -> String {
        let occupant = self.level.draft().occupants.get(&cell);
        if matches!(occupant, Some(Occupant::Shop(_))) {
            say!(self, "tip-sales", thing = self.thing(cell), times = times)
        } else {
            say!(self, "tip-step", deed = self.deed(cell), times = times)
        }
    }

    /// A gain that is owed to several boxes is not put down to one.
    fn main_deed(&self, tip: &Tip) -> String {
        let deed = self.deed(tip.change.subject);
        let subject = self.level.draft().occupants.get(&tip.change.subject);
        if !matches!(subject, Some(Occupant::Box(_))) {
            return deed;
        }
        let is_fetch = tip.change.kind == ChangeKind::Fetch;
        let counts = |cell: &&Cell| {
            let thing = self.level.draft().occupants.get(cell);
            let item = thing.and_then(Occupant::item);
            item.is_some_and(|item| {
                item.facts().is_for_fights || (is_fetch && matches!(item, Item::Potion(_)))
            })
        };
        match tip.along.iter().filter(counts).count() {
            0 => deed,
            count => say!(self, "deed-and-boxes", deed = deed, count = count),
        }
    }

    /// "fight Squall on floor 5"
    fn deed(&self, cell: Cell) -> String {
        let id = match self.level.draft().occupants.get(&cell) {
            Some(Occupant::Monster(_)) => "deed-fight",
            Some(Occupant::Box(_)) => "deed-take",
            Some(Occupant::Door(_)) => "deed-open",
            Some(Occupant::Shop(_)) => "deed-buy",
            // A crate may have been pushed to any cell that began without a thing.
            Some(Occupant::Crate | Occupant::Player | Occupant::Sign(_)) | None => "deed-push",
        };
        say!(self, id, thing = self.thing(cell))
    }

    /// "Squall on floor 5", with its row and column if its floor has another of that name.
    fn thing(&self, cell: Cell) -> String {
        let draft = self.level.draft();
        let mut thing = self.name(cell);
        if self.has_twin(cell) {
            let Cell { row, col } = draft.local(cell);
            thing = say!(
                self,
                "thing-at",
                thing = thing,
                row = row + 1,
                column = col + 1
            );
        }
        if draft.floor_count() > 1 {
            thing = say!(
                self,
                "thing-on",
                thing = thing,
                floor = draft.floor_of(cell) + 1
            );
        }
        thing
    }

    fn name(&self, cell: Cell) -> String {
        match self.level.draft().occupants.get(&cell) {
            Some(Occupant::Monster(_)) => (self.monster_name)(cell),
            Some(&Occupant::Box(item)) => item_name(self, item),
            Some(Occupant::Shop(shop)) => item_name(self, shop.sells),
            Some(&Occupant::Door(colour)) => {
                say!(self, "thing-door", colour = colour_name(Some(colour)))
            }
            Some(Occupant::Crate | Occupant::Player | Occupant::Sign(_)) | None => {
                let is_trap = self.level.terrain()[cell].is_trap();
                say!(self, if is_trap { "thing-trap" } else { "thing-crate" })
            }
        }
    }

    /// A trap or a crate is always taken to have one.
    fn has_twin(&self, cell: Cell) -> bool {
        let draft = self.level.draft();
        let floor = draft.floor(draft.floor_of(cell));
        let Some(thing) = draft.occupants.get(&cell) else {
            return true;
        };
        let mut nearby = draft.occupants.range(floor.corner..=floor.last());
        nearby.any(|(&at, other)| at != cell && floor.contains(at) && is_named_alike(thing, other))
    }
}

fn is_named_alike(one: &Occupant, other: &Occupant) -> bool {
    match one {
        Occupant::Monster(monster) => other.monster().is_some_and(|it| it.name == monster.name),
        Occupant::Shop(shop) => matches!(other, Occupant::Shop(it) if it.sells == shop.sells),
        Occupant::Box(_)
        | Occupant::Door(_)
        | Occupant::Crate
        | Occupant::Player
        | Occupant::Sign(_) => one == other,
    }
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{art::ENGLISH_GAME, level::Collection, solver::Change};

    #[test]
    fn each_note_names_a_step_even_when_a_tip_has_every_kind() {
        let tower = r#"(version: 3, rules: Classic, floors: [["@aK"]], legend: {
            'a': Box(AttackGem(5)), 'K': Boss(name: "King", attack: 0, defense: 0, hp: 1)})"#;
        let file = Collection::read(tower.as_bytes());
        let narrator = Narrator {
            words: &Words::new("en", &[ENGLISH_GAME, ENGLISH_REVIEW]),
            level: file.level(0).unwrap(),
            monster_name: &|_| String::new(),
        };
        let gem = Cell::new(0, 1);
        let tip = Tip {
            change: Change {
                kind: ChangeKind::Later,
                subject: Cell::new(0, 2),
                other: None,
            },
            times: 1,
            when: None,
            along: vec![gem],
            meanwhile: vec![gem],
            delayed: vec![gem],
            given_up: vec![gem],
            gain: 1,
            turn: 1,
            moves: Vec::new(),
        };
        let notes = narrator.notes(&tip);
        assert_eq!(notes.len(), 4);
        for note in notes {
            assert!(note.contains("take Attack gem +5"), "{note}");
        }
    }
}
