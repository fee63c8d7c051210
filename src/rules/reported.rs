//! Sets what an earlier report found beside what its recorded facts give now.

use super::{Judgement, find};
use crate::finding::Finding;
use crate::model::{Fact, RecordedFinding, Verdicts};

/// The report saw the whole subject, so on its own host it has the last word wherever it had one.
/// On another host, it keeps that only where the recorded facts decide nothing.
pub fn merge(verdicts: &Fact<Verdicts>, subject: &str, judgement: &mut Judgement) {
    let was = |rule: &str| verdicts.findings.iter().any(|found| found.rule == rule);
    let was_skipped = |rule: &str| verdicts.skipped.iter().any(|skipped| skipped == rule);
    if !verdicts.has_moved {
        judgement.findings.retain(|finding| was_skipped(finding.rule) && !was(finding.rule));
        judgement.passed.retain(|rule| !was(rule));
    }
    let is_decided = |rule: &str| {
        judgement.passed.contains(&rule) && ON_RECORDED_FACTS.contains(&rule)
            || judgement.findings.iter().any(|finding| finding.rule == rule)
    };
    let carried = |recorded: &RecordedFinding| {
        let finding = Finding::new(recorded.severity, &recorded.message).help(&recorded.help);
        // The record is no line to show.
        let report = Fact::read((), verdicts.origin.to_string());
        let finding = finding.because(&report, "the report says so");
        Some(Finding { rule: find(&recorded.rule)?.id, subject: subject.into(), ..finding })
    };
    let open = verdicts.findings.iter().filter(|recorded| !is_decided(&recorded.rule));
    let carried: Vec<_> = open.filter_map(carried).collect();
    judgement.passed.retain(|rule| carried.iter().all(|finding| finding.rule != *rule));
    judgement.skipped.retain(|skip| was_skipped(skip.rule));
    judgement.findings.extend(carried);
}

/// The rules that need no more than a record holds: the packages, the driver and the GPU.
const ON_RECORDED_FACTS: [&str; 4] =
    ["driver-too-old", "driver-gpu-mismatch", "gpu-arch-unsupported", "ptx-jit-only"];
