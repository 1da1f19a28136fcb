//! Writes a changed pack as changes to the text of its file, so that all the rest stays as it was typed.

use super::{
    contest,
    kind::Format,
    ron, slc,
    written::{Edit, Written},
    xsb,
};
use crate::level::{About, Base, Collection, Draft, Pack, Slot, Span};

/// Where in the new text each copied span of the old starts.
pub(super) type Copies = Vec<(usize, Span)>;

struct Splicer<'a> {
    format: Format,
    file: &'a Collection,
    out: Written,
    copies: Copies,
    /// Whether a changed level keeps what it can of its text, which may turn out not to read back.
    is_thrifty: bool,
}

/// None where the file has no levels to cut it by.
pub(super) fn splice(format: Format, pack: &Pack, base: &Base, is_thrifty: bool) -> Option<(Written, Copies)> {
    let (file, places) = (&*base.file, base.places());
    let extent = |index: usize| file.entries[index].places.extent.clone();
    (file.count() == base.pack.slots.len() && (0..file.count()).all(|index| !extent(index).is_empty())).then_some(())?;
    let mut splicer = Splicer { format, file, out: Written::default(), copies: Vec::new(), is_thrifty };
    let (text, whole) = (&file.source.text, extent(0).start..extent(file.count() - 1).end);
    let is_bare = format == Format::Ron && ron::is_one_level(text);
    let wraps = is_bare && (pack.slots.len() > 1 || pack.about != About::default());
    let outer = match format {
        Format::Ron if is_bare => Vec::new(),
        Format::Ron => ron::patch_about(&file.source, &base.pack.about, pack),
        _ if pack.about == base.pack.about => Vec::new(),
        _ => vec![(0..whole.start, splicer.header(pack))],
    };
    splicer.copy(0..whole.start, &outer);
    splicer.out.text.extend(wraps.then(|| ron::opening(pack)));
    for (number, slot) in pack.slots.iter().enumerate() {
        let origin = places.get(&slot.id).copied();
        // What stands between two levels goes with the later one.
        match (number, origin.filter(|&index| index > 0).map(|index| extent(index - 1).end..extent(index).start)) {
            (0, Some(lead)) if format == Format::Ron => {
                splicer.out.text += text[lead].replacen(',', "", 1).trim_start()
            }
            (0, _) => {}
            (_, Some(lead)) => splicer.copy(lead, &[]),
            (_, None) => splicer.out.text += [",\n        ", "\n", "\n\n", "\n    "][format as usize],
        }
        splicer.level(pack, slot, number, origin.map(|index| (index, &base.pack)), is_bare && !wraps);
    }
    splicer.out.text += if wraps { ron::CLOSING } else { "" };
    splicer.copy(whole.end..text.len(), &outer);
    Some((splicer.out, splicer.copies))
}

impl Splicer<'_> {
    /// Copies a span of the old text with those of the edits that lie in it.
    fn copy(&mut self, span: Span, edits: &[Edit]) {
        let mut within: Vec<&Edit> =
            edits.iter().filter(|(at, _)| span.start <= at.start && at.end <= span.end).collect();
        within.sort_by_key(|(at, _)| (at.start, at.end));
        let mut from = span.start;
        for (at, new) in within.into_iter().chain([&(span.end..span.end, String::new())]) {
            let kept = from..at.start.max(from);
            self.copies.push((self.out.text.len(), kept.clone()));
            self.out.text += &self.file.source.text[kept];
            self.out.text += new;
            from = at.end.max(from);
        }
    }

    fn header(&mut self, pack: &Pack) -> String {
        let drafts: Vec<&Draft> = pack.slots.iter().filter_map(Slot::get).collect();
        self.fresh(|out, format| match format {
            Format::Xsb => xsb::write_header(out, &pack.about),
            Format::Slc => slc::write_header(out, &pack.about, &drafts),
            Format::Text | Format::Ron => contest::write(out, &pack.about, &[]),
        })
    }

    fn fresh(&mut self, write: impl FnOnce(&mut Written, Format)) -> String {
        let mut part = Written::default();
        write(&mut part, self.format);
        part.losses.into_iter().for_each(|loss| self.out.lose(loss));
        part.text
    }

    fn level(&mut self, pack: &Pack, slot: &Slot, number: usize, origin: Option<(usize, &Pack)>, is_bare: bool) {
        let (file, format) = (self.file, self.format);
        let draft = match &slot.draft {
            Ok(draft) => draft,
            Err(text) if origin.is_none() => return self.out.text += text,
            Err(_) => {
                return origin
                    .into_iter()
                    .for_each(|(index, _)| self.copy(file.entries[index].places.extent.clone(), &[]));
            }
        };
        let Some((index, base)) = origin else { return self.rewrite(pack, draft, number, "", is_bare) };
        let (entry, old) = (&file.entries[index], base.slots[index].get());
        let edits = match (old, file.draft(index)) {
            (Some(old), _) if old == &**draft && base.about.legend == pack.about.legend => Some(Vec::new()),
            _ if !self.is_thrifty => None,
            (_, Some(read)) if format == Format::Ron => {
                ron::patch_level(&file.source, file.text_of(index), (read, &file.about), (draft, &pack.about))
            }
            (Some(old), _) if format == Format::Xsb => {
                let mut edit = None;
                self.fresh(|out, _| edit = xsb::patch_level(out, &file.source, &entry.places, old, draft));
                edit
            }
            _ => None,
        };
        match edits {
            Some(edits) => self.copy(entry.places.extent.clone(), &edits),
            None => {
                format.lost_comments(file.text_of(index)).into_iter().for_each(|loss| self.out.lose(loss));
                self.rewrite(pack, draft, number, &entry.title, is_bare);
            }
        }
    }

    fn rewrite(&mut self, pack: &Pack, draft: &Draft, number: usize, title: &str, is_bare: bool) {
        let text = self.fresh(|out, format| match format {
            Format::Ron if is_bare => out.text = ron::draft_to_ron(draft),
            Format::Ron => out.text = ron::nested_level(draft, &pack.about),
            Format::Text => contest::write_level(out, draft, title),
            Format::Xsb => xsb::write_level(out, draft, number),
            Format::Slc => slc::write_level(out, draft, number),
        });
        self.out.text += text.trim_end_matches('\n');
    }
}
