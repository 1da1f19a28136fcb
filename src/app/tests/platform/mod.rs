//! What a system or a browser does to the game: failing jobs, Back, and a screen reader's presses.

mod back;
mod jobs;
mod screen_reader;
