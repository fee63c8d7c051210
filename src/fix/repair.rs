//! Tries proposals on drafts of the files, and keeps those that cure without harm.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use super::{Fix, edit, proposals};
use crate::error::Result;
use crate::finding::{Finding, Severity};
use crate::matrix::Matrix;
use crate::report::{Judged, Report};
use crate::rules::Context;
use crate::source::{SourceFile, drafts};

pub struct Repair {
    pub changes: Vec<Change>,
    /// Each fix that was kept, as `subject: description`.
    pub applied: Vec<String>,
    /// The findings that stay, each as `subject: rule: why`.
    pub left: Vec<String>,
    /// How many findings only an unsafe fix would cure.
    pub withheld: usize,
}

pub struct Change {
    /// The file as it was read.
    pub file: Arc<SourceFile>,
    pub text: String,
}

/// Each kept fix removes an alarm or makes way for another, so real projects need far fewer.
const MAX_FIXES: usize = 1000;

/// A subject and a rule.
type Alarm = (Option<String>, String, &'static str);
type Changes = BTreeMap<PathBuf, Change>;

fn alarms(report: &Report) -> Vec<(Alarm, &Judged, &Finding)> {
    let findings = report
        .subjects
        .iter()
        .flat_map(|judged| judged.judgement.findings.iter().map(move |finding| (judged, finding)));
    let alarms = findings.filter(|(_, finding)| finding.severity > Severity::Note);
    alarms
        .map(|(judged, finding)| {
            (
                (judged.subject.project.clone(), finding.subject.clone(), finding.rule),
                judged,
                finding,
            )
        })
        .collect()
}

/// `read` reads and judges the files afresh. Nothing is written.
pub fn repair(
    read: &dyn Fn() -> Result<Report>,
    matrix: &Matrix,
    allows_unsafe: bool,
) -> Result<Repair> {
    let (mut changes, mut applied, mut withheld) = (Changes::new(), Vec::new(), 0);
    let (mut report, mut given_up, mut left) = (read()?, HashSet::new(), Vec::new());
    while applied.len() < MAX_FIXES {
        let Some((alarm, judged, finding)) =
            alarms(&report).into_iter().find(|(alarm, ..)| !given_up.contains(alarm))
        else {
            break;
        };
        let cx = Context { subject: &judged.subject, host: &report.host, matrix };
        let proposals = proposals::for_finding(finding, &cx);
        let reason = if proposals.is_empty() {
            "it takes a change by hand, which its help names"
        } else {
            "each edit that was tried leaves it, or breaks something else"
        };
        let cure = proposals.into_iter().find_map(|fix| {
            let edited = edited(&fix)?;
            let texts = changes
                .iter()
                .chain(&edited)
                .map(|(path, change)| (path.clone(), change.text.clone()));
            let after = drafts::with(texts.collect(), read).ok()?;
            is_cured(&report, &after, &alarm).then_some((fix, edited, after))
        });
        match cure {
            Some((fix, edited, after)) if allows_unsafe || !fix.is_unsafe => {
                applied.push(format!("{}: {}", alarm.1, fix.description));
                for (path, change) in edited {
                    changes
                        .entry(path)
                        .and_modify(|held| held.text.clone_from(&change.text))
                        .or_insert(change);
                }
                // This fix may have cleared the way for one that failed before.
                (report, given_up, withheld, left) = (after, HashSet::new(), 0, Vec::new());
            }
            other => {
                withheld += usize::from(other.is_some());
                left.extend(other.is_none().then(|| format!("{}: {}: {reason}", alarm.1, alarm.2)));
                given_up.insert(alarm);
            }
        }
    }
    Ok(Repair { changes: changes.into_values().collect(), applied, left, withheld })
}

fn edited(fix: &Fix) -> Option<Changes> {
    let mut changes = Changes::new();
    for file in fix.edits.iter().map(|edit| &edit.span.file) {
        let text =
            edit::apply(file, fix.edits.iter().filter(|edit| edit.span.file.path == file.path))?;
        changes.insert(file.path.clone(), Change { file: Arc::clone(file), text });
    }
    Some(changes)
}

/// The alarm is gone because its rule now passes, and no subject has lost a fact or gained an alarm.
fn is_cured(before: &Report, after: &Report, cured: &Alarm) -> bool {
    let old = alarms(before);
    // Once a service has its GPU, the rules that need one have their first say.
    let is_revealed = |alarm: &Alarm| {
        matches!(cured.2, "gpu-not-requested" | "gpu-request-invalid") && alarm.1 == cured.1
    };
    let is_old = |(alarm, _, finding): &(Alarm, _, &Finding)| {
        alarm != cured
            && (is_revealed(alarm)
                || old
                    .iter()
                    .any(|(other, _, was)| other == alarm && was.severity >= finding.severity))
    };
    let keeps_facts = |(was, now): (&Judged, &Judged)| {
        let knows_torch = |judged: &Judged| {
            judged.subject.stack.torch().is_some_and(|torch| torch.version.is_some())
        };
        let had_run = |rule| {
            was.judgement.passed.contains(&rule)
                || was.judgement.findings.iter().any(|finding| finding.rule == rule)
        };
        (knows_torch(now) || !knows_torch(was))
            && now.subject.gaps.len() <= was.subject.gaps.len()
            && (cured.2.starts_with("gpu-request")
                || !now.judgement.skipped.iter().any(|skip| had_run(skip.rule)))
    };
    after.errors.len() <= before.errors.len()
        && after.subjects.len() == before.subjects.len()
        && alarms(after).iter().all(is_old)
        && before.subjects.iter().zip(&after.subjects).all(keeps_facts)
}
