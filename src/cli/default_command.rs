//! Lets `check` go unsaid, and options stand before the command as they do for Compose.

use std::ffi::OsString;

const DEFAULT: &str = "check";

/// Puts the command first, where clap looks for it.
pub fn arrange(cli: &clap::Command, mut arguments: Vec<OsString>) -> Vec<OsString> {
    let mut at = 1;
    while let Some(argument) = arguments.get(at).map(|argument| argument.to_string_lossy()) {
        if matches!(&*argument, "-h" | "--help" | "-V" | "--version" | "help") && at == 1 {
            return arguments;
        }
        if cli.find_subcommand(&*argument).is_some() {
            arguments[1..=at].rotate_right(1);
            return arguments;
        }
        if !argument.starts_with('-') || argument == "--" {
            break;
        }
        at += if takes_value(cli, &argument) { 2 } else { 1 };
    }
    arguments.insert(arguments.len().min(1), DEFAULT.into());
    arguments
}

fn takes_value(cli: &clap::Command, option: &str) -> bool {
    find_option(cli.get_subcommands().chain([cli]), option)
        .is_some_and(|known| known.get_action().takes_values())
}

/// `option` is spelt as it is typed: `--file` or `-f`.
pub fn find_option<'a>(
    commands: impl IntoIterator<Item = &'a clap::Command>,
    option: &str,
) -> Option<&'a clap::Arg> {
    commands.into_iter().flat_map(clap::Command::get_arguments).find(|known| {
        option.strip_prefix("--").is_some_and(|long| known.get_long() == Some(long))
            || known.get_short().is_some_and(|short| option.chars().eq(['-', short]))
    })
}

#[test]
fn the_command_comes_first() {
    use clap::CommandFactory;
    for (typed, arranged) in [
        ("x", "x check"),
        ("x project --gpu t4", "x check project --gpu t4"),
        ("x -f lint", "x check -f lint"),
        ("x -f a.yaml --format=json lint", "x lint -f a.yaml --format=json"),
        ("x --matrix data lint", "x lint --matrix data"),
        ("x --help", "x --help"),
    ] {
        let arguments = typed.split(' ').map(Into::into).collect();
        let got = arrange(&super::Cli::command(), arguments).join(" ".as_ref());
        assert_eq!(got, arranged);
    }
}
