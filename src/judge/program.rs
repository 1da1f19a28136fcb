//! Runs a person's program once, within limits, and leaves nothing of it running.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, PipeReader, Read, Seek, Write},
    process::{Child, Command, ExitStatus},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

/// In bytes, of standard output. The longest right output is about 10 KB.
pub(crate) const MOST_OUTPUT: u64 = 16 << 20;
/// In bytes, of the start of standard output and of the end of standard error.
const KEPT_OUTPUT: u64 = 1 << 20;
const KEPT_ERRORS: usize = 2000;
/// The wait between two looks at a running program grows from the first to the second.
const SHORTEST_WAIT: Duration = Duration::from_micros(200);
const LONGEST_WAIT: Duration = Duration::from_millis(5);
/// Something that the program started, and that could not be killed, may keep standard error open.
const WAIT_FOR_ERRORS: Duration = Duration::from_millis(200);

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
    /// False too for a program that maps its input, or opens it again by name.
    pub has_read_input: bool,
}

impl Program {
    pub fn run(&self, input: &str) -> io::Result<Run> {
        // A file, as the contests' judges give. A program may ask for its size, or read it at once.
        let mut input_file = tempfile::tempfile()?;
        input_file.write_all(input.as_bytes())?;
        input_file.rewind()?;
        let output = tempfile::tempfile()?;
        let (errors, errors_end) = io::pipe()?;
        let mut group = ProcessGroup::spawn(
            Command::new(&self.name)
                .args(&self.arguments)
                .stdin(input_file.try_clone()?)
                .stdout(output.try_clone()?)
                .stderr(errors_end),
        )?;
        let last_errors = keep_end_of(errors);
        let ending = self.wait(&mut group.leader, &output)?;
        drop(group);
        let errors = last_errors.recv_timeout(WAIT_FOR_ERRORS);
        Ok(Run {
            ending,
            output: start_of(&output)?,
            errors: errors.unwrap_or_default(),
            has_read_input: input_file.stream_position()? > 0,
        })
    }

    fn wait(&self, child: &mut Child, output: &File) -> io::Result<Ending> {
        let start = Instant::now();
        loop {
            let status = child.try_wait()?;
            if (self.is_interrupted)() {
                return Ok(Ending::Interrupted);
            }
            if output.metadata()?.len() > MOST_OUTPUT {
                return Ok(Ending::TooMuchOutput);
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

fn start_of(mut output: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    output.rewind()?;
    output.take(KEPT_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Empties the pipe until it is closed, so that a program may log as much as it likes.
fn keep_end_of(mut errors: PipeReader) -> Receiver<String> {
    const CHUNK: u64 = 1 << 16;
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let mut end = Vec::new();
        while let Ok(1..) = errors.by_ref().take(CHUNK).read_to_end(&mut end) {
            end.drain(..end.len().saturating_sub(KEPT_ERRORS));
        }
        // Sending fails only once nobody is waiting.
        let _ = sender.send(String::from_utf8_lossy(&end).into_owned());
    });
    receiver
}

/// A program and all that it starts. They are killed when this is dropped.
struct ProcessGroup {
    leader: Child,
    /// Windows kills a job's processes when it is closed, even if that is because we were killed.
    #[cfg(windows)]
    _job: win32job::Job,
}

impl ProcessGroup {
    #[cfg(unix)]
    fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        let leader = command.process_group(0).spawn()?;
        Ok(Self { leader })
    }

    #[cfg(windows)]
    fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::os::windows::io::AsRawHandle;
        use win32job::{ExtendedLimitInfo, Job};

        let mut limits = ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        let job = Job::create_with_limit_info(&limits)?;
        let leader = command.spawn()?;
        // This fails for a program that has already ended, whose output must still be judged.
        let _ = job.assign_process(leader.as_raw_handle() as isize);
        Ok(Self { leader, _job: job })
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
