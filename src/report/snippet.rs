//! One finding or error, with its source lines, the way rustc shows them.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::safe_text::{self, shown};
use crate::error::Error;
use crate::finding::{Finding, Severity};
use crate::model::Origin;
use crate::source::Span;

const WIDTH: usize = 120;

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
        let within = |offset: usize| offset.min(line.end) - line.start;
        let on_line = labels.iter().enumerate().filter(|(_, (other, _))| same_line(other, span));
        let annotations = on_line.map(|(index, (span, label))| {
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            let label = (!label.is_empty()).then(|| shown(label));
            kind.span(within(span.range.start)..within(span.range.end)).label(label)
        });
        let text = safe_text::source_line(&span.file.text[line.clone()]);
        let text = if span.file.holds_variables() { hide_value(&text) } else { text };
        let snippet = Snippet::source(text).path(shown(&span.file.name)).line_start(span.line());
        snippets.push(snippet.annotations(annotations));
    }
    snippets
}

/// A line of an env file shows its value only if that concerns the GPU stack.
fn hide_value(line: &str) -> String {
    let name_end = line.find(['=', ':']).map_or(0, |at| at + 1);
    let name = line[..name_end].to_ascii_uppercase();
    let concerns_gpu = ["CUDA", "NVIDIA", "TORCH", "GPU", "SHM", "LD_LIBRARY_PATH"];
    if concerns_gpu.iter().any(|word| name.contains(word)) {
        return line.into();
    }
    format!("{}{}", &line[..name_end], "*".repeat(line.len() - name_end))
}
