//! One finding or error, with its source lines, the way rustc shows them.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::safe_text::{self, shown};
use crate::error::Error;
use crate::finding::{Finding, Severity};
use crate::model::Origin;
use crate::source::{Span, secrets};

const WIDTH: usize = 120;
/// Masking takes a whole line, once for each finding on it, and a generated file may be one line.
const MAX_QUOTED_BYTES: usize = 4096;

pub fn render_finding(finding: &Finding) -> String {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let title = shown(&format!("{}: {}", finding.subject, finding.message));
    let labels = finding.evidence.iter().filter_map(|e| Some((e.origin.span()?, &*e.text)));
    let mut group = Group::with_title(level.primary_title(title).id(finding.rule))
        .elements(snippets(&labels.collect::<Vec<_>>()));
    let mut notes = Vec::new();
    for evidence in &finding.evidence {
        if let Origin::Other(origin) = &evidence.origin {
            notes.push(("note", format!("{} ({origin})", evidence.text)));
        }
    }
    notes.extend(super::plain::remarks(finding));
    for (name, text) in &notes {
        group = group.element(Level::NOTE.with_name(*name).message(shown(text)));
    }
    render(group)
}

pub fn render_error(error: &Error) -> String {
    let labels: Vec<_> = error.span.iter().map(|span| (span, "")).collect();
    let help = error.help.iter().map(|help| Level::HELP.message(shown(help)));
    let title = Level::ERROR.primary_title(shown(&error.message));
    render(Group::with_title(title).elements(snippets(&labels)).elements(help))
}

fn render(group: Group) -> String {
    Renderer::styled().term_width(WIDTH).render(&[group])
}

/// One snippet for each line. Only a span's first line is shown, so that little else is.
fn snippets(
    labels: &[(&Span, &str)],
) -> Vec<Snippet<'static, annotate_snippets::Annotation<'static>>> {
    let same_line = |a: &Span, b: &Span| a.file.name == b.file.name && a.line() == b.line();
    let mut snippets = Vec::new();
    for (index, (span, _)) in labels.iter().enumerate() {
        if labels[..index].iter().any(|(earlier, _)| same_line(earlier, span)) {
            continue;
        }
        let line = span.file.line_range(span.range.start);
        let is_quoted = line.len() <= MAX_QUOTED_BYTES && span.file.is_quotable();
        let within = |offset: usize| {
            if is_quoted { offset.clamp(line.start, line.end) - line.start } else { 0 }
        };
        let on_line = labels.iter().enumerate().filter(|(_, (other, _))| same_line(other, span));
        let annotations = on_line.map(|(index, (span, label))| {
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            let label = (!label.is_empty()).then(|| shown(label));
            kind.span(within(span.range.start)..within(span.range.end)).label(label)
        });
        let text = match &span.file.text[line.clone()] {
            _ if !span.file.is_quotable() => "(a file outside the project is not quoted)".into(),
            _ if !is_quoted => "(the line is too long to quote)".into(),
            text if span.file.holds_variables() => hide_value(&safe_text::source_line(text)),
            text => safe_text::source_line(text),
        };
        let snippet = Snippet::source(text).path(shown(&span.file.name)).line_start(span.line());
        snippets.push(snippet.annotations(annotations));
    }
    snippets
}

/// A line of an env file shows its value only if that concerns the GPU stack.
fn hide_value(line: &str) -> String {
    let name_end = line.find(['=', ':']).map_or(0, |at| at + 1);
    if secrets::concerns_the_stack(line[..name_end].trim_end_matches(['=', ':', ' '])) {
        return line.into();
    }
    format!("{}{}", &line[..name_end], "*".repeat(line.len() - name_end))
}
