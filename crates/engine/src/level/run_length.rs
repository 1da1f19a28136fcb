//! Run-length text, as in `3r` and `2(2#-)`, for both board rows and moves.

/// Why a text cannot be expanded.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// The count or bracket at this byte has nothing to go with.
    Dangling(usize),
    /// The limit is passed at this byte.
    TooLong(usize),
}

const DEEPEST_GROUP: usize = 1000;

/// The digits read so far.
#[derive(Clone, Copy)]
struct Count {
    /// The byte of the first.
    at: usize,
    value: usize,
}

/// A symbol or a bracketed group, which is to be written `times` in all.
struct Piece {
    /// Its first byte in the text.
    at: usize,
    /// Where it starts in the expansion.
    start: usize,
    times: usize,
}

/// Expands `symbols`, each with its byte offset, to at most `limit` bytes. The limit is checked
/// before each repeat.
pub(super) fn expand(
    symbols: impl Iterator<Item = (usize, u8)>,
    limit: usize,
) -> Result<Vec<u8>, Fault> {
    let mut out = Vec::new();
    let mut open_groups: Vec<Piece> = Vec::new();
    let mut count: Option<Count> = None;
    for (at, symbol) in symbols {
        if symbol.is_ascii_digit() {
            let count = count.get_or_insert(Count { at, value: 0 });
            count.value = count
                .value
                .saturating_mul(10)
                .saturating_add(usize::from(symbol - b'0'));
            continue;
        }
        let given = count.take();
        let times = given.map_or(1, |count| count.value);
        if times == 0 {
            return Err(Fault::Dangling(at - 1));
        }
        let piece = Piece {
            at,
            start: out.len(),
            times,
        };
        let finished = match symbol {
            b'(' if open_groups.len() < DEEPEST_GROUP => {
                open_groups.push(piece);
                continue;
            }
            b')' if given.is_none() => open_groups.pop().ok_or(Fault::Dangling(at))?,
            b'(' | b')' => return Err(Fault::Dangling(at)),
            _ => {
                out.push(symbol);
                piece
            }
        };
        let once = finished.start..out.len();
        let end = once
            .len()
            .saturating_mul(finished.times)
            .saturating_add(finished.start);
        if end > limit {
            return Err(Fault::TooLong(at));
        }
        while out.len() < end {
            out.extend_from_within(once.clone());
        }
    }
    if let Some(count) = count {
        return Err(Fault::Dangling(count.at));
    }
    if let Some(group) = open_groups.last() {
        return Err(Fault::Dangling(group.at));
    }
    Ok(out)
}
