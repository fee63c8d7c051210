//! Text that a workload printed or a person pasted.

use std::cell::RefCell;
use std::collections::HashMap;

use regex::bytes::{Regex, RegexBuilder};

use super::Fact;

#[derive(Debug, Clone, Default)]
pub struct Transcript {
    /// Without what terminals, forums and log collectors add.
    pub lines: Vec<Fact<String>>,
    /// The lines as one, in lower case and single-spaced, so that a wrapped message still matches.
    flat: String,
    starts: Vec<usize>,
}

impl Transcript {
    pub fn new(lines: Vec<Fact<String>>) -> Self {
        let (mut flat, mut starts) = (String::new(), Vec::new());
        for line in &lines {
            starts.push(flat.len());
            line.split_whitespace().for_each(|word| flat.extend([&*word.to_lowercase(), " "]));
        }
        Self { lines, flat, starts }
    }

    /// The line where a lower-case regular expression first matches. A bad one matches nothing.
    pub fn find(&self, pattern: &str) -> Option<Fact<()>> {
        // Compiling costs far more than searching, and every container's log meets the same patterns.
        thread_local!(static COMPILED: RefCell<HashMap<String, Option<Regex>>> = RefCell::default());
        let start = COMPILED.with_borrow_mut(|compiled| {
            let regex = compiled.entry(pattern.into()).or_insert_with(|| compile(pattern).ok());
            Some(regex.as_ref()?.find(self.flat.as_bytes())?.start())
        });
        self.line_at(start?)
    }

    /// The same for plain words, in any case.
    pub fn find_words(&self, words: &str) -> Option<Fact<()>> {
        self.line_at(self.flat.find(&words.to_lowercase().replace('`', ""))?)
    }

    fn line_at(&self, offset: usize) -> Option<Fact<()>> {
        let after = self.starts.partition_point(|start| *start <= offset);
        Some(self.lines.get(after.checked_sub(1)?)?.with(()))
    }
}

pub fn compile(pattern: &str) -> Result<Regex, regex::Error> {
    RegexBuilder::new(pattern).unicode(false).build()
}
