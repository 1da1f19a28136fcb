//! A description of a piece of the interface.

use bevy::prelude::*;

use crate::{
    app::{
        settings::Command,
        ui::{
            action::{Action, IntoAction, IntoHandler},
            palette,
        },
    },
    art::SpriteId,
    rules::Dir,
};

/// What the pointer does over an element that follows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerAction {
    Hover,
    Leave,
    Press(MouseButton),
    Drag(MouseButton),
    Release(MouseButton),
    Wheel(f32),
    /// A finger has begun to move from here.
    SwipeStart,
    /// It was lifted here, having gone mostly this way.
    Swipe(Dir),
    /// It was lifted here, but had rested before it moved, which makes no swipe.
    Lift,
    /// The system or a second finger has ended its move.
    Cancel,
}

/// What a finger does that moves on an element.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum FingerUse {
    /// As the wheel does.
    #[default]
    Scrolls,
    /// As the mouse does with its button down.
    Drags,
    Swipes,
}

#[derive(Clone, Copy, Debug)]
pub struct PointerEvent {
    pub action: PointerAction,
    /// In the window's physical pixels.
    pub at: Vec2,
    pub moved: Vec2,
    /// From 0 to 1 across the element.
    pub across: Vec2,
}

/// An element whose place other code asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Area {
    Board,
    Timeline,
    Dialog,
    /// The side panel's list.
    List,
}

#[derive(Clone, Default, PartialEq)]
pub enum Content {
    #[default]
    Nothing,
    Text(String, TextStyle),
    /// A cell of the sprite sheet, and how many times larger than life.
    Icon(usize, f32, Color),
    Picture(Handle<Image>),
    /// With how many lines it shows.
    Field(String, u8),
    /// A cell of the sprite sheet, stretched but for its corners.
    Frame(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub struct TextStyle {
    pub size: f32,
    pub colour: Color,
    pub bold: bool,
    pub centred: bool,
    pub wraps: bool,
}

#[derive(Clone, Default)]
pub struct Behaviour {
    pub press: Option<Action>,
    pub typed: Option<Action<String>>,
    pub pointer: Option<Action<PointerEvent>>,
    pub finger: FingerUse,
    /// Stops the pointer from reaching what lies below.
    pub solid: bool,
    /// What a screen reader calls it, where its own words and tip do not say.
    pub label: Option<String>,
    pub command: Option<Command>,
    pub tip: Option<String>,
    pub area: Option<Area>,
    /// Has the focus when its page opens.
    pub first: bool,
    /// An answer by which work is lost. It never opens under the pointer or with the focus.
    pub loses_work: bool,
    /// It deletes something, and a double-click presses it only once.
    pub deletes: bool,
    pub selection: Option<Selection>,
}

/// One of several things of which one is selected. Among them, the focus and the selection are the
/// same mark.
#[derive(Clone)]
pub struct Selection {
    pub is_selected: bool,
    pub select: Action,
}

#[derive(Clone, Default)]
pub struct Element {
    pub node: Node,
    pub fill: Option<Color>,
    pub edge: Option<Color>,
    pub content: Content,
    pub behaviour: Behaviour,
    pub children: Vec<Element>,
}

pub fn row() -> Element {
    Element::default().style(|node| {
        node.align_items = AlignItems::Center;
        node.min_width = px(0);
    })
}

pub fn column() -> Element {
    Element::default().style(|node| {
        node.flex_direction = FlexDirection::Column;
        node.min_width = px(0);
        node.min_height = px(0);
    })
}

pub fn text(words: impl Into<String>) -> Element {
    // What a file calls itself can be any length, and laying out text is slow.
    const LONGEST: usize = 600;
    let mut words: String = words.into();
    words.truncate(
        words
            .char_indices()
            .nth(LONGEST)
            .map_or(words.len(), |(at, _)| at),
    );
    let style = TextStyle {
        size: 15.0,
        colour: palette::TEXT,
        bold: false,
        centred: false,
        wraps: true,
    };
    Element {
        content: Content::Text(words, style),
        ..default()
    }
}

pub fn icon(sprite: impl Into<SpriteId>, times: f32) -> Element {
    Element {
        content: Content::Icon(sprite.into().cell(0), times, Color::WHITE),
        ..default()
    }
    .rigid()
}

pub fn picture(image: Handle<Image>, size: Vec2) -> Element {
    Element {
        content: Content::Picture(image),
        ..default()
    }
    .width(size.x)
    .height(size.y)
}

/// Layout.
impl Element {
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn with(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Keeps a place for a child that is absent, so that its siblings stay the same entities.
    pub fn maybe(self, child: Option<Self>) -> Self {
        self.with(
            child.unwrap_or_else(|| Self::default().style(|node| node.display = Display::None)),
        )
    }

    pub fn width(self, width: f32) -> Self {
        self.rigid().style(|node| node.width = px(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.rigid().style(|node| node.height = px(height))
    }

    /// It grows taller for words that wrap.
    pub fn least_height(self, height: f32) -> Self {
        self.rigid().style(|node| {
            node.height = Val::Auto;
            node.min_height = px(height);
        })
    }

    pub fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }

    /// Takes an equal share of the room that is left.
    pub fn grow(self) -> Self {
        self.style(|node| {
            node.flex_grow = 1.0;
            node.flex_shrink = 1.0;
            node.flex_basis = px(0);
        })
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| {
            node.row_gap = px(gap);
            node.column_gap = px(gap);
        })
    }

    pub fn pad(self, sides: f32, ends: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    pub fn centre(self) -> Self {
        self.style(|node| {
            node.align_items = AlignItems::Center;
            node.justify_content = JustifyContent::Center;
        })
    }

    pub fn stretch(self) -> Self {
        self.style(|node| node.align_items = AlignItems::Stretch)
    }

    pub fn wrap(self) -> Self {
        self.style(|node| {
            node.flex_wrap = FlexWrap::Wrap;
            node.align_content = AlignContent::FlexStart;
        })
    }

    pub fn clip(self) -> Self {
        self.style(|node| node.overflow = Overflow::clip())
    }

    /// What it has no room for is reached by a finger or the wheel.
    pub fn scrolls(self) -> Self {
        self.solid().style(|node| {
            node.overflow.x = OverflowAxis::Clip;
            node.overflow.y = OverflowAxis::Scroll;
        })
    }

    /// Leaves the flow, for a place measured from the parent's top left corner.
    pub fn at(self, left: Val, top: Val) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = left;
            node.top = top;
        })
    }

    /// Leaves the flow and covers the parent.
    pub fn cover(self) -> Self {
        self.at(px(0), px(0)).style(|node| {
            node.width = percent(100);
            node.height = percent(100);
        })
    }
}

/// Looks.
impl Element {
    pub fn fill(self, colour: Color) -> Self {
        Self {
            fill: Some(colour),
            ..self
        }
    }

    pub fn edge(self, colour: Color) -> Self {
        Self {
            edge: Some(colour),
            ..self
        }
        .style(|node| node.border = UiRect::all(px(1)))
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn colour(mut self, colour: Color) -> Self {
        if let Content::Icon(_, _, tint) = &mut self.content {
            *tint = colour;
        }
        self.typeset(|style| style.colour = colour)
    }

    pub fn size(self, size: f32) -> Self {
        self.typeset(|style| style.size = size)
    }

    /// Makes a field wrap its text over this many lines.
    pub fn lines(mut self, count: u8) -> Self {
        if let Content::Field(_, lines) = &mut self.content {
            *lines = count;
        }
        self
    }

    /// Draws a frame along its edges, under what it holds.
    pub fn framed(mut self, sprite: &str) -> Self {
        self.children.insert(
            0,
            Self {
                content: Content::Frame(SpriteId::from(sprite).cell(0)),
                ..default()
            }
            .cover(),
        );
        self
    }

    pub fn small(self) -> Self {
        self.size(13.0)
    }

    pub fn bold(self) -> Self {
        self.typeset(|style| style.bold = true)
    }

    pub fn centred(self) -> Self {
        self.typeset(|style| style.centred = true)
    }

    pub fn one_line(self) -> Self {
        self.typeset(|style| style.wraps = false)
    }

    fn typeset(mut self, change: impl FnOnce(&mut TextStyle)) -> Self {
        if let Content::Text(_, style) = &mut self.content {
            change(style);
        }
        self
    }
}

/// Behaviour.
impl Element {
    pub fn on_press<M>(self, action: impl IntoAction<M>) -> Self {
        self.behave(|it| it.press = Some(action.into_action()))
    }

    pub fn on_pointer<M>(self, follow: impl IntoHandler<PointerEvent, M>) -> Self {
        self.behave(|it| it.pointer = Some(follow.into_handler()))
    }

    pub fn finger(self, finger: FingerUse) -> Self {
        self.behave(|it| it.finger = finger)
    }

    pub fn label(self, words: String) -> Self {
        self.behave(|it| it.label = Some(words))
    }

    /// The command's keys press this element.
    pub fn key(self, command: Command) -> Self {
        self.behave(|it| it.command = Some(command))
    }

    pub fn tip(self, words: String) -> Self {
        self.behave(|it| it.tip = Some(words))
    }

    pub fn area(self, area: Area) -> Self {
        self.behave(|it| it.area = Some(area))
    }

    /// Whether it starts with the focus.
    pub fn first(self, first: bool) -> Self {
        self.behave(|it| it.first = first)
    }

    /// Makes it one of a group in which the focus is the selection: reaching it runs `select`.
    pub fn selects<M>(self, is_selected: bool, select: impl IntoAction<M>) -> Self {
        let selection = Selection {
            is_selected,
            select: select.into_action(),
        };
        self.first(is_selected)
            .behave(|it| it.selection = Some(selection))
    }

    /// A double-click then presses it only once.
    pub fn deletes(self) -> Self {
        self.behave(|it| it.deletes = true)
    }

    /// The pointer does not reach what lies behind it.
    pub fn solid(self) -> Self {
        self.behave(|it| it.solid = true)
    }

    /// The words in it and its children.
    pub(crate) fn words_shown(&self) -> String {
        let own = match &self.content {
            Content::Text(words, _) => words.clone(),
            // A part with nothing written on it, such as an accessory's slot, has a tip.
            _ if self
                .children
                .iter()
                .all(|child| matches!(child.content, Content::Icon(..))) =>
            {
                self.behaviour.tip.clone().unwrap_or_default()
            }
            _ => String::new(),
        };
        let parts = std::iter::once(own).chain(self.children.iter().map(Self::words_shown));
        parts
            .filter(|words| !words.is_empty())
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn behave(mut self, change: impl FnOnce(&mut Behaviour)) -> Self {
        change(&mut self.behaviour);
        self
    }
}
