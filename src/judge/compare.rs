//! Compares two outputs as a contest's judge does.

/// The lines that count: without the spaces at their ends, and without blank lines at the end.
pub(crate) fn lines(output: &str) -> Vec<&str> {
    output
        .trim_ascii_end()
        .lines()
        .map(str::trim_ascii_end)
        .collect()
}

/// Both count from 0, and the column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    pub line: usize,
    pub column: usize,
}

pub(crate) fn first_difference(expected: &str, output: &str) -> Option<Difference> {
    let expected = lines(expected);
    let output = lines(output);
    let line_count = expected.len().max(output.len());
    let line = (0..line_count).find(|&line| expected.get(line) != output.get(line))?;
    let ours = expected.get(line).unwrap_or(&"").chars();
    let theirs = output.get(line).unwrap_or(&"").chars();
    let column = ours
        .zip(theirs)
        .take_while(|(ours, theirs)| ours == theirs)
        .count();
    Some(Difference { line, column })
}
