//! Predicts what an image will hold from its name or its Dockerfile, and what it runs at start.
//!
//! `stages` follows the instructions, `session` the shell commands in them, and the `*_command`
//! files each know one installer. Nothing is ever executed.

mod base_image;
mod conda_command;
mod environment;
mod extensions;
mod files;
mod ledger;
mod libraries;
mod machine;
mod pip;
mod pip_command;
mod project_command;
mod session;
mod stages;
mod standalone;
mod start;
mod system;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use ledger::Ledger;
use machine::Machine;
pub use standalone::is_requirements_name;

use super::dockerfile::{Dockerfile, is_dockerfile_name};
use super::project::ImageLookup;
use super::shell::{Excerpt, Shell, UNKNOWN};
use crate::error::Error;
use crate::matrix::Matrix;
use crate::model::{Fact, Subject, Variables};
use crate::source::boundary;

pub struct BuildInputs<'a> {
    pub context: Option<&'a Path>,
    pub arguments: &'a Variables,
    pub target: Option<&'a Fact<String>>,
    pub platform: Option<&'a Fact<String>>,
    pub named_contexts: &'a BTreeMap<String, String>,
}

/// One subject's image, on its way to being a `Stack`.
pub struct Prediction<'a> {
    machine: Machine,
    ledger: Ledger<'a>,
}

/// What a prediction leaves besides its subject.
#[derive(Default)]
pub struct Trace {
    pub errors: Vec<Error>,
    /// The project's files that it read.
    pub files: Vec<PathBuf>,
}

impl<'a> Prediction<'a> {
    pub fn unknown(matrix: &'a Matrix) -> Self {
        Self { machine: Machine::default(), ledger: Ledger::new(matrix) }
    }

    pub fn of_image(
        name: &Fact<String>,
        platform: Option<&Fact<String>>,
        matrix: &'a Matrix,
        images: ImageLookup,
    ) -> Self {
        Self { machine: pull(name, platform, matrix, images), ledger: Ledger::new(matrix) }
    }

    pub fn of_dockerfile(
        text: &Excerpt,
        inputs: &BuildInputs,
        matrix: &'a Matrix,
        images: ImageLookup,
    ) -> Self {
        let mut ledger = Ledger::new(matrix);
        let built = parse(text, inputs.context).and_then(|file| {
            let mut builder = stages::Builder::new(&file, inputs, images, &mut ledger);
            let mut machine = builder.build()?;
            machine.stack.recipe = builder.recipe;
            Ok(machine)
        });
        // A target that an unset variable names is no fault of the project's.
        let is_doubted = inputs.target.is_some_and(|target| target.doubt.is_some());
        let machine = if is_doubted { built.ok() } else { ledger.note(built) };
        Self { machine: machine.unwrap_or_default(), ledger }
    }

    /// Starts the image as the subject's launch says, and gives the subject what is then inside.
    pub fn finish(mut self, subject: &mut Subject) -> Trace {
        start::start(&mut self.machine, &mut self.ledger, subject);
        Trace { errors: self.ledger.errors, files: self.ledger.files.into_keys().collect() }
    }
}

/// A syntax error quotes its line, so it is told only of what is meant as a Dockerfile.
fn parse(text: &Excerpt, context: Option<&Path>) -> Result<Dockerfile, Error> {
    let place = text.fact((), 0..0);
    let Some(file) = place.origin.span().map(|span| &span.file) else {
        return Dockerfile::parse(text);
    };
    let Some(real) = file.outside() else {
        context.filter(|&at| file.path.parent() == Some(at)).into_iter().for_each(boundary::admit);
        return Dockerfile::parse(text);
    };
    let is_meant = is_dockerfile_name(&real.file_name().unwrap_or_default().to_string_lossy());
    let parsed = Dockerfile::parse(text);
    if parsed.is_err() && !is_meant {
        return Err(boundary::refusal(&file.name, "a Dockerfile"));
    }
    file.vouch();
    parsed
}

fn pull(
    name: &Fact<String>,
    platform: Option<&Fact<String>>,
    matrix: &Matrix,
    images: ImageLookup,
) -> Machine {
    let mut machine = base_image::describe(name, matrix);
    let is_pulled = name.as_str() != "scratch" && !name.contains(UNKNOWN);
    match is_pulled.then(|| images(name, platform.map(|platform| platform.as_str()))) {
        Some(Some(said)) => base_image::overlay(&mut machine, said),
        Some(None) => machine.stack.recipe.unverified_pulls.push(name.clone()),
        None => {}
    }
    machine.stack.recipe.pulls.push(name.clone());
    platform.into_iter().for_each(|platform| machine.set_platform(platform));
    machine
}

fn shell_of(machine: &Machine, variables: Rc<Variables>) -> Shell {
    let directory = machine.stack.working_dir.clone().unwrap_or_default();
    Shell {
        variables,
        knows_all_variables: machine.knows_all_variables,
        directory,
        ..Shell::default()
    }
}
