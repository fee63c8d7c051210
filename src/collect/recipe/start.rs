//! The container's start: its mounts and command, and so the Python environment that counts.

use std::rc::Rc;

use super::environment::Environment;
use super::files::Files;
use super::ledger::Ledger;
use super::libraries::Loader;
use super::machine::Machine;
use super::session::Session;
use crate::collect::infer;
use crate::collect::shell::{Excerpt, Shell, UNKNOWN, Word, World};
use crate::matrix::Matrix;
use crate::model::{Fact, Launch, MountSource, Startup, Subject};

const UNFINISHED: &str = "following the build stopped at the limit on its steps and files";

pub fn start(machine: &mut Machine, ledger: &mut Ledger, subject: &mut Subject) {
    let no_launch = Launch::default();
    let launch = subject.launch.as_ref().unwrap_or(&no_launch);
    for mount in &launch.mounts {
        if let MountSource::Bind(path) = &mount.source {
            machine.files.copy(&Files::of_project(path), "/", &mount.target);
        }
    }
    let mut shell = super::shell_of(machine, Rc::new(machine.stack.environment.clone()));
    Rc::make_mut(&mut shell.variables).extend(launch.environment.clone());
    shell.directory = shell.resolve(launch.working_dir.as_deref().unwrap_or("."));
    machine.started_in = shell.clone();
    let mut startup = Startup::default();
    let words = command_line(launch, machine);
    Session { machine, ledger, startup: Some(&mut startup) }.run(&mut shell, &words);
    if ledger.is_spent() {
        machine.doubt_everything(UNFINISHED);
        machine.gaps.push(format!("{UNFINISHED}: look for a loop, or a script that calls itself"));
    }

    let environment = chosen_environment(machine, ledger.matrix);
    let mut stack = machine.stack.clone();
    stack.environment.retain(|_, value| !value.contains(UNKNOWN));
    (stack.python, stack.packages) = (environment.python, environment.packages);
    infer::complete_packages(&mut stack, ledger.matrix);
    let library_path = machine.started_in.variable("LD_LIBRARY_PATH");
    stack.libraries =
        Loader { machine, stack: &stack, library_path, matrix: ledger.matrix }.predict();
    subject.gaps.append(&mut machine.gaps);
    (subject.stack, subject.startup) = (stack, startup);
}

/// A launch's own entrypoint also clears the image's command.
fn command_line(launch: &Launch, machine: &Machine) -> Vec<Word> {
    let image = &machine.stack;
    let command =
        launch.command.as_ref().or(image.command.as_ref().filter(|_| launch.entrypoint.is_none()));
    let parts = launch.entrypoint.as_ref().or(image.entrypoint.as_ref()).into_iter().chain(command);
    parts.flat_map(placed_words).filter(|word| !word.is_empty()).collect()
}

/// Gives each word its own place, where it can be found in the text that holds them all.
fn placed_words(words: &Fact<Vec<String>>) -> Vec<Word> {
    let lines = Excerpt::of_value(&words.with(words.join("\n")));
    let mut start = 0;
    let place = |word: &String| {
        start += word.len() + 1;
        lines.fact(word.clone(), start - word.len() - 1..start - 1)
    };
    words.iter().map(place).collect()
}

fn chosen_environment(machine: &Machine, matrix: &Matrix) -> Environment {
    let has_framework = |environment: &&Environment| {
        environment.packages.keys().any(|name| name == "torch" || matrix.framework(name).is_some())
    };
    let program = machine.started_program.as_deref().unwrap_or("python");
    let started = &machine.environments[machine.environment_of(program, &machine.started_in)];
    let filled: Vec<_> = machine.environments.iter().filter(has_framework).collect();
    match filled.iter().max_by_key(|environment| environment.last_use) {
        Some(&last) if started.prefix.is_empty() || !has_framework(&started) => {
            let mut last = last.clone();
            if filled.len() > 1 {
                last.doubt(
                    "the image has several Python environments, and the command may use another",
                );
            }
            last
        }
        _ => started.clone(),
    }
}

impl Session<'_, '_> {
    /// Notes a command of the running container, with the Python programs that it names.
    pub fn record(&mut self, shell: &Shell, words: &[Word]) {
        if self.startup.is_none() || !self.afford(words.len() * self.machine.files.count() / 64, 0)
        {
            return;
        }
        let modules =
            words.windows(2).filter(|pair| pair[0].as_str() == "-m").map(|pair| pair[1].as_str());
        // `uvicorn app.main:api` names a module too.
        let served = words.iter().filter_map(|word| Some(word.split_once(':')?.0));
        let modules =
            modules.chain(served).map(|module| format!("{}.py", module.replace('.', "/")));
        let paths = words
            .iter()
            .filter(|word| word.ends_with(".py"))
            .map(|word| word.value.clone())
            .chain(modules);
        let found = paths.filter_map(|path| self.machine.files.find(&shell.resolve(&path)));
        let programs: Vec<_> = found.filter_map(|content| self.ledger.file(&content)).collect();
        self.machine.started_in = shell.clone();
        self.machine.started_program = words.first().map(|program| program.value.clone());
        if let Some(startup) = &mut self.startup {
            startup.commands.push(words.to_vec());
            startup.programs.extend(programs);
        }
    }
}
