//! The levels printed in the manual.

use std::fs;

use crate::support::{Folder, project};

#[test]
fn every_level_in_the_manual_checks_without_a_warning() {
    let mut count = 0;
    for page in ["docs/designing.md", "docs/formats.md"] {
        let text = fs::read_to_string(project(page)).unwrap();
        let blocks = text
            .split("```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.split_once('\n'));
        for (_, level) in blocks.filter(|(tag, _)| ["ron", "contest", "xsb", "xml"].contains(tag)) {
            let checked = Folder::with(&[("example", level)]).run("check example --solve");
            assert_eq!(
                (checked.status, &*checked.err),
                (Some(0), ""),
                "{page}\n{level}"
            );
            count += 1;
        }
    }
    assert!(count >= 8, "only {count} examples were found");
}
