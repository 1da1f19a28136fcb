//! Run-length text, as in `3r` and `2(2#-)`, for both board rows and moves.

/// Why a text cannot be expanded.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// The count or bracket at this byte has nothing to go with.
    Dangling(usize),
    /// The limit is passed at this byte.
    TooLong(usize),
}

/// Expands `symbols`, each with its byte offset, to at most `limit` bytes. The limit is checked before each repeat.
pub(super) fn expand(symbols: impl Iterator<Item = (usize, u8)>, limit: usize) -> Result<Vec<u8>, Fault> {
    const DEEPEST: usize = 1000;
    let mut out = Vec::new();
    let mut groups: Vec<(usize, usize, usize)> = Vec::new();
    let mut count: Option<(usize, usize)> = None;
    for (at, symbol) in symbols {
        if symbol.is_ascii_digit() {
            let (start, so_far) = count.unwrap_or((at, 0));
            count = Some((start, so_far.saturating_mul(10).saturating_add(usize::from(symbol - b'0'))));
            continue;
        }
        let given = count.take();
        let (from, times) = match (symbol, given.map_or(1, |(_, times)| times)) {
            (_, 0) => return Err(Fault::Dangling(at - 1)),
            (b'(', times) if groups.len() < DEEPEST => {
                groups.push((at, out.len(), times));
                continue;
            }
            (b')', _) if given.is_none() => {
                groups.pop().map(|(_, from, times)| (from, times)).ok_or(Fault::Dangling(at))?
            }
            (b'(' | b')', _) => return Err(Fault::Dangling(at)),
            (_, times) => {
                out.push(symbol);
                (out.len() - 1, times)
            }
        };
        let piece = from..out.len();
        let end = piece.len().saturating_mul(times).saturating_add(from);
        if end > limit {
            return Err(Fault::TooLong(at));
        }
        while out.len() < end {
            out.extend_from_within(piece.clone());
        }
    }
    let dangling = count.map(|(at, _)| at).or(groups.last().map(|&(at, ..)| at));
    dangling.map_or(Ok(out), |at| Err(Fault::Dangling(at)))
}
