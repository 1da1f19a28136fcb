//! The calendar.

/// Days since the start of 1970, in UTC.
pub fn today() -> u64 {
    std::time::SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() / (24 * 60 * 60))
}
