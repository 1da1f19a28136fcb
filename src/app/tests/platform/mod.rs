//! What a system or a browser does to the game: failing jobs and graphics, Back, and a screen
//! reader's presses.

mod back;
mod graphics;
mod jobs;
mod screen_reader;
