//! Pictures of the levels on one page, painted in the background.

use std::path::PathBuf;

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use crate::{
    app::{
        assets::texture,
        platform::{Failed, IN_BROWSER, Job, Waker},
    },
    art::{Painter, load_pictures},
    level::{Level, PictureHome},
};

/// A browser paints between two frames.
const MOST_IN_A_JOB: usize = if IN_BROWSER { 1 } else { usize::MAX };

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
            *self = Self {
                subject: (levels, room),
                ..default()
            };
        }
        if let Some(result) = Job::finish(&mut self.job) {
            let left = self.subject.0.len() - self.painted.len();
            let pictures = result.unwrap_or_else(|Failed| vec![None; left]);
            let mut add = |picture: RgbaImage| {
                let size = UVec2::from(picture.dimensions()).as_vec2();
                (images.add(texture(picture)), size)
            };
            self.painted
                .extend(pictures.into_iter().map(|picture| picture.map(&mut add)));
        }
        let unpainted = &self.subject.0[self.painted.len()..];
        if self.job.is_none() && !unpainted.is_empty() {
            let next: Vec<_> = unpainted.iter().take(MOST_IN_A_JOB).cloned().collect();
            let paint_next = move || {
                next.iter()
                    .map(|level| Some(paint(level.as_ref()?, room)))
                    .collect()
            };
            self.job = Some(Job::brief(waker, paint_next));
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
        painter.pictures = load_pictures(level.draft(), &mut PictureHome::new(folder)).0;
    }
    let picture = painter.start();
    let size = UVec2::from(picture.dimensions()).as_vec2();
    let fitted = (size * (room.as_vec2() / size).min_element())
        .as_uvec2()
        .max(UVec2::ONE);
    imageops::resize(&picture, fitted.x, fitted.y, imageops::Triangle)
}
