//! Rules judge facts against the matrix, and do no I/O.

pub mod advice;
mod build_not_published;
mod build_replaced;
mod companion_mismatch;
mod compiler_missing;
mod container_crashed;
mod cpu_only_build;
mod cudnn_mismatch;
mod diagnosis;
mod driver_capability_missing;
mod driver_gpu_mismatch;
mod driver_library_mismatch;
mod driver_too_old;
mod gpu_arch_unsupported;
mod gpu_hidden;
mod gpu_not_requested;
mod gpu_request_invalid;
mod gpu_unavailable;
#[cfg(test)]
mod host_health_tests;
mod host_not_ready;
mod image_outdated;
mod image_requirement_unmet;
mod image_tag_removed;
mod known_issue;
mod library_missing;
mod library_shadowed;
mod list;
mod loads;
#[cfg(test)]
mod measured_host_tests;
mod memory_exhausted;
mod needs;
mod newer;
mod numpy_abi;
mod observed;
mod ptx_jit_only;
mod reported;
mod requirement;
mod runtime_missing;
mod shm;
mod shm_exceeds_memory;
mod shm_ineffective;
mod shm_too_small;
mod smoke_failed;
mod toolkit_mismatch;
pub mod unused_ignore;
mod usage;
mod vram_low;

pub use list::RULES;
pub use needs::Needs;
pub use newer::newer_than_the_data;
pub use shm::suggested as suggested_shm;

use crate::error::{Error, closest};
use crate::finding::{Finding, Skipped};
use crate::matrix::Matrix;
use crate::model::{Host, Subject};

pub struct Rule {
    pub id: &'static str,
    /// One line, for lists of rules.
    pub summary: &'static str,
    /// Markdown, printed by `explain`.
    pub doc: &'static str,
    /// Rules that name the same cause better. This one is silent beside a finding of theirs
    /// that is at least as severe.
    pub yields_to: &'static [&'static str],
    pub check: fn(&Context) -> Outcome,
}

/// The host is judged as a subject too, of the kind `Host`.
pub struct Context<'a> {
    pub subject: &'a Subject,
    pub host: &'a Host,
    pub matrix: &'a Matrix,
}

/// No findings means that the check ran and passed.
pub type Outcome = Result<Vec<Finding>, Unchecked>;

pub enum Unchecked {
    /// The rule has nothing to say about such a subject.
    NotApplicable,
    /// A fact is missing. The text says what would let the rule run.
    Missing(String),
}

pub fn missing(reason: impl Into<String>) -> Unchecked {
    Unchecked::Missing(reason.into())
}

/// What the rules made of one subject.
#[derive(Default)]
pub struct Judgement {
    pub findings: Vec<Finding>,
    pub passed: Vec<&'static str>,
    pub skipped: Vec<Skipped>,
    pub needs: Option<Needs>,
}

/// Stands in for a rule's id where something could not be collected.
const INPUT: &str = "input";

pub fn find(id: &str) -> Option<&'static Rule> {
    RULES.iter().copied().find(|rule| rule.id == id)
}

/// For an id that someone typed.
pub fn named(typed: &str) -> Result<&'static Rule, Error> {
    find(&typed.to_lowercase().replace('_', "-")).ok_or_else(|| {
        let guess = closest(typed, RULES.iter().map(|rule| rule.id));
        let guess = guess.map(|id| format!("did you mean `{id}`? ")).unwrap_or_default();
        Error::new(format!("there is no rule `{typed}`"))
            .help(format!("{guess}`gpu-preflight explain` lists the rules"))
    })
}

pub fn judge(cx: &Context) -> Judgement {
    let subject = &cx.subject.name;
    let gap =
        |reason: &String| Skipped { rule: INPUT, subject: subject.clone(), reason: reason.clone() };
    let mut skipped: Vec<_> = cx.subject.gaps.iter().map(gap).collect();
    if let Some(platform) = cx.foreign_platform() {
        skipped
            .push(gap(&format!("it is for {platform}; only CUDA on PCs and servers is checked")));
        return Judgement { skipped, ..Judgement::default() };
    }
    let mut judgement = Judgement { skipped, needs: needs::of(cx), ..Judgement::default() };
    let mut fired = Vec::new();
    for rule in RULES {
        match (rule.check)(cx) {
            Ok(findings) if findings.is_empty() => judgement.passed.push(rule.id),
            Ok(findings) => fired.extend(findings.into_iter().map(|finding| (*rule, finding))),
            Err(Unchecked::NotApplicable) => {}
            Err(Unchecked::Missing(reason)) => {
                judgement.skipped.push(Skipped { rule: rule.id, subject: subject.clone(), reason });
            }
        }
    }
    for (at, (rule, finding)) in fired.iter().enumerate() {
        let is_named_better = fired.iter().enumerate().any(|(other_at, (other, theirs))| {
            // Of two rules that yield to each other, the one listed first wins a tie.
            let wins_tie = other.yields_to.contains(&rule.id) && at < other_at;
            rule.yields_to.contains(&other.id)
                && (theirs.severity, !wins_tie) > (finding.severity, false)
        });
        if !is_named_better {
            judgement.findings.push(Finding {
                rule: rule.id,
                subject: subject.clone(),
                ..finding.clone()
            });
        }
    }
    if let Some(verdicts) = &cx.subject.verdicts {
        reported::merge(verdicts, subject, &mut judgement);
    }
    judgement.findings.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
    if let Some(live) = &cx.subject.live {
        diagnosis::add_logged(cx, live, &mut judgement);
    }
    if let Some(text) = &cx.subject.transcript {
        diagnosis::rank(cx, text, &mut judgement);
    }
    judgement
}
