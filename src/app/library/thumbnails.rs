//! Pictures of the levels on one page, painted on another thread.

use std::path::PathBuf;

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use crate::{
    app::{
        assets::texture,
        platform::{Job, Waker},
    },
    art::{Painter, load_pictures},
    level::Level,
};

#[derive(Clone, PartialEq)]
pub struct Thumbnail {
    pub level: Level,
    /// Where its own pictures are.
    pub folder: Option<PathBuf>,
}

#[derive(Default)]
pub struct Thumbnails {
    /// The levels, and the room that each has in physical pixels.
    subject: (Vec<Option<Thumbnail>>, UVec2),
    job: Option<Job<Vec<Option<RgbaImage>>>>,
    painted: Vec<Option<(Handle<Image>, Vec2)>>,
}

impl Thumbnails {
    pub fn update(
        &mut self,
        waker: &Waker,
        images: &mut Assets<Image>,
        levels: Vec<Option<Thumbnail>>,
        room: UVec2,
    ) {
        if (&self.subject.0, self.subject.1) != (&levels, room) {
            let subject = (levels.clone(), room);
            let paint_all = move |_: &_| {
                levels
                    .iter()
                    .map(|level| Some(paint(level.as_ref()?, room)))
                    .collect()
            };
            *self = Self {
                subject,
                job: Some(Job::start(waker, paint_all)),
                painted: Vec::new(),
            };
        }
        if let Some(pictures) = Job::finish(&mut self.job) {
            let mut add = |picture: RgbaImage| {
                let size = UVec2::from(picture.dimensions()).as_vec2();
                (images.add(texture(picture)), size)
            };
            self.painted = pictures
                .into_iter()
                .map(|picture| picture.map(&mut add))
                .collect();
        }
    }

    /// With its size in physical pixels.
    pub fn get(&self, place: usize) -> Option<(Handle<Image>, Vec2)> {
        self.painted.get(place)?.clone()
    }
}

fn paint(Thumbnail { level, folder }: &Thumbnail, room: UVec2) -> RgbaImage {
    let floor = level.draft().floor(level.draft().floor_of(level.start()));
    let mut painter = Painter::fitting(level, floor.rows.max(floor.cols), 3 * room.x);
    if let Some(folder) = folder {
        // A picture that cannot be used is warned of when its level is opened.
        painter.pictures = load_pictures(level.draft(), folder).0;
    }
    let picture = painter.start();
    let size = UVec2::from(picture.dimensions()).as_vec2();
    let fitted = (size * (room.as_vec2() / size).min_element())
        .as_uvec2()
        .max(UVec2::ONE);
    imageops::resize(&picture, fitted.x, fitted.y, imageops::Triangle)
}
