//! Files and JSON lines that commands write.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use serde::Serialize;

use super::{Failure, Outcome, diagnostics::note};
use crate::level::{About, Cause, Level, Saved, files, format::Format};

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Force {
    /// Overwrite OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Fails as `write` would for a file in the way, before long work is begun.
    pub fn check(self, path: &Path) -> Outcome {
        if !self.force && path.is_file() && !is_standard_output(path) {
            Err(failure(path, &io::ErrorKind::AlreadyExists.into()))
        } else {
            Ok(())
        }
    }

    /// Writes a file whole or not at all. Standard output, a pipe or a device is simply written to.
    pub fn write(self, path: &Path, mut content: impl Read) -> Outcome {
        if is_standard_output(path) {
            return Ok(io::copy(&mut content, &mut io::stdout()).map(drop)?);
        }
        let mut fill = |file: &mut File| io::copy(&mut content, file).map(drop);
        let written = match path.exists() && !path.is_file() {
            true => File::options().write(true).open(path).and_then(|mut stream| fill(&mut stream)),
            false => files::write_with(path, self.force, fill),
        };
        written.map_err(|error| failure(path, &error))
    }

    /// Writes levels, and warns of what the format cannot hold.
    pub fn write_levels(self, path: &Path, format: Format, about: &About, levels: &[Level]) -> Outcome {
        let written = format.write(about, levels);
        self.write_saved(
            path,
            written.map(|written| Saved { bytes: written.text.into_bytes(), losses: written.losses }),
        )
    }

    pub fn write_saved(self, path: &Path, saved: Result<Saved, Cause>) -> Outcome {
        let saved = saved.map_err(|cause| refusal(path, &cause))?;
        self.write(path, &saved.bytes[..])?;
        saved.losses.iter().for_each(|loss| note(format_args!("{}: warning: {loss}", path.display())));
        Ok(())
    }
}

pub(super) fn refusal(path: &Path, cause: &Cause) -> Failure {
    let mend = cause.english_mend().map(|mend| format!("; {mend}")).unwrap_or_default();
    Failure::Message(format!("{}: {cause}{mend}", path.display()))
}

fn failure(path: &Path, error: &io::Error) -> Failure {
    Failure::Message(match error.kind() {
        io::ErrorKind::AlreadyExists => format!("{} exists; use --force to overwrite it", path.display()),
        _ => format!("{} cannot be written: {error}", path.display()),
    })
}

pub(super) fn is_standard_output(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|name| path == Path::new(name))
}

pub(super) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub(super) fn format_of(path: &Path) -> Result<Format, Failure> {
    let unknown = || {
        format!(
            "{}: the format cannot be told from this name; end it in .ron, .txt, .xsb, .sok or .slc",
            path.display()
        )
    };
    Format::of_path(path).ok_or_else(|| Failure::Usage(unknown()))
}

pub(super) fn json_line(out: &mut impl Write, row: &impl Serialize) -> Outcome {
    let mut line = serde_json::to_string(row).map_err(io::Error::from)?;
    // JSON allows these unescaped, but a terminal obeys some of them.
    if line.contains(char::is_control) {
        line =
            line.chars().map(|c| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.to_string() }).collect();
    }
    Ok(writeln!(out, "{line}")?)
}
