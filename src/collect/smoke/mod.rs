//! Runs real work on the GPUs, in a child process so that a crash or a hang becomes a fact.

mod child;
mod driver;
mod kernel;

use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

pub use child::run as run_child;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::model::{Failure, Library, Provider, Smoke, Step};

/// The first argument of the child process.
pub const CHILD_ARGUMENT: &str = "__smoke";
const SEARCH_PATH: &str = "LD_LIBRARY_PATH";
const VISIBLE_DEVICES: &str = "CUDA_VISIBLE_DEVICES";

/// One line of the child's output.
#[derive(Serialize, Deserialize)]
enum Event {
    Loaded(Library),
    Began(Step),
    Ended(Step),
    Done,
}

/// Whose view of the GPUs is tested.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// That of a program started from this shell.
    Shell,
    /// That of a container, which this shell's variables do not reach.
    Containers,
}

/// A test under way. Dropping it stops the child.
pub struct Running {
    child: Child,
    events: Receiver<Event>,
    deadline: Instant,
    smoke: Smoke,
    _link_folder: tempfile::TempDir,
}

pub fn start(view: View, limit: Duration) -> Result<Running> {
    let unstarted = |cause: std::io::Error| {
        Error::new(format!("cannot start the smoke test: {cause}"))
            .help("check that the temporary folder (TMPDIR) is writable")
    };
    let link_folder = tempfile::tempdir().map_err(unstarted)?;
    let mut command = Command::new(env::current_exe().map_err(unstarted)?);
    command.arg(CHILD_ARGUMENT).arg(link_folder.path());
    command.env(SEARCH_PATH, search_path(link_folder.path(), view));
    let visible_devices = env::var(VISIBLE_DEVICES).ok().filter(|_| view == View::Shell);
    if visible_devices.is_none() {
        command.env_remove(VISIBLE_DEVICES);
    }
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().map_err(unstarted)?;

    let output = BufReader::new(child.stdout.take().expect("the output is piped"));
    let (sender, events) = mpsc::channel();
    thread::spawn(move || {
        // A driver may print lines of its own.
        let lines = output.split(b'\n').map_while(Result::ok);
        lines.filter_map(|line| serde_json::from_slice(&line).ok()).try_for_each(|e| sender.send(e))
    });
    let stands_in_for_containers = view == View::Containers;
    let smoke = Smoke { visible_devices, stands_in_for_containers, ..Smoke::default() };
    Ok(Running {
        child,
        events,
        deadline: Instant::now() + limit,
        smoke,
        _link_folder: link_folder,
    })
}

/// The child's library path. See [`driver::load`] for the folder that comes first.
fn search_path(link_folder: &Path, view: View) -> OsString {
    let inherited = env::var_os(SEARCH_PATH).filter(|path| !path.is_empty());
    // Some hosts keep the real driver on this path, so only its stand-ins are dropped.
    let folders = inherited.iter().flat_map(env::split_paths).filter(|folder| {
        view == View::Shell || Provider::of_folder(&folder.to_string_lossy()).is_none()
    });
    env::join_paths(std::iter::once(link_folder.to_owned()).chain(folders)).unwrap_or_default()
}

impl Running {
    pub fn finish(mut self) -> Smoke {
        let mut open: Vec<(Step, Instant)> = Vec::new();
        let interruption = loop {
            match self.events.recv_timeout(self.deadline.saturating_duration_since(Instant::now()))
            {
                Ok(Event::Loaded(library)) => self.smoke.driver_library = Some(library),
                Ok(Event::Began(step)) => open.push((step, Instant::now())),
                Ok(Event::Ended(step)) => {
                    open.retain(|(begun, _)| begun.gpu != step.gpu);
                    self.smoke.steps.push(step);
                }
                Ok(Event::Done) => break None,
                Err(RecvTimeoutError::Timeout) => break Some(Failure::TimedOut),
                Err(RecvTimeoutError::Disconnected) => break Some(self.crash()),
            }
        };
        if interruption.is_some() && open.is_empty() {
            open.push((child::step_named("start-up", None), Instant::now()));
        }
        for (step, began) in open {
            let failure = interruption.clone();
            self.smoke.steps.push(Step { elapsed: began.elapsed(), failure, ..step });
        }
        self.smoke.steps.sort_by(|a, b| a.gpu.cmp(&b.gpu));
        std::mem::take(&mut self.smoke)
    }

    fn crash(&mut self) -> Failure {
        while Instant::now() < self.deadline {
            match self.child.try_wait() {
                Ok(None) => thread::sleep(Duration::from_millis(2)),
                Ok(Some(status)) => return Failure::Crashed(status.to_string()),
                Err(cause) => return Failure::Crashed(cause.to_string()),
            }
        }
        Failure::TimedOut
    }
}

impl Drop for Running {
    /// Never waits: a process stuck in the driver does not die.
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}
