//! Files and JSON lines that commands write.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    diagnostics::note,
    failure::{Failure, Outcome},
};
use crate::level::{Base, Cause, Collection, Destination, Pack, Plan, format::Format};

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Force {
    /// Overwrite OUT if it exists
    #[arg(long)]
    force: bool,
}

/// Where a command's result goes.
pub(super) enum Output {
    File(Destination),
    /// Standard output, a pipe or a device, which is simply written to.
    Stream(PathBuf),
}

impl Output {
    /// To be called before any long work, since it fails for a file that could not be written after
    /// it.
    pub fn open(path: &Path, flag: Force) -> Result<Self, Failure> {
        if is_standard_output(path) || path.exists() && !path.is_file() && !path.is_dir() {
            return Ok(Self::Stream(path.to_owned()));
        }
        if path.is_file() && !flag.force {
            return Err(Failure::Message(format!(
                "{} exists; use --force to overwrite it",
                path.display()
            )));
        }
        Destination::open(path)
            .map(Self::File)
            .map_err(|cause| refusal(path, &cause))
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::File(destination) => destination.path(),
            Self::Stream(path) => path,
        }
    }

    /// The levels of the zip file that this is, if it is one of the `picture_folders`.
    pub fn zipped_source(&self, picture_folders: &[PathBuf]) -> Option<Collection> {
        match self {
            Self::File(destination) => destination.zipped_source(picture_folders),
            Self::Stream(_) => None,
        }
    }

    pub fn write_other(self, content: impl Read) -> Outcome {
        let path = self.path();
        match &self {
            Self::File(destination) => destination
                .write_other(content, |loss| warn(path, loss))
                .map_err(|cause| refusal(path, &cause)),
            Self::Stream(_) => write_stream(path, content),
        }
    }

    /// Writes levels, after a warning for each thing that is lost.
    pub fn write_levels(
        self,
        pack: &Pack,
        format: Format,
        base: Option<&Base>,
        picture_folders: &[PathBuf],
    ) -> Outcome {
        let path = self.path().to_owned();
        let refuse = |cause| refusal(&path, &cause);
        let Self::File(destination) = self else {
            let encoded = pack.encode(format, base).map_err(refuse)?;
            warn_of_all(&path, &encoded.losses);
            return write_stream(&path, encoded.bytes.as_slice());
        };
        let writing = match destination
            .plan(pack, format, base, picture_folders)
            .map_err(refuse)?
        {
            Plan::Whole(writing) => writing,
            Plan::Lossy { losses, writing } => {
                warn_of_all(&path, &losses);
                writing
            }
        };
        writing.carry_out().map_err(refuse)
    }
}

fn write_stream(path: &Path, mut content: impl Read) -> Outcome {
    if is_standard_output(path) {
        io::copy(&mut content, &mut io::stdout())?;
    } else {
        io::copy(&mut content, &mut File::options().write(true).open(path)?)?;
    }
    Ok(())
}

pub(super) fn warn(path: &Path, warning: impl std::fmt::Display) {
    note(format_args!("{}: warning: {warning}", path.display()));
}

fn warn_of_all(path: &Path, losses: &[Cause]) {
    for loss in losses {
        warn(path, loss);
    }
}

pub(super) fn refusal(path: &Path, cause: &Cause) -> Failure {
    let mend = cause
        .english_mend()
        .map(|mend| format!("; {mend}"))
        .unwrap_or_default();
    Failure::Message(format!("{}: {cause}{mend}", path.display()))
}

fn is_standard_output(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1"]
        .iter()
        .any(|name| path == Path::new(name))
}

pub(super) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub(super) fn format_of(path: &Path) -> Result<Format, Failure> {
    Format::of_path(path).ok_or_else(|| {
        let advice = "end it in .ron, .txt, .xsb, .sok, .slc or .zip";
        Failure::Usage(format!(
            "{}: the format cannot be told from this name; {advice}",
            path.display()
        ))
    })
}

pub(super) fn json_line(out: &mut impl Write, row: &impl Serialize) -> Outcome {
    let json = serde_json::to_string(row).map_err(io::Error::from)?;
    let mut line = String::with_capacity(json.len());
    for letter in json.chars() {
        // JSON allows some of these unescaped, but a terminal would act on them.
        if letter.is_control() {
            line += &format!("\\u{:04x}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    Ok(writeln!(out, "{line}")?)
}
