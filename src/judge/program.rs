//! Runs a person's program once, within limits, and leaves nothing of it running.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    process::{Child, Command, ExitStatus},
    thread,
    time::{Duration, Instant},
};

/// In bytes, for each of the two streams. The longest right output is about 10 KB.
pub(crate) const MOST_OUTPUT: u64 = 16 << 20;
/// In bytes, of the start of standard output and of the end of standard error.
const KEPT_OUTPUT: u64 = 1 << 20;
const KEPT_ERRORS: u64 = 2000;
/// The wait between two looks at a running program grows from the first to the second.
const SHORTEST_WAIT: Duration = Duration::from_micros(200);
const LONGEST_WAIT: Duration = Duration::from_millis(5);

pub(crate) struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    pub time_limit: Duration,
    pub is_interrupted: fn() -> bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
    Interrupted,
}

pub(crate) struct Run {
    pub ending: Ending,
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    pub has_read_input: bool,
}

impl Program {
    pub fn run(&self, input: &str) -> io::Result<Run> {
        let (mut unread, mut feed) = io::pipe()?;
        // Files and not pipes, so that neither stream can fill up and stall the program.
        let output = tempfile::tempfile()?;
        let errors = tempfile::tempfile()?;
        let mut command = Command::new(&self.name);
        command
            .args(&self.arguments)
            .stdin(unread.try_clone()?)
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);
        let mut group = ProcessGroup::spawn(&mut command)?;

        thread::scope(|scope| {
            // A large input does not fit in the pipe, and the program may never take it out.
            scope.spawn(move || feed.write_all(input.as_bytes()));
            let ending = self.wait(&mut group.leader, [&output, &errors]);
            drop(group);
            let left_over = io::copy(&mut unread, &mut io::sink())?;
            let errors_from = errors.metadata()?.len().saturating_sub(KEPT_ERRORS);
            Ok(Run {
                ending: ending?,
                output: read_text(&output, 0, KEPT_OUTPUT)?,
                errors: read_text(&errors, errors_from, KEPT_ERRORS)?,
                has_read_input: left_over < input.len() as u64,
            })
        })
    }

    fn wait(&self, child: &mut Child, streams: [&File; 2]) -> io::Result<Ending> {
        let start = Instant::now();
        loop {
            let status = child.try_wait()?;
            if (self.is_interrupted)() {
                return Ok(Ending::Interrupted);
            }
            for stream in streams {
                if stream.metadata()?.len() > MOST_OUTPUT {
                    return Ok(Ending::TooMuchOutput);
                }
            }
            if let Some(status) = status {
                return Ok(Ending::Exited(status));
            }
            if start.elapsed() > self.time_limit {
                return Ok(Ending::TimedOut);
            }
            thread::sleep((start.elapsed() / 16).clamp(SHORTEST_WAIT, LONGEST_WAIT));
        }
    }
}

fn read_text(mut file: &File, from: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A program and, on Unix, all that it starts. They are killed when this is dropped.
struct ProcessGroup {
    leader: Child,
}

impl ProcessGroup {
    fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self {
            leader: command.spawn()?,
        })
    }
}

impl Drop for ProcessGroup {
    /// Each of these fails only if there is nothing left to kill.
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        }
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}
