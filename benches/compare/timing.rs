//! Whole processes, timed from outside.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Cost {
    pub time: Duration,
    pub peak_megabytes: f64,
}

/// This build, or the one that `BENCH_PROGRAM` names.
pub fn program() -> Command {
    let built = || env!("CARGO_BIN_EXE_gpu-preflight").into();
    let mut command = Command::new(std::env::var_os("BENCH_PROGRAM").unwrap_or_else(built));
    command.args(["--fail-on", "never"]);
    command
}

/// Prints and gives the median time and the highest peak, after one run to warm the disk cache.
pub fn measure(label: &str, runs: usize, mut command: impl FnMut() -> Command) -> Cost {
    summary(label, (0..=runs).map(|_| run(&mut command())).skip(1).collect())
}

/// The same for rivals, which take turns so that a change in the machine's pace hits them alike.
pub fn measure_in_turn<const N: usize>(
    runs: usize,
    pause: Duration,
    rivals: [(&str, &dyn Fn() -> Command); N],
) -> [Cost; N] {
    let round = |_| {
        rivals.map(|(_, command)| {
            std::thread::sleep(pause);
            run(&mut command())
        })
    };
    let rounds: Vec<_> = (0..=runs).map(round).skip(1).collect();
    std::array::from_fn(|at| summary(rivals[at].0, rounds.iter().map(|round| round[at]).collect()))
}

fn summary(label: &str, mut costs: Vec<Cost>) -> Cost {
    costs.sort_by_key(|cost| cost.time);
    let peak_megabytes = costs.iter().map(|cost| cost.peak_megabytes).fold(0.0, f64::max);
    let time = costs[costs.len() / 2].time;
    println!("  {label:44}{:>9.1} ms {peak_megabytes:>6.0} MB", time.as_secs_f64() * 1000.0);
    Cost { time, peak_megabytes }
}

#[expect(clippy::zombie_processes, reason = "wait4 reaps it, and also gives its peak memory")]
fn run(command: &mut Command) -> Cost {
    let began = Instant::now();
    let child =
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("cannot start it");
    let mut status = -1;
    // SAFETY: the structure holds only integers, and the call fills it.
    let usage = unsafe {
        let mut usage = std::mem::zeroed::<libc::rusage>();
        libc::wait4(child.id().cast_signed(), &mut status, 0, &mut usage);
        usage
    };
    assert_eq!(status, 0, "{command:?} failed");
    Cost { time: began.elapsed(), peak_megabytes: usage.ru_maxrss as f64 * 1024.0 / 1e6 }
}

/// Prints whether a target was met.
pub fn target(text: &str, is_met: bool) -> bool {
    println!("  {}: {text}", if is_met { "met" } else { "MISSED" });
    is_met
}

/// Makes sure that what is timed really finds torch's GPU code.
pub fn assert_reads_torch(command: &mut Command) {
    let output = command.args(["--format", "json"]).output().expect("cannot start it");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).expect("no report");
    assert_eq!(report["subjects"][0]["facts"]["torch_archs"]["basis"], "read", "{report:#}");
}
