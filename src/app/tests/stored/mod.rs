//! What is kept between one start and the next.

mod copies;
mod medals;
mod storage;
mod transfer;
