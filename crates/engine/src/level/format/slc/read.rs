//! Reads SLC.

use std::borrow::Cow;

use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_xml_entity,
    events::{BytesStart, Event},
};

use crate::level::{
    entry::Entry,
    format::{
        reading::File,
        xsb::{Row, read_board},
    },
    limits,
    model::rule_set::Rules,
    problem::Cause,
};

/// A fault in the XML itself.
struct Broken {
    detail: String,
    /// The offset at which the reader stopped.
    at: usize,
}

pub(super) fn read(file: &mut File, text: &str) {
    if let Err(Broken { detail, at }) = read_elements(file, text) {
        let at = file.source.span(text).start + at;
        file.add(Entry::faulty(
            Cause::Syntax {
                format: "XML",
                detail,
            }
            .at(at..at + 1),
        ));
    }
}

fn add_note(notes: &mut String, note: &str) {
    if !notes.is_empty() && !note.is_empty() {
        notes.push('\n');
    }
    notes.push_str(note);
}

fn read_elements(file: &mut File, text: &str) -> Result<(), Broken> {
    let mut xml = Xml {
        reader: Reader::from_str(text),
        text,
    };
    // A bare `&` is common in these files.
    xml.reader.config_mut().allow_dangling_amp = true;
    let mut depth = 0_usize;
    while !file.is_full() {
        let from = xml.position();
        match xml.next()? {
            Event::Start(tag) => match name(&tag).as_str() {
                "title" => file.about.title = xml.content()?.tiles.trim().to_owned(),
                "description" | "email" | "url" => {
                    add_note(&mut file.about.notes, xml.content()?.tiles.trim());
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
            Event::Empty(row) if name(&row) == "l" => rows.push(Row {
                tiles: head[..0].into(),
                source: &head[..0],
            }),
            Event::End(_) => break,
            Event::Eof => return Err(xml.cut_short()),
            _ => {}
        }
        rows.truncate(limits::SIDE + 1);
    }
    let mut reading = file.begin(Some(Rules::Sokoban), head);
    reading.places.extent = reading.span(&xml.text[from..xml.position()]);
    reading.info.title = xml.attribute(tag, "Id")?;
    reading.info.author = xml.attribute(tag, "Copyright")?;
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
        self.text
            .floor_char_boundary(self.reader.buffer_position() as usize)
    }

    fn next(&mut self) -> Result<Event<'a>, Broken> {
        self.reader.read_event().map_err(|error| Broken {
            detail: detail(&error),
            at: self.reader.error_position() as usize,
        })
    }

    fn cut_short(&self) -> Broken {
        Broken {
            detail: "the file ends inside an element".to_owned(),
            at: self.text.trim_end().len(),
        }
    }

    /// The text of the element that has just been opened, and of those inside it.
    fn content(&mut self) -> Result<Row<'a>, Broken> {
        let from = self.position();
        let mut parts = Vec::<Cow<str>>::new();
        let mut depth = 0_usize;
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
        Ok(Row {
            tiles: if text == source {
                source.into()
            } else {
                text.into()
            },
            source,
        })
    }

    fn attribute(&self, tag: &BytesStart, key: &str) -> Result<String, Broken> {
        let found = tag.try_get_attribute(key).map_err(|error| Broken {
            detail: error.to_string(),
            at: self.position(),
        })?;
        let Some(found) = found else {
            return Ok(String::new());
        };
        Ok(match found.normalized_value(XmlVersion::Implicit1_0) {
            Ok(value) => value.into_owned(),
            // It has a bare `&`.
            Err(_) => found.value.to_string(),
        })
    }
}

/// The error itself names only a kind of fault.
fn detail(error: &quick_xml::Error) -> String {
    std::error::Error::source(error).map_or_else(|| error.to_string(), ToString::to_string)
}

fn name(tag: &BytesStart) -> String {
    tag.local_name().as_ref().to_ascii_lowercase()
}
