//! Files and JSON lines that commands write.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use serde::Serialize;

use super::{Failure, Outcome, diagnostics::note};
use crate::level::{About, Level, files, format::Format};

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Force {
    /// Overwrite OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Force {
    pub fn write(self, path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Outcome {
        files::write_with(path, self.force, fill).map_err(|error| {
            Failure::Message(match error.kind() {
                io::ErrorKind::AlreadyExists => format!("{} exists; use --force to overwrite it", path.display()),
                _ => format!("{} cannot be written: {error}", path.display()),
            })
        })
    }

    /// Writes levels to `path`, or to standard output for `-`, and warns of what the format cannot hold.
    pub fn write_levels(self, path: &Path, format: Format, about: &About, levels: &[Level]) -> Outcome {
        let refusal = |cause: crate::level::Cause| {
            let mend = cause.english_mend().map(|mend| format!("; {mend}")).unwrap_or_default();
            Failure::Message(format!("{}: {cause}{mend}", path.display()))
        };
        let written = format.write(about, levels).map_err(refusal)?;
        match path == Path::new("-") {
            true => io::stdout().write_all(written.text.as_bytes())?,
            false => self.write(path, |file| file.write_all(written.text.as_bytes()))?,
        }
        written.losses.iter().for_each(|loss| note(format_args!("{}: warning: {loss}", path.display())));
        Ok(())
    }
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
    serde_json::to_writer(&mut *out, row).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}
