//! Reporters turn a finished report into text. They judge nothing.

mod facts;
mod human;
mod json;
pub mod safe_text;
mod snippet;

pub use safe_text::shown;
pub use snippet::render_error;

use crate::error::Error;
use crate::finding::{Finding, Severity, Skipped};
use crate::matrix::Manifest;
use crate::model::{Host, Subject};
use crate::rules::Judgement;

pub struct Report {
    pub subjects: Vec<Judged>,
    pub host: Host,
    /// Inputs that could not be read. They make the report partial.
    pub errors: Vec<Error>,
    pub matrix: Manifest,
}

pub struct Judged {
    pub subject: Subject,
    pub judgement: Judgement,
}

impl Report {
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.subjects.iter().flat_map(|judged| &judged.judgement.findings)
    }

    pub fn skipped(&self) -> impl Iterator<Item = &Skipped> {
        self.subjects.iter().flat_map(|judged| &judged.judgement.skipped)
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings().filter(|finding| finding.severity == severity).count()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Human,
    Json,
}

impl Format {
    pub fn render(self, report: &Report) -> String {
        match self {
            Self::Human => human::render(report),
            Self::Json => json::render(report),
        }
    }
}

/// Aligns rows of cells in columns.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    let widths: Vec<_> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  "));
        format!("{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}
