//! `explain`: a rule's own text, or the list of rules.

use std::process::ExitCode;

use crate::error::{Error, Result};
use crate::rules::{self, RULES};

pub fn run(id: Option<&str>) -> Result<ExitCode> {
    let text = match id {
        Some(id) => {
            let rule =
                rules::find(&id.to_lowercase().replace('_', "-")).ok_or_else(|| unknown(id))?;
            format!("# {}\n\n{}\n\n{}\n", rule.id, rule.summary, rule.doc)
        }
        None => RULES.iter().map(|rule| format!("{:26} {}\n", rule.id, rule.summary)).collect(),
    };
    super::print(&text)?;
    Ok(ExitCode::SUCCESS)
}

fn unknown(id: &str) -> Error {
    let list = "`gpu-preflight explain` lists the rules";
    let help = match crate::error::closest(id, RULES.iter().map(|rule| rule.id)) {
        Some(closest) => format!("did you mean `{closest}`? {list}"),
        None => list.into(),
    };
    Error::new(format!("there is no rule `{id}`")).help(help)
}
