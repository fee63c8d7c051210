//! The formats that CI systems read.

use serde_json::{Value, json};

use crate::support::{Project, Run, assert_valid, skip};

/// Every character that one of the formats gives a meaning.
const ODD: &str =
    if cfg!(windows) { "a b,c%&'é#[x](y){0}/" } else { "a b,c:%&<>\"'é#[x](y){0}/" };

fn lint(project: &Project, format: &str) -> Run {
    project.run(&["lint", ".", "--gpu", "H100", "--format", format])
}

fn with_an_unreadable_file() -> Project {
    let project = Project::with_old_torch(&[ODD]);
    project.write("bad/compose.yaml", "services: [\n::error::x\n");
    project
}

#[test]
fn sarif_is_valid_by_the_official_schema() {
    let Ok(schema) = std::env::var("GPU_PREFLIGHT_TEST_SARIF_SCHEMA") else {
        return skip("GPU_PREFLIGHT_TEST_SARIF_SCHEMA names no copy of the SARIF schema");
    };
    let project = with_an_unreadable_file();
    project.write("log.txt", "RuntimeError: CUDA error: no kernel image is available\n");
    assert_valid(&schema, &lint(&project, "sarif").json());
    for arguments in [&["lint", "absent"][..], &["diagnose", "log.txt"], &["host"]] {
        assert_valid(&schema, &project.run(&[arguments, &["--format", "sarif"]].concat()).json());
    }
}

#[test]
fn sarif_has_help_related_places_and_a_fix_that_cures() {
    let project = Project::new(&[
        ("compose.yaml", "services:\n  app:\n    build: .\n    gpus: all\n    ipc: host\n"),
        (
            "Dockerfile",
            "FROM python:3.10\nRUN pip install torch==2.5.1 \\\n  && pip install --no-deps torchvision==0.21.0\n",
        ),
    ]);
    let sarif = lint(&project, "sarif").json();
    let (run, result) = (&sarif["runs"][0], &sarif["runs"][0]["results"][0]);
    let rule = &run["tool"]["driver"]["rules"][result["ruleIndex"].as_u64().unwrap() as usize];
    assert_eq!((&rule["id"], &result["level"]), (&json!("companion-mismatch"), &json!("warning")));
    assert!(rule["help"]["markdown"].as_str().unwrap().contains("torchvision"));
    let line = |location: &Value| location["physicalLocation"]["region"]["startLine"].clone();
    assert_eq!([line(&result["locations"][0]), line(&result["relatedLocations"][0])], [3, 2]);

    let change = &result["fixes"][0]["artifactChanges"][0];
    let file = change["artifactLocation"]["uri"].as_str().unwrap();
    let mut lines: Vec<_> = project.read(file).lines().map(String::from).collect();
    for edit in change["replacements"].as_array().unwrap().iter().rev() {
        let at = |key: &str| edit["deletedRegion"][key].as_u64().unwrap() as usize - 1;
        let text = edit["insertedContent"]["text"].as_str().unwrap();
        lines[at("startLine")].replace_range(at("startColumn")..at("endColumn"), text);
    }
    project.write(file, lines.join("\n"));
    assert_eq!(lint(&project, "json").alarms(), [""; 0]);
}

#[test]
fn fingerprints_outlive_moved_lines_and_tell_findings_apart() {
    let project = Project::with_old_torch(&["a/", "b/"]);
    project.write(".git/HEAD", "");
    let prints = |folder: &str, path: &str| {
        let mut command = project.command(&["lint", path, "--gpu", "H100", "--format", "gitlab"]);
        let json = Run::of(command.current_dir(project.path().join(folder))).json();
        let entries = json.as_array().unwrap().iter();
        entries
            .map(|it| (it["fingerprint"].clone(), it["location"]["path"].clone()))
            .collect::<Vec<_>>()
    };
    let before = prints(".", ".");
    assert_ne!(before[0].0, before[1].0);
    project.edit("a/requirements.txt", "torch==", "# pinned\n\ntorch==");
    assert_eq!(prints("a", ".."), before);
    let sarif = lint(&project, "sarif").json();
    assert_eq!(
        sarif["runs"][0]["results"][0]["partialFingerprints"]["gpuPreflight/v1"],
        before[0].0
    );
}

#[test]
#[cfg(unix)]
fn odd_file_names_stay_file_names() {
    let project = with_an_unreadable_file();
    let path = format!("{ODD}requirements.txt");

    let sarif = lint(&project, "sarif").json();
    let place = &sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"];
    let uri = "a%20b%2Cc%3A%25%26%3C%3E%22%27%C3%A9%23%5Bx%5D%28y%29%7B0%7D/requirements.txt";
    assert_eq!(place["artifactLocation"]["uri"], uri);
    assert_eq!(sarif["runs"][0]["invocations"][0]["executionSuccessful"], false);

    let gitlab = lint(&project, "gitlab").json();
    assert_eq!(gitlab[0]["location"], json!({"path": path, "lines": {"begin": 2}}));
    assert_eq!([&gitlab[0]["severity"], &gitlab[1]["severity"]], ["critical", "blocker"]);

    let junit = lint(&project, "junit").stdout;
    let xml = roxmltree::Document::parse(&junit).unwrap();
    let failure = xml.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert_eq!(failure.parent().unwrap().attribute("file"), Some(&*path));
    assert!(failure.text().unwrap().contains(&path));

    let github = lint(&project, "github");
    let start =
        "::error file=a b%2Cc%3A%25&<>\"'é#[x](y){0}/requirements.txt,line=2,endLine=2,col=1,";
    assert!(github.stdout.starts_with(start), "{github:?}");
    assert_eq!((github.stdout.lines().count(), &*github.stderr, github.code), (3, "", 2));
}

#[test]
#[cfg(unix)]
fn a_line_break_in_a_name_starts_no_workflow_command() {
    let project = Project::with_old_torch(&["x\n::warning::injected\r/"]);
    let run = lint(&project, "github");
    let starts: Vec<_> = run.stdout.split(['\n', '\r']).filter_map(|line| line.get(..8)).collect();
    assert_eq!(starts, ["::error ", "verdict:"]);
}

#[test]
fn junit_fails_where_the_exit_code_does() {
    let project = Project::with_old_torch(&[""]);
    for (fail_on, failures, code) in [("error", 1, 1), ("never", 0, 0)] {
        let run =
            project.run(&["lint", "--gpu", "H100", "--format", "junit", "--fail-on", fail_on]);
        let xml = roxmltree::Document::parse(&run.stdout).unwrap();
        let count = |tag: &str| xml.descendants().filter(|node| node.has_tag_name(tag)).count();
        let stated =
            |name: &str| xml.root_element().attribute(name).unwrap().parse::<usize>().unwrap();
        assert_eq!((count("failure"), stated("failures"), run.code), (failures, failures, code));
        assert_eq!((count("testcase"), count("skipped")), (stated("tests"), stated("skipped")));
        assert!(count("skipped") > 0 && run.stdout.contains("no code for sm_90"));
    }
}

#[test]
fn the_job_summary_is_appended() {
    let project = Project::with_old_torch(&[""]);
    project.write("summary.md", "earlier\n");
    let mut command = project.command(&["lint", "--gpu", "H100", "--format", "github"]);
    assert_eq!(Run::of(command.env("GITHUB_STEP_SUMMARY", "summary.md")).code, 1);
    let summary = project.read("summary.md");
    assert!(summary.starts_with("earlier\n## gpu-preflight report"), "{summary}");
    assert!(summary.contains("### error `gpu-arch-unsupported`"));
}

#[test]
fn json_follows_its_published_schema_even_when_nothing_could_be_read() {
    let project = with_an_unreadable_file();
    project.write("hosts.csv", "NVIDIA H100 PCIe, 535.104.05\n");
    for (arguments, code) in [
        (&["lint", ".", "--target", "hosts.csv"][..], 2),
        (&["lint", ODD, "--gpu", "H100"], 1),
        (&["lint", ODD, "--gpu", "H100", "--write-baseline"], 0),
        (&["lint", "--gpu", "no such card"], 2),
        (&["check", "bad", "--offline"], 2),
    ] {
        let run = project.report(arguments);
        assert_valid("docs/schema/report.json", &run.json());
        assert_eq!((run.code, run.json()["errors"] == json!([])), (code, code != 2), "{run:?}");
    }
}
