//! Writes SLC.

use quick_xml::escape::escape;

use crate::{
    level::{
        entry::About,
        format::{
            written::{Field, Written, without_controls},
            xsb::board_rows,
        },
        model::draft::Draft,
        problem::Cause,
    },
    rules::Terrain,
};

pub(super) const DECLARATION: &str = r#"<?xml version="1.0" encoding="utf-8"?>"#;
pub(super) const HELD: [Field; 2] = [Field::Title, Field::Author];
const BEFORE_LEVEL: &str = "    ";

pub(super) fn write(out: &mut Written, about: &About, drafts: &[&Draft]) {
    write_header(out, about, drafts);
    for (index, draft) in drafts.iter().enumerate() {
        if index > 0 {
            out.text += BEFORE_LEVEL;
        }
        write_level(out, draft, index);
    }
    out.line("  </LevelCollection>");
    out.line("</SokobanLevels>");
}

/// All before the first level.
pub(super) fn write_header(out: &mut Written, about: &About, drafts: &[&Draft]) {
    let author = as_text(&about.author);
    let width = drafts
        .iter()
        .map(|draft| draft.terrain.cols())
        .max()
        .unwrap_or(0);
    let height = drafts
        .iter()
        .map(|draft| draft.terrain.rows())
        .max()
        .unwrap_or(0);
    out.line(DECLARATION);
    out.line("<SokobanLevels>");
    out.line(format!("  <Title>{}</Title>", as_text(&about.title)));
    out.line(format!(
        "  <Description>{}</Description>",
        as_text(&about.notes)
    ));
    out.line(format!(
        r#"  <LevelCollection Copyright="{author}" MaxWidth="{width}" MaxHeight="{height}">"#
    ));
    out.text += BEFORE_LEVEL;
}

pub(super) fn write_level(out: &mut Written, draft: &Draft, index: usize) {
    out.lose_fields(draft, &HELD);
    let mut draft = out.without_void(draft);
    if ends_in_floor(&draft) {
        out.lose(Cause::WallAdded);
        draft = draft.resized([1; 4], Terrain::Wall);
    }
    let info = &draft.info;
    let id = if info.title.is_empty() {
        (index + 1).to_string()
    } else {
        as_text(&info.title)
    };
    let copyright = if info.author.is_empty() {
        String::new()
    } else {
        format!(r#" Copyright="{}""#, as_text(&info.author))
    };
    let width = draft.terrain.cols();
    let height = draft.terrain.rows();
    out.line(format!(
        r#"<Level Id="{id}" Width="{width}" Height="{height}"{copyright}>"#
    ));
    for row in board_rows(&draft) {
        out.line(format!("      <L>{row}</L>"));
    }
    out.line("    </Level>");
}

/// Trailing floor does not count toward the width, so a last column of floor would be lost.
fn ends_in_floor(draft: &Draft) -> bool {
    let widest = board_rows(draft).iter().map(String::len).max().unwrap_or(0);
    draft
        .terrain
        .cells()
        .any(|cell| usize::from(cell.col) >= widest && draft.terrain[cell].is_open())
}

fn as_text(text: &str) -> String {
    escape(without_controls(text)).into_owned()
}
