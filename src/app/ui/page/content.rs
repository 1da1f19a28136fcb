//! Gives an element's entity the components that show its text, icon, picture or field.

use bevy::{prelude::*, text::LineHeight};

use super::element::Content;
use crate::app::{
    assets::{Art, Locale, sheet_rect},
    ui::fields,
};

/// Korean would otherwise be broken between any two syllables.
fn with_whole_words(text: &str) -> String {
    const WORD_JOINER: char = '\u{2060}';
    let is_hangul = |letter: char| ('가'..='힣').contains(&letter);
    let mut joined = String::new();
    for letter in text.chars() {
        if is_hangul(letter) && joined.ends_with(|last: char| !last.is_whitespace()) {
            joined.push(WORD_JOINER);
        }
        joined.push(letter);
    }
    joined
}

pub(crate) fn fill(mut entity: EntityWorldMut, content: &Content) {
    let typeface = entity.resource::<Locale>().typeface.clone();
    let font = |size, weight| TextFont {
        font: typeface.into(),
        font_size: FontSize::Px(size),
        weight,
        ..default()
    };
    match content {
        Content::Nothing => {}
        Content::Text(words, style) => {
            let justify = if style.centred {
                Justify::Center
            } else {
                Justify::Left
            };
            let breaks = if style.wraps {
                LineBreak::WordOrCharacter
            } else {
                LineBreak::NoWrap
            };
            let font = font(
                style.size,
                if style.bold {
                    FontWeight::BOLD
                } else {
                    FontWeight::NORMAL
                },
            );
            let layout = (
                TextLayout::new(justify, breaks),
                LineHeight::RelativeToFont(1.3),
            );
            let words = if style.wraps {
                with_whole_words(words)
            } else {
                words.clone()
            };
            entity.insert((Text::new(words), font, TextColor(style.colour), layout));
        }
        &Content::Icon(cell, _, color) => {
            let image = entity
                .get_resource::<Art>()
                .map(|art| art.sprites.clone())
                .unwrap_or_default();
            entity.insert(ImageNode {
                image,
                color,
                rect: Some(sheet_rect(cell)),
                ..default()
            });
        }
        Content::Picture(image) => {
            entity.insert(ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch));
        }
        Content::Field(value, lines) => {
            fields::show(entity, value, *lines, font(14.0, FontWeight::NORMAL));
        }
        &Content::Frame(cell) => {
            let image = entity
                .get_resource::<Art>()
                .map(|art| art.sprites.clone())
                .unwrap_or_default();
            let slicer = TextureSlicer {
                border: BorderRect::all(5.0),
                max_corner_scale: 2.0,
                ..default()
            };
            entity.insert(
                ImageNode {
                    image,
                    rect: Some(sheet_rect(cell)),
                    ..default()
                }
                .with_mode(NodeImageMode::Sliced(slicer)),
            );
        }
    }
}
