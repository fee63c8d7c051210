//! Cures as text edits. `proposals` suggests them for a finding, and `repair` keeps those after
//! which a fresh reading of the files shows the finding gone and nothing new.

mod compose_edits;
mod edit;
mod groups;
mod proposals;
mod repair;
mod version_edits;

pub use repair::{Change, Read, Repair, attach_cures, repair};

use edit::Edit;

use crate::finding::Cure;

#[derive(Debug, Clone)]
pub struct Fix {
    pub description: String,
    /// Whether it changes a version or grants a GPU.
    pub is_unsafe: bool,
    edits: Vec<Edit>,
}

impl Fix {
    fn safe(description: impl Into<String>, edits: Vec<Edit>) -> Self {
        Self { description: description.into(), is_unsafe: false, edits }
    }

    fn risky(description: impl Into<String>, edits: Vec<Edit>) -> Self {
        Self { is_unsafe: true, ..Self::safe(description, edits) }
    }
}

impl From<Fix> for Cure {
    fn from(Fix { description, is_unsafe, mut edits }: Fix) -> Self {
        edits.sort_by_key(|edit| {
            (
                edit.span.file.path.clone(),
                edit.span.range.start,
                edit.span.range.end,
                edit.text.clone(),
            )
        });
        edits.dedup();
        let edits = edits.into_iter().map(|edit| (edit.span, edit.text)).collect();
        Self { description, is_unsafe, edits }
    }
}
