use bevy::{ecs::system::SystemState, prelude::*};
use proptest::{prelude::*, sample::select};

use super::{
    canvas::{palette::basic_paints, region::Region, resizing::Resize},
    document::{
        Document,
        history::{History, UndoGroup},
        starter::starter,
    },
    state::{
        Editor,
        panels::Panels,
        tools::{Gesture, Tool, Tools},
    },
};
use crate::{
    level::{
        Draft, Occupant, Pack, Rules, Slot, Symmetry,
        census::{Case, Census},
    },
    rules::{Cell, Dir},
};

/// Each random number is below this, and is then wrapped to what it picks from.
const MOST: usize = 40;

#[derive(Clone, Debug)]
enum Edit {
    Resize(Dir, Resize),
    Retitle(usize),
    Undo,
    Paste(Drag),
    /// With another tool, or with the one in hand.
    Draw(Option<Tool>, Drag),
    AddLevel,
    SelectLevel(usize),
    RemoveLevel,
    Rotate,
}

#[derive(Clone, Copy, Debug)]
struct Drag {
    paint: usize,
    from: [usize; 2],
    to: [usize; 2],
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let drag = (0..MOST, [0..MOST, 0..MOST], [0..MOST, 0..MOST])
        .prop_map(|(paint, from, to)| Drag { paint, from, to });
    let side = select(Dir::ALL.to_vec());
    let change = select(vec![Resize::Widen, Resize::Shrink]);
    let tool = select(Tool::ALL.to_vec());
    prop_oneof![
        1 => (side, change).prop_map(|(side, change)| Edit::Resize(side, change)),
        1 => (0..MOST).prop_map(Edit::Retitle),
        1 => Just(Edit::Undo),
        1 => drag.clone().prop_map(Edit::Paste),
        7 => (tool, drag.clone()).prop_map(|(tool, drag)| Edit::Draw(Some(tool), drag)),
        2 => drag.prop_map(|drag| Edit::Draw(None, drag)),
        1 => Just(Edit::AddLevel),
        1 => (0..3_usize).prop_map(Edit::SelectLevel),
        1 => Just(Edit::RemoveLevel),
        1 => Just(Edit::Rotate),
    ]
}

fn editing<T>(draft: Draft, work: impl FnOnce(&mut Editor) -> T) -> T {
    let history = History::new(Pack::of([draft]), 0).unwrap();
    let mut world = World::new();
    world.insert_resource(Document::new(history));
    world.init_resource::<Tools>();
    world.init_resource::<Panels>();
    let mut state = SystemState::<Editor>::new(&mut world);
    work(&mut state.get_mut(&mut world).unwrap())
}

fn stroke(editor: &mut Editor, from: Cell, to: Cell) {
    editor.press(from);
    editor.drag(to);
    editor.release();
}

fn cell_on(draft: &Draft, [row, col]: [usize; 2]) -> Cell {
    Cell::new(row % draft.terrain.rows(), col % draft.terrain.cols())
}

fn draw(editor: &mut Editor, drag: Drag) {
    let paints = basic_paints(editor.draft().rules);
    editor.tools.paint = paints[drag.paint % paints.len()].clone();
    let from = cell_on(editor.draft(), drag.from);
    let to = cell_on(editor.draft(), drag.to);
    stroke(editor, from, to);
}

fn apply(editor: &mut Editor, edit: Edit) {
    match edit {
        // A size that is refused changes nothing.
        Edit::Resize(side, change) => _ = editor.resize(side, change),
        Edit::Retitle(number) => {
            let group = UndoGroup::Named("title");
            editor.document.history.edit(Some(group), |draft| {
                draft.info.title = number.to_string();
            });
        }
        Edit::Undo => editor.change_history(History::undo),
        Edit::Paste(drag) => {
            let draft = editor.draft();
            let region = Region::between(cell_on(draft, drag.from), cell_on(draft, drag.to));
            editor.tools.gesture = Some(Gesture::Pasting(Box::new(region.copy(draft))));
            draw(editor, drag);
        }
        Edit::Draw(tool, drag) => {
            if let Some(tool) = tool {
                editor.choose_tool(tool);
            }
            draw(editor, drag);
        }
        Edit::AddLevel => editor.edit_pack(|pack, index| {
            let slot = Slot::new(starter(Rules::Sokoban));
            pack.slots.insert(*index, slot);
        }),
        Edit::SelectLevel(index) => editor.select_level(index),
        Edit::RemoveLevel => editor.edit_pack(|pack, index| {
            pack.slots.remove(*index);
        }),
        Edit::Rotate => editor.transform(Symmetry::Rotate),
    }
}

fn drafts(editor: &Editor) -> Vec<Option<Draft>> {
    let slots = &editor.document.pack().slots;
    slots.iter().map(|slot| slot.get().cloned()).collect()
}

#[test]
fn any_edits_all_undone_give_the_first_draft_and_all_redone_the_last() {
    let rules = select(vec![Rules::Sokoban, Rules::Dungeon]);
    let edits = prop::collection::vec(any_edit(), 1..MOST);
    let census = Census::take(200, (rules, edits), |(rules, edits)| {
        let first = starter(rules);
        editing(first.clone(), |editor| {
            for edit in edits {
                apply(editor, edit);
            }
            let last = drafts(editor);
            prop_assert!(last == [Some(first.clone())] || editor.document.is_unsaved());

            let mut undone = 0;
            while editor.document.history.can_undo() {
                editor.document.history.undo();
                undone += 1;
            }
            prop_assert_eq!(editor.draft(), &first);
            prop_assert!(!editor.document.is_unsaved());

            for _ in 0..undone {
                editor.document.history.redo();
            }
            prop_assert_eq!(drafts(editor), last);
            Ok(Case::run_if(undone > 0))
        })
    });
    census.assert_run(170);
}

#[test]
fn a_selection_moved_past_the_edge_stops_there_and_loses_nothing() {
    editing(starter(Rules::Dungeon), |editor| {
        let hero = *editor.draft().occupants.keys().next().unwrap();
        editor.choose_tool(Tool::Select);
        stroke(editor, hero, hero.shifted(1, 1));
        stroke(editor, hero.shifted(1, 1), Cell::default());
        assert_eq!(
            editor.draft().occupants.get(&Cell::default()),
            Some(&Occupant::Player)
        );
        assert_eq!(editor.draft().occupants.len(), 2);
    });
}
