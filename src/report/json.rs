//! The JSON report. These types are the wire format, kept apart from the fact model.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::safe_text::shown;
use super::{Judged, Report, facts};
use crate::finding::{self, Severity};
use crate::model::{Basis, SubjectKind};
use crate::source::Span;

#[derive(Serialize, JsonSchema)]
struct Document {
    schema_version: u32,
    /// The version of the compatibility data.
    matrix_version: String,
    findings: Vec<Finding>,
    subjects: Vec<Subject>,
    skipped: Vec<Skipped>,
    /// Inputs that could not be read. If there are any, the report is partial.
    errors: Vec<Error>,
}

#[derive(Serialize, JsonSchema)]
struct Finding {
    rule: &'static str,
    severity: Severity,
    subject: String,
    message: String,
    location: Option<Location>,
    evidence: Vec<Evidence>,
    /// The error that the user would have met.
    symptom: Option<String>,
    help: String,
    /// From `diagnose`: the command that would confirm it.
    #[serde(skip_serializing_if = "Option::is_none")]
    confirm: Option<String>,
    fix: Option<Value>,
}

/// Lines and columns count from 1, and columns count characters.
#[derive(Serialize, JsonSchema)]
struct Location {
    file: String,
    line: usize,
    column: usize,
}

#[derive(Serialize, JsonSchema)]
struct Evidence {
    text: String,
    basis: Basis,
    origin: String,
    /// Why this fact cannot ground an error.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubt: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Subject {
    kind: SubjectKind,
    name: String,
    /// A service's compose file.
    #[serde(skip_serializing_if = "Option::is_none")]
    project: Option<String>,
    facts: BTreeMap<&'static str, Fact>,
    /// What it asks of a host.
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<crate::rules::Needs>,
    /// The rules that ran and found nothing.
    passed: Vec<&'static str>,
}

#[derive(Serialize, JsonSchema)]
struct Fact {
    value: Value,
    basis: Basis,
    origin: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubt: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Skipped {
    /// A rule's id, or `input` for something that could not be collected.
    rule: &'static str,
    subject: String,
    reason: String,
}

#[derive(Serialize, JsonSchema)]
struct Error {
    message: String,
    location: Option<Location>,
    help: Option<String>,
}

pub fn render(report: &Report) -> String {
    let skipped = report.skipped().map(|skipped| Skipped {
        rule: skipped.rule,
        subject: skipped.subject.clone(),
        reason: shown(&skipped.reason),
    });
    let errors = report.errors.iter().map(|error| Error {
        message: shown(&error.message),
        location: error.span.as_ref().map(location),
        help: error.help.as_deref().map(shown),
    });
    let document = Document {
        schema_version: 1,
        matrix_version: report.matrix.version.to_string(),
        findings: report.findings().map(finding).collect(),
        subjects: report.subjects.iter().map(|judged| subject(judged, report)).collect(),
        skipped: skipped.collect(),
        errors: errors.collect(),
    };
    serde_json::to_string_pretty(&document).expect("every key is a string") + "\n"
}

fn location(span: &Span) -> Location {
    let (line, column) = span.position();
    Location { file: span.file.name.clone(), line, column }
}

fn finding(finding: &finding::Finding) -> Finding {
    let evidence = finding.evidence.iter().map(|evidence| Evidence {
        text: shown(&evidence.text),
        basis: evidence.basis,
        origin: shown(&evidence.origin.to_string()),
        doubt: evidence.doubt.as_deref().map(shown),
    });
    Finding {
        rule: finding.rule,
        severity: finding.severity,
        subject: finding.subject.clone(),
        message: shown(&finding.message),
        location: finding.location().map(location),
        evidence: evidence.collect(),
        symptom: finding.symptom.as_deref().map(shown),
        help: shown(&finding.help),
        confirm: finding.confirm.as_deref().map(shown),
        fix: None,
    }
}

fn subject(Judged { subject, judgement }: &Judged, report: &Report) -> Subject {
    let facts = facts::of(subject, &report.host).into_iter().map(|(name, fact)| {
        let (origin, doubt) = (shown(&fact.origin.to_string()), fact.doubt.as_deref().map(shown));
        let value = fact.value.as_str().map(shown).map_or(fact.value, Value::String);
        (name, Fact { value, basis: fact.basis, origin, doubt })
    });
    Subject {
        kind: subject.kind,
        name: subject.name.clone(),
        project: subject.project.clone(),
        facts: facts.collect(),
        needs: judgement.needs.clone(),
        passed: judgement.passed.clone(),
    }
}
