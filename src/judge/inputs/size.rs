//! How large each input is.

/// Of every hundred inputs, the first has the contest's least size and the last its largest.
const CYCLE: usize = 100;

#[derive(Clone, Copy)]
pub(super) enum Size {
    Least,
    Small,
    Largest,
}

impl Size {
    pub fn at(index: usize) -> Self {
        match index % CYCLE {
            0 => Self::Least,
            last if last == CYCLE - 1 => Self::Largest,
            _ => Self::Small,
        }
    }
}
