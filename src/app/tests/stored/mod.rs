//! What is kept between one start and the next.

mod copies;
mod storage;
mod transfer;
