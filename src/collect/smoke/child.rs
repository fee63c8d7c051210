//! The child process: a ladder of timed steps, each announced before it begins.

use std::io::Write;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::driver::{self, Outcome};
use super::{Event, kernel};
use crate::model::{Step, TestedGpu};

/// What runs on each GPU, in order, on one thread.
type GpuStep = (&'static str, fn(&TestedGpu) -> Outcome<()>);
const GPU_STEPS: &[GpuStep] =
    &[("context", driver::enter), ("memory", kernel::round_trip), ("kernel", kernel::launch)];

pub fn run(link_folder: &Path) {
    let gpus = step("driver", None, || {
        emit(&Event::Loaded(driver::load(link_folder)?));
        driver::gpus()
    });
    thread::scope(|scope| {
        for gpu in gpus.iter().flatten() {
            scope.spawn(move || {
                GPU_STEPS.iter().try_for_each(|(name, work)| step(name, Some(gpu), || work(gpu)))
            });
        }
    });
    emit(&Event::Done);
}

pub fn step_named(name: &str, gpu: Option<&TestedGpu>) -> Step {
    Step { name: name.into(), gpu: gpu.cloned(), elapsed: Duration::ZERO, failure: None }
}

fn step<T>(name: &str, gpu: Option<&TestedGpu>, work: impl FnOnce() -> Outcome<T>) -> Option<T> {
    let step = step_named(name, gpu);
    emit(&Event::Began(step.clone()));
    let began = Instant::now();
    let outcome = work();
    let failure = outcome.as_ref().err().cloned();
    emit(&Event::Ended(Step { elapsed: began.elapsed(), failure, ..step }));
    outcome.ok()
}

fn emit(event: &Event) {
    if let Ok(line) = serde_json::to_string(event) {
        // The first line break ends whatever a driver left unfinished.
        writeln!(std::io::stdout().lock(), "\n{line}").ok();
    }
}
