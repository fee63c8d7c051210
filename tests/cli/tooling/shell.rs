//! Completions and the manual page, in the programs that read them.

use std::process::Command;

use crate::fixtures::feed;
use crate::support::{Project, skip};

#[test]
fn bash_completes_commands_options_and_values() {
    let script = Project::new(&[]).run(&["completions", "bash"]).stdout;
    let complete = |words: &str| {
        let ask = format!(
            "{script}\nCOMP_WORDS=(gpu-preflight {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            completer=$(complete -p gpu-preflight | sed 's/.*-F \\([^ ]*\\).*/\\1/')
            $completer gpu-preflight \"${{COMP_WORDS[-1]}}\" \"${{COMP_WORDS[-2]}}\"
            echo \"${{COMPREPLY[*]}}\""
        );
        feed(&mut Command::new("bash"), ask.as_bytes())
    };
    assert_eq!(complete("li"), "lint");
    assert_eq!(complete("lint --fail"), "--fail-on");
    assert_eq!(complete("lint --fail-on w"), "warning");
    assert_eq!(complete("matrix res"), "resolve");
    assert_eq!(complete("dock"), "");
}

#[test]
fn every_shell_gets_a_script_and_a_typo_gets_the_list() {
    let project = Project::new(&[]);
    for shell in ["zsh", "fish", "elvish", "PowerShell"] {
        assert!(project.run(&["completions", shell]).stdout.contains("fail-on"), "{shell}");
    }
    let typo = project.run(&["completions", "bsh"]);
    assert!(typo.code == 2 && typo.stderr.contains("bash"), "{typo:?}");
}

#[test]
fn the_manual_page_covers_every_command_and_groff_accepts_it() {
    if Command::new("groff").arg("--version").output().is_err() {
        return skip("groff is not installed");
    }
    let project = Project::new(&[]);
    project.write("page.1", project.run(&["man"]).stdout);
    let mut groff = Command::new("groff");
    let run = crate::support::Run::of(
        groff.args(["-man", "-Tascii", "-ww", "-P-cbou"]).arg(project.path().join("page.1")),
    );
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    for part in ["\ngpu-preflight up\n", "\ngpu-preflight matrix show\n", "--fail-on", "Exit codes"]
    {
        assert!(run.stdout.contains(part), "no {part} in {}", run.stdout);
    }
}
