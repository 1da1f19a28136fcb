//! Judging real programs, which each system starts and stops in its own way.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(windows)]
mod windows;
