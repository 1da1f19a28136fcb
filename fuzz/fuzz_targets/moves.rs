//! Any text is refused, or is moves that are written and read again unchanged.

#![no_main]

use rpg_extreme::level::moves;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(read) = moves::parse(text) {
        assert_eq!(moves::parse(&moves::letters(&read)), Ok(read));
    }
});
