//! `explain`: a rule's own text, or the list of rules.

use std::process::ExitCode;

use crate::error::Result;
use crate::rules::{self, RULES};

pub fn run(id: Option<&str>) -> Result<ExitCode> {
    let text = match id {
        Some(id) => {
            let rule = rules::named(id)?;
            format!("# {}\n\n{}\n\n{}\n", rule.id, rule.summary, rule.doc)
        }
        None => RULES.iter().map(|rule| format!("{:26} {}\n", rule.id, rule.summary)).collect(),
    };
    super::print(&text)?;
    Ok(ExitCode::SUCCESS)
}
