//! The report for people: findings, then what was checked and skipped, then a verdict.

use anstyle::{AnsiColor, Style};
use serde_json::Value;

use super::safe_text::shown;
use super::{Judged, Report, facts, snippet};
use crate::finding::{Severity, Skipped};
use crate::model::{Fact, Gauge, Gpu, Host, Live, Step, SubjectKind, format_bytes};
use crate::rules::suggested_shm;

const BOLD: Style = Style::new().bold();
const WIDTH: usize = 100;
const LABEL_WIDTH: usize = 9;

pub fn render(report: &Report) -> String {
    let mut blocks: Vec<_> = report.findings().map(snippet::render_finding).collect();
    let (quiet, notable): (Vec<_>, Vec<_>) = report.subjects.iter().partition(|j| is_quiet(j));
    let has_host = notable.iter().any(|judged| judged.subject.kind == SubjectKind::Host);
    if !has_host && !facts::of_host(&report.host).is_empty() {
        blocks.push(block("host", &host_rows(&report.host)));
    }
    blocks.extend(notable.iter().map(|judged| summary(judged, report)));
    if !quiet.is_empty() {
        let names: Vec<_> = quiet.iter().map(|judged| &*judged.subject.name).collect();
        blocks.push(wrap(&shown(&format!("No GPU workload found in: {}", names.join(", "))), 0));
    }
    blocks.push(verdict(report));
    blocks.join("\n\n") + "\n"
}

fn is_quiet(Judged { subject, judgement }: &Judged) -> bool {
    subject.kind != SubjectKind::Host
        && judgement.findings.is_empty()
        && judgement.passed.is_empty()
        && judgement.skipped.is_empty()
}

fn summary(Judged { subject, judgement }: &Judged, report: &Report) -> String {
    let is_host = subject.kind == SubjectKind::Host;
    let mut rows = if is_host { host_rows(&report.host) } else { Vec::new() };
    let found: Vec<_> = facts::of(subject, &report.host).iter().filter_map(fact_text).collect();
    if !is_host && !found.is_empty() {
        rows.push(("found", found.join(", ")));
    }
    rows.extend(subject.live.iter().flat_map(live_rows));
    rows.extend(subject.smoke.iter().flat_map(|smoke| &smoke.steps).map(smoke_row));
    rows.extend(judgement.needs.iter().map(|needs| ("needs", needs.to_string())));
    if !judgement.passed.is_empty() {
        rows.push(("passed", judgement.passed.join(", ")));
    }
    rows.extend(skipped_rows(&judgement.skipped).into_iter().map(|text| ("skipped", text)));
    let kind = format!("{:?}", subject.kind).to_lowercase();
    let title = match &subject.project {
        _ if is_host => kind,
        Some(project) => format!("{kind} {} ({project})", subject.name),
        None => format!("{kind} {}", subject.name),
    };
    block(&title, &rows)
}

fn fact_text((name, fact): &(&str, Fact<Value>)) -> Option<String> {
    let text = fact.as_str().unwrap_or_default();
    let likely = if fact.doubt.is_some() { "probably " } else { "" };
    match *name {
        "image" | "torch" | "ipc" => Some(format!("{likely}{name} {text}")),
        "cuda" => Some(format!("CUDA {text}")),
        "cudnn" => Some(format!("cuDNN {text}")),
        "python" => Some(format!("{likely}Python {text}")),
        "shm_size" => Some(format!("shm_size {}", format_bytes(fact.as_u64()?))),
        _ => None,
    }
}

/// Rules that lack the same fact share a line.
fn skipped_rows(skipped: &[Skipped]) -> Vec<String> {
    let mut groups: Vec<(&str, Vec<&str>)> = Vec::new();
    for skip in skipped {
        match groups.iter_mut().find(|(reason, _)| *reason == skip.reason) {
            Some((_, rules)) => rules.push(skip.rule),
            None => groups.push((&skip.reason, vec![skip.rule])),
        }
    }
    groups.into_iter().map(|(reason, rules)| format!("{}: {reason}", rules.join(", "))).collect()
}

fn host_rows(host: &Host) -> Vec<(&'static str, String)> {
    let mut rows = Vec::new();
    if let Some(driver) = &host.driver {
        let cuda = host.driver_cuda.as_ref().map(|cuda| format!(", supports CUDA {}", cuda.value));
        rows.push(("driver", format!("{}{}", driver.value, cuda.unwrap_or_default())));
    }
    rows.extend(host.gpus.iter().map(|gpu| ("gpu", gpu_text(gpu))));
    rows.extend(host.unknown_because.iter().map(|reason| ("gpu", reason.clone())));
    if let Some(engine) = &host.engine {
        let version = engine.version.as_ref().map(|version| format!("{}, ", version.value));
        let runtimes = engine.runtimes.join(", ");
        rows.push(("docker", format!("{}runtimes: {runtimes}", version.unwrap_or_default())));
    }
    rows.extend(host.smoke.iter().flat_map(|smoke| &smoke.steps).map(smoke_row));
    rows
}

fn live_rows(live: &Live) -> Vec<(&'static str, String)> {
    let Live { load, exit_code, .. } = live;
    let is_watched = load.samples > 1;
    let shm = load.shm.iter().map(|shm| {
        match is_watched && !live.has_failed() && !shm.reaches(Gauge::TIGHT) {
            true => {
                format!("/dev/shm {}; `shm_size: {}` is ample", shm.value, suggested_shm(shm.used))
            }
            false => format!("/dev/shm {}", shm.value),
        }
    });
    let memory = load.memory.iter().map(|memory| format!("memory {}", memory.value));
    let gpus = load.gpus.iter().map(|gpu| gpu.to_string());
    let label = if is_watched { "peak" } else { "uses" };
    let uses = shm.chain(memory).chain(gpus).map(|text| (label, text));
    uses.chain(exit_code.iter().map(|code| ("exited", format!("with code {}", code.value))))
        .collect()
}

fn smoke_row(step: &Step) -> (&'static str, String) {
    let verb = if step.failure.is_some() { "failed" } else { "passed" };
    let library = step.library.as_ref().map(|path| format!(" with {path}")).unwrap_or_default();
    let outcome = match step.skipped() {
        Some(reason) => format!("skipped, because {reason}"),
        None => format!("{verb} in {} ms{library}", step.elapsed.as_millis()),
    };
    ("smoke", format!("{}: {outcome}", step.title()))
}

fn gpu_text(gpu: &Gpu) -> String {
    let mut parts = vec![gpu.name.clone()];
    parts.extend(gpu.capability.map(|capability| capability.sm()).filter(|sm| *sm != gpu.name));
    parts.extend(gpu.memory_total.map(format_bytes));
    parts.extend(gpu.memory_free.map(|free| format!("{} free", format_bytes(free))));
    parts.join(", ")
}

fn block(title: &str, rows: &[(&str, String)]) -> String {
    let row = |(label, text): &(&str, String)| {
        format!("\n  {label:LABEL_WIDTH$}{}", wrap(&shown(text), 2 + LABEL_WIDTH))
    };
    format!("{BOLD}{}{BOLD:#}{}", shown(title), rows.iter().map(row).collect::<String>())
}

/// Breaks text that starts at column `indent`, and keeps it to the right of that column.
fn wrap(text: &str, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| indent + line.len() + word.len() < WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines.join(&format!("\n{:indent$}", ""))
}

fn verdict(report: &Report) -> String {
    let has_passed = report.subjects.iter().any(|judged| !judged.judgement.passed.is_empty());
    let (colour, words) = if report.count(Severity::Error) > 0 {
        (AnsiColor::Red, "will fail")
    } else if !report.errors.is_empty() {
        (AnsiColor::Red, "incomplete")
    } else if report.count(Severity::Warning) > 0 {
        (AnsiColor::Yellow, "may fail")
    } else if has_passed {
        (AnsiColor::Green, "no problem found")
    } else {
        (AnsiColor::Yellow, "nothing was checked")
    };
    let counts = [
        (report.count(Severity::Error), "error"),
        (report.count(Severity::Warning), "warning"),
        (report.count(Severity::Note), "note"),
        (report.errors.len(), "unreadable input"),
        (report.skipped().count(), "skipped check"),
    ];
    let counts = counts.into_iter().filter(|(count, _)| *count > 0);
    let mut details: Vec<_> =
        counts.map(|(count, noun)| crate::model::counted(count, noun)).collect();
    details.push(format!("matrix {}", report.matrix.version));
    let style = colour.on_default().bold();
    format!("{style}verdict: {words}{style:#} ({})", details.join(", "))
}
