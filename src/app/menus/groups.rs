//! How the menu sorts the commands.

use crate::app::settings::Command;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    Moves,
    Solver,
    View,
    Files,
    Tools,
    Pack,
}

impl Group {
    pub const ALL: [Self; 6] = [
        Self::Moves,
        Self::Solver,
        Self::View,
        Self::Files,
        Self::Tools,
        Self::Pack,
    ];

    pub fn of(command: Command) -> Self {
        use Command::*;
        match command {
            Left | Right | Up | Down | Confirm | Menu | Undo | Redo | Restart | GoBack | Next
            | Previous | Reverse | Lines | EditRoute | ShortenWalks | Earlier | Later | Watch
            | Original | Edit | ToEnd | GoTo | TakeOver | TypeMoves | Pick | Playtest | Gather => {
                Self::Moves
            }
            Hint | ShowMe | Light | Improve | Choices | Judge | Route | StoreRoute
            | SearchLonger | Balance | Mend | ProveAll => Self::Solver,
            Look | Notes | Table | Overview | Search | Unsolved | PageBack | PageOn | FloorDown
            | FloorUp | ZoomIn | ZoomOut | ZoomFit | Help | FullScreen | WhatIf | SortTable
            | TurnView | MirrorView | DeadSquares => Self::View,
            Export | Import | Copy | CopyLink | CopyReport | Paste | Open | Save | New | SaveAs => {
                Self::Files
            }
            Brush | Line | Rectangle | Fill | Eraser | Picker | Select | Cut | Delete | Rotate
            | Mirror => Self::Tools,
            Pack | AddLevel | Duplicate | MoveEarlier | MoveLater | AddFloor | RemoveFloor
            | LowerFloor | RaiseFloor => Self::Pack,
        }
    }
}

/// The likeliest first. The menu's first page has the first few of these that are on offer.
pub const COMMON: [Command; 15] = [
    Command::Playtest,
    Command::New,
    Command::SaveAs,
    Command::Balance,
    Command::Pack,
    Command::TakeOver,
    Command::Judge,
    Command::Restart,
    Command::Lines,
    Command::Reverse,
    Command::EditRoute,
    Command::Hint,
    Command::Overview,
    Command::Next,
    Command::CopyLink,
];
