//! SLC: Sokoban collections as XML.

use std::borrow::Cow;

use quick_xml::{
    Reader, XmlVersion,
    escape::{escape, resolve_xml_entity},
    events::{BytesStart, Event},
};

use super::{
    reading::File,
    written::{Written, without_controls},
    xsb::{Row, board_rows, read_board},
};
use crate::level::{About, Cause, Draft, Entry, Rules, limits};

/// A fault in the XML itself, with the offset at which the reader stopped.
type Broken = (String, usize);

pub(super) fn read(file: &mut File, text: &str) {
    if let Err((detail, at)) = read_elements(file, text) {
        let at = file.source.span(text).start + at;
        file.add(Entry::faulty(Cause::Syntax { format: "XML", detail }.at(at..at + 1)));
    }
}

fn read_elements(file: &mut File, text: &str) -> Result<(), Broken> {
    let mut xml = Xml { reader: Reader::from_str(text), text };
    // A bare `&` is common in these files.
    xml.reader.config_mut().allow_dangling_amp = true;
    let mut depth = 0_usize;
    while !file.is_full() {
        let from = xml.position();
        match xml.next()? {
            Event::Start(tag) => match name(&tag).as_str() {
                "title" => file.about.title = xml.content()?.tiles.trim().to_owned(),
                "description" | "email" | "url" => {
                    let (notes, more) = (&mut file.about.notes, xml.content()?.tiles);
                    notes.extend((!notes.is_empty() && !more.trim().is_empty()).then_some('\n'));
                    notes.push_str(more.trim());
                }
                "level" => read_level(file, &mut xml, &tag, from)?,
                other => {
                    depth += 1;
                    if other == "levelcollection" {
                        file.about.author = xml.attribute(&tag, "Copyright")?;
                    }
                }
            },
            Event::Empty(tag) if name(&tag) == "level" => {
                let mut reading = file.begin(Some(Rules::Sokoban), &text[from..xml.position()]);
                let draft = read_board(&mut reading, Vec::new());
                reading.finish(draft);
            }
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof if depth > 0 => return Err(xml.cut_short()),
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(())
}

fn read_level(file: &mut File, xml: &mut Xml, tag: &BytesStart, from: usize) -> Result<(), Broken> {
    let head = &xml.text[from..xml.position()];
    let mut rows = Vec::new();
    loop {
        match xml.next()? {
            Event::Start(row) if name(&row) == "l" => rows.push(xml.content()?),
            Event::Start(_) => drop(xml.content()?),
            Event::Empty(row) if name(&row) == "l" => rows.push(Row { tiles: head[..0].into(), source: &head[..0] }),
            Event::End(_) => break,
            Event::Eof => return Err(xml.cut_short()),
            _ => {}
        }
        rows.truncate(limits::SIDE + 1);
    }
    let mut reading = file.begin(Some(Rules::Sokoban), head);
    reading.places.extent = reading.span(&xml.text[from..xml.position()]);
    (reading.info.title, reading.info.author) = (xml.attribute(tag, "Id")?, xml.attribute(tag, "Copyright")?);
    let draft = read_board(&mut reading, rows);
    reading.finish(draft);
    Ok(())
}

struct Xml<'a> {
    reader: Reader<&'a [u8]>,
    text: &'a str,
}

impl<'a> Xml<'a> {
    fn position(&self) -> usize {
        self.text.floor_char_boundary(self.reader.buffer_position() as usize)
    }

    fn next(&mut self) -> Result<Event<'a>, Broken> {
        self.reader.read_event().map_err(|error| (detail(&error), self.reader.error_position() as usize))
    }

    fn cut_short(&self) -> Broken {
        ("the file ends inside an element".to_owned(), self.text.trim_end().len())
    }

    /// The text of the element that has just been opened, and of those inside it.
    fn content(&mut self) -> Result<Row<'a>, Broken> {
        let (from, mut parts, mut depth) = (self.position(), Vec::<Cow<str>>::new(), 0_usize);
        let source = loop {
            let before = self.position();
            match self.next()? {
                Event::Text(text) => parts.push(text.into_inner()),
                Event::CData(text) => parts.push(text.into_inner()),
                Event::GeneralRef(name) => {
                    let letter = name.resolve_char_ref().ok().flatten().map(String::from);
                    let known = letter.or_else(|| resolve_xml_entity(&name).map(str::to_owned));
                    parts.push(known.map_or(self.text[before..self.position()].into(), Cow::Owned));
                }
                Event::Start(_) => depth += 1,
                Event::End(_) if depth > 0 => depth -= 1,
                Event::End(_) => break &self.text[from..before],
                Event::Eof => return Err(self.cut_short()),
                _ => {}
            }
        };
        // The indentation round a CDATA section on a line of its own.
        let is_alone = source.trim().starts_with("<![CDATA[") && source.trim().ends_with("]]>");
        parts.retain(|part| !(is_alone && part.trim().is_empty() && part.contains('\n')));
        let text = parts.concat();
        Ok(Row { tiles: if text == source { source.into() } else { text.into() }, source })
    }

    fn attribute(&self, tag: &BytesStart, key: &str) -> Result<String, Broken> {
        let found = tag.try_get_attribute(key).map_err(|error| (error.to_string(), self.position()))?;
        Ok(found.map_or_else(String::new, |found| {
            found.normalized_value(XmlVersion::Implicit1_0).map_or_else(|_| found.value.to_string(), Cow::into_owned)
        }))
    }
}

/// The error itself names only a kind of fault.
fn detail(error: &quick_xml::Error) -> String {
    std::error::Error::source(error).map_or_else(|| error.to_string(), ToString::to_string)
}

fn name(tag: &BytesStart) -> String {
    tag.local_name().as_ref().to_ascii_lowercase()
}

pub(super) fn write(out: &mut Written, about: &About, drafts: &[&Draft]) {
    write_header(out, about, drafts);
    for (index, draft) in drafts.iter().enumerate() {
        out.text += if index > 0 { "    " } else { "" };
        write_level(out, draft, index);
    }
    out.line("  </LevelCollection>\n</SokobanLevels>");
}

/// All before the first level.
pub(super) fn write_header(out: &mut Written, about: &About, drafts: &[&Draft]) {
    let most = |side: fn(&&Draft) -> usize| drafts.iter().map(side).max().unwrap_or(0);
    out.line("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<SokobanLevels>");
    out.line(format!("  <Title>{}</Title>", as_text(&about.title)));
    out.line(format!("  <Description>{}</Description>", as_text(&about.notes)));
    out.line(format!(
        "  <LevelCollection Copyright=\"{}\" MaxWidth=\"{}\" MaxHeight=\"{}\">",
        as_text(&about.author),
        most(|draft| draft.terrain.cols()),
        most(|draft| draft.terrain.rows())
    ));
    out.text += "    ";
}

pub(super) fn declaring_unicode(mut text: String) -> String {
    if let Some((start, end)) = text.find("<?xml").zip(text.find("?>")).filter(|(start, end)| start < end) {
        text.replace_range(start..end, "<?xml version=\"1.0\" encoding=\"utf-8\"");
    }
    text
}

pub(super) fn write_level(out: &mut Written, draft: &Draft, index: usize) {
    out.lose_fields(draft, &["title", "author"]);
    let draft = out.without_void(draft);
    let id = if draft.info.title.is_empty() { (index + 1).to_string() } else { as_text(&draft.info.title) };
    let author = Some(as_text(&draft.info.author)).filter(|author| !author.is_empty());
    let copyright = author.map(|author| format!(" Copyright=\"{author}\"")).unwrap_or_default();
    let (rows, cols) = (draft.terrain.rows(), draft.terrain.cols());
    let mut tiles = board_rows(&draft);
    // Trailing floor does not count toward the width, so a last column of floor needs a wall behind it.
    let widest = tiles.iter().map(String::len).max().unwrap_or(0);
    if draft.terrain.cells().any(|cell| usize::from(cell.col) >= widest && draft.terrain[cell].is_open()) {
        out.lose(Cause::WallAdded);
        tiles = board_rows(&draft.resized([1; 4], crate::rules::Terrain::Wall));
    }
    let (rows, cols) = (tiles.len(), cols + tiles.len() - rows);
    out.line(format!("<Level Id=\"{id}\" Width=\"{cols}\" Height=\"{rows}\"{copyright}>"));
    tiles.into_iter().for_each(|row| out.line(format!("      <L>{row}</L>")));
    out.line("    </Level>");
}

fn as_text(text: &str) -> String {
    escape(without_controls(text)).into_owned()
}
