//! What shells, `man` and Docker's client ask for: descriptions of the command line.

#[cfg(test)]
mod references;

use std::process::ExitCode;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::Cli;
use crate::error::{Error, Result};

const PROGRAM: &str = env!("CARGO_PKG_NAME");

fn answer(text: impl AsRef<[u8]>) -> Result<ExitCode> {
    super::print(&String::from_utf8_lossy(text.as_ref()))?;
    Ok(ExitCode::SUCCESS)
}

pub fn completions(shell: Shell) -> Result<ExitCode> {
    let (cli, mut script) = (Cli::command(), Vec::new());
    // clap_complete would offer the hidden commands too.
    let mut offered = Command::new(PROGRAM)
        .version(env!("CARGO_PKG_VERSION"))
        .args(cli.get_arguments())
        .subcommands(shown(&cli).cloned());
    clap_complete::generate(shell, &mut offered, PROGRAM, &mut script);
    // Its bash script spells a name with a hyphen in two ways, and then matches no command.
    answer(String::from_utf8_lossy(&script).replace("gpu__subcmd__preflight", "gpu__preflight"))
}

fn command_line() -> Command {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    cli
}

fn shown(command: &Command) -> impl Iterator<Item = &Command> {
    command.get_subcommands().filter(|command| !command.is_hide_set())
}

/// Every command that does a job itself, such as `matrix show`.
fn leaves(command: &Command) -> Vec<&Command> {
    shown(command)
        .flat_map(|sub| if sub.has_subcommands() { leaves(sub) } else { vec![sub] })
        .collect()
}

/// One page for all commands, so that one file installs it.
pub fn man() -> Result<ExitCode> {
    let cli = command_line();
    let render = || {
        let (mut page, top) = (Vec::new(), Man::new(cli.clone()));
        top.render_title(&mut page)?;
        top.render_name_section(&mut page)?;
        top.render_synopsis_section(&mut page)?;
        top.render_description_section(&mut page)?;
        top.render_extra_section(&mut page)?;
        let mut page = String::from_utf8_lossy(&page).replace(".SH EXTRA\n", ".PP\n");
        for command in leaves(&cli) {
            let (mut part, man) = (Vec::new(), Man::new(command.clone()));
            man.render_description_section(&mut part)?;
            man.render_synopsis_section(&mut part)?;
            if command.get_after_help().is_some() {
                man.render_extra_section(&mut part)?;
            }
            man.render_options_section(&mut part)?;
            page += &format!(".SH \"{}\"\n", command.get_bin_name().unwrap_or_default());
            page += &String::from_utf8_lossy(&part)
                .replace(".SH DESCRIPTION\n", "")
                .replace(".SH SYNOPSIS\n", ".PP\n")
                .replace(".SH EXTRA\n", ".PP\n")
                .replace("\n.SH ", "\n.SS ");
        }
        std::io::Result::Ok(page)
    };
    answer(render().map_err(|cause| Error::new(format!("cannot write the page: {cause}")))?)
}

pub fn plugin_metadata() -> Result<ExitCode> {
    let metadata = serde_json::json!({
        "SchemaVersion": "0.1.0",
        "Vendor": PROGRAM,
        "Version": env!("CARGO_PKG_VERSION"),
        "ShortDescription": "Check that a GPU container will work",
    });
    answer(format!("{metadata:#}\n"))
}

/// Cobra's protocol: a candidate on each line, then `:0`, which lets the shell fall back to files.
pub fn plugin_completions(words: &[String]) -> Result<ExitCode> {
    let cli = command_line();
    let (typed, before) = words.split_last().map_or(("", words), |(last, rest)| (last, rest));
    let command = before.iter().fold(&cli, |at, word| at.find_subcommand(word).unwrap_or(at));
    let options = || command.get_arguments().filter(|option| !option.is_hide_set());
    let long = |option: &clap::Arg| option.get_long().map(|long| format!("--{long}"));
    let awaits_value = options().find(|option| {
        option.get_action().takes_values()
            && long(option).is_some_and(|l| before.last() == Some(&l))
    });
    let candidates: Vec<String> = match awaits_value {
        Some(option) => option.get_possible_values().iter().map(|v| v.get_name().into()).collect(),
        None if typed.starts_with('-') => options().filter_map(long).collect(),
        None => shown(command).map(|command| command.get_name().into()).collect(),
    };
    let matching = candidates.iter().filter(|candidate| candidate.starts_with(typed));
    answer(matching.map(|candidate| format!("{candidate}\n")).collect::<String>() + ":0\n")
}
