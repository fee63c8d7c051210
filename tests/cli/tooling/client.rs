//! Docker's own client, with this program and Compose installed as its plugins.

use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;

use crate::fixtures::engine::docker;
use crate::fixtures::{compile, feed};
use crate::support::{PROGRAM, Project, Run, skip};

const JOB: &str = r#"int main(int count, char **words) {
    if (count > 1) return atoi(words[1]);
    pause();
}"#;

pub fn install(project: &Project, name: &str, program: impl Into<PathBuf>) {
    let folder = project.path().join(".home/.docker/cli-plugins");
    std::fs::create_dir_all(&folder).unwrap();
    symlink(program.into(), folder.join(format!("docker-{name}"))).unwrap();
}

/// `docker` in the project's folder, with the same clean variables as the program gets.
pub fn client(project: &Project, arguments: &[&str]) -> Command {
    let like = project.command(&[]);
    let mut command = Command::new("docker");
    command.args(arguments).current_dir(project.path()).env_clear();
    command.envs(like.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command
}

pub fn engine_address() -> String {
    docker(&["context", "inspect", "--format", "{{.Endpoints.docker.Host}}"])
}

/// A project whose Dockerfile builds `/job`: it waits, or exits with its argument.
/// Its containers and images are removed afterwards.
pub struct Deployment {
    pub project: Project,
    pub name: String,
}

impl Deployment {
    pub fn new(name: &str, services: &str) -> Option<Self> {
        let Some(compose) = std::env::var_os("GPU_PREFLIGHT_TEST_COMPOSE") else {
            skip("GPU_PREFLIGHT_TEST_COMPOSE names no Compose");
            return None;
        };
        let common = "x-job: &job {build: ., network_mode: none, stop_signal: SIGKILL}";
        let project = Project::new(&[
            ("compose.yaml", &format!("{common}\nservices:\n{services}")),
            (".dockerignore", ".home\n"),
            ("Dockerfile", &format!("FROM scratch\nLABEL of={name}\nCOPY job /\nCMD [\"/job\"]\n")),
        ]);
        compile(JOB, &project.path().join("job"), &["-static", "-include", "unistd.h"]);
        install(&project, "compose", compose);
        install(&project, "preflight", PROGRAM);
        Some(Self { project, name: name.into() })
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.project.command(&["up", "--offline", "-p", &self.name]);
        command.args(arguments).env("DOCKER_HOST", engine_address());
        command
    }

    pub fn up(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    fn containers(&self, options: &[&str]) -> Vec<String> {
        let filter = format!("--filter=label=com.docker.compose.project={}", self.name);
        sorted(feed(Command::new("docker").args(["ps", &filter]).args(options), b""))
    }

    pub fn running(&self) -> Vec<String> {
        self.containers(&["--format", r#"{{.Label "com.docker.compose.service"}}"#])
    }

    /// Their names, without the project's.
    pub fn images(&self) -> Vec<String> {
        let names = docker(&["images", "--format", "{{.Repository}}", &format!("{}*", self.name)]);
        sorted(names.replace(&self.name, ""))
    }
}

fn sorted(lines: String) -> Vec<String> {
    let mut lines: Vec<_> = lines.lines().map(String::from).collect();
    lines.sort();
    lines
}

impl Drop for Deployment {
    fn drop(&mut self) {
        Command::new("docker").args(["rm", "-f"]).args(self.containers(&["-aq"])).output().ok();
        let built = docker(&["images", "-q", &format!("--filter=label=of={}", self.name)]);
        Command::new("docker").args(["rmi", "-f"]).args(built.lines()).output().ok();
    }
}
