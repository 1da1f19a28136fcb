//! Writes a changed pack as changes to the text of its file, so that all the rest stays as it was
//! typed.

use crate::level::{
    format::{Edit, Format, LevelChange, Patcher, Revision, Written},
    pack::{Base, Pack, Slot},
    source::Span,
};

/// A new text, and which parts of it are the old one's.
#[derive(Default)]
pub(super) struct Spliced {
    pub written: Written,
    /// In the order of the new text.
    copies: Vec<Copy>,
}

struct Copy {
    /// In the old text.
    from: Span,
    /// Where it starts in the new.
    to: usize,
}

impl Spliced {
    /// The offset in the old text that this one of the new was copied from.
    pub fn origin_of(&self, offset: usize) -> Option<usize> {
        let copy = self.copies[..self.copies.partition_point(|copy| copy.to <= offset)].last()?;
        let origin = copy.from.start + offset - copy.to;
        copy.from.contains(&origin).then_some(origin)
    }
}

struct Splicer<'a> {
    base: &'a Base,
    patcher: &'a dyn Patcher,
    out: Spliced,
}

pub(super) fn splice(format: Format, pack: &Pack, base: &Base) -> Spliced {
    let file = &base.file;
    let levels_span = extent(base, 0).start..extent(base, file.count() - 1).end;
    let revision = Revision {
        source: &file.source,
        entries: &file.entries,
        levels_span: levels_span.clone(),
        old_about: &base.pack.about,
        new_about: &pack.about,
        drafts: pack.drafts(),
        count: pack.slots.len(),
    };
    let patcher = format.syntax().patcher(&revision);
    let mut splicer = Splicer {
        base,
        patcher: &*patcher,
        out: Spliced::default(),
    };

    let frame = patcher.frame(&mut splicer.out.written);
    splicer.copy_edited(0..levels_span.start, &frame);
    let old_indices = base.indices();
    for (index, slot) in pack.slots.iter().enumerate() {
        let old_index = old_indices.get(&slot.id).copied();
        splicer.before_level(index, old_index);
        match old_index {
            Some(old_index) => splicer.old_level(slot, index, old_index),
            None => splicer.new_level(slot, index),
        }
    }
    splicer.copy_edited(levels_span.end..file.source.text.len(), &frame);
    splicer.out
}

fn extent(base: &Base, index: usize) -> Span {
    base.file.entries[index].places.extent.clone()
}

impl Splicer<'_> {
    fn add(&mut self, text: &str) {
        self.out.written.text += text;
    }

    fn copy(&mut self, from: Span) {
        let to = self.out.written.text.len();
        self.out.written.text += &self.base.file.source.text[from.clone()];
        self.out.copies.push(Copy { from, to });
    }

    /// Copies a span of the old text with those of the edits that lie in it.
    fn copy_edited(&mut self, span: Span, edits: &[Edit]) {
        let mut within: Vec<&Edit> = edits
            .iter()
            .filter(|edit| span.start <= edit.span.start && edit.span.end <= span.end)
            .collect();
        within.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let mut done = span.start;
        for edit in within {
            self.copy(done..edit.span.start.max(done));
            self.add(&edit.text);
            done = edit.span.end.max(done);
        }
        self.copy(done..span.end);
    }

    /// What stands between two levels goes with the later one.
    fn before_level(&mut self, index: usize, old_index: Option<usize>) {
        match old_index {
            Some(old_index @ 1..) => {
                let between =
                    extent(self.base, old_index - 1).end..extent(self.base, old_index).start;
                if index == 0 {
                    self.add(
                        &self
                            .patcher
                            .before_first(&self.base.file.source.text[between]),
                    );
                } else {
                    self.copy(between);
                }
            }
            _ if index > 0 => self.add(self.patcher.separator()),
            _ => {}
        }
    }

    fn old_level(&mut self, slot: &Slot, index: usize, old_index: usize) {
        let mut edits = Vec::new();
        if let Some(old) = self.base.pack.slots[old_index].get()
            && let Some(new) = slot.get()
            && (old != new || self.patcher.affects_every_level())
        {
            let change = LevelChange {
                entry: &self.base.file.entries[old_index],
                old,
                new,
                index,
            };
            edits = self.patcher.changed_level(&mut self.out.written, &change);
        }
        let start = self.out.written.text.len();
        self.copy_edited(extent(self.base, old_index), &edits);
        if slot.get().is_some()
            && let Some(moved) = self.patcher.moved_level(&self.out.written.text[start..])
        {
            self.out.written.text.truncate(start);
            self.out.copies.retain(|copy| copy.to < start);
            self.add(&moved);
        }
    }

    fn new_level(&mut self, slot: &Slot, index: usize) {
        match &slot.draft {
            Ok(draft) => {
                let text = self.patcher.new_level(&mut self.out.written, draft, index);
                self.add(&text);
            }
            Err(unreadable) => self.add(unreadable),
        }
    }
}
