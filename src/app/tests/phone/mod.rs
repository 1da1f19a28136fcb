//! On a phone, no text is cut off and none speaks of a mouse or a key.

mod cuts;
mod tour;
