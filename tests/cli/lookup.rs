//! `matrix show`, `explain` and the description of a host.

use crate::support::Project;

#[test]
fn matrix_show_keeps_the_builds_that_suit_a_host() {
    let arguments = ["matrix", "show", "--torch", "2.7", "--gpu", "RTX 5090", "--driver", "570.26"];
    let json = Project::new(&[]).report(&arguments).json();
    let rows = json["rows"].as_array().unwrap().iter();
    let builds: Vec<_> = rows.map(|row| format!("{}+{}", row["torch"], row["variant"])).collect();
    assert_eq!(builds, [r#""2.7.0"+"cu128""#, r#""2.7.1"+"cu128""#]);
}

#[test]
fn matrix_show_prints_a_table() {
    let run = Project::new(&[]).run(&["matrix", "show", "drivers", "--driver", "572.16"]);
    assert!(
        run.stdout.starts_with("branch  cuda  lowest_capability\n570     12.8  5.0\n"),
        "{run:?}"
    );
}

#[test]
fn every_listed_rule_is_explained() {
    let project = Project::new(&[]);
    let list = project.run(&["explain"]).stdout;
    assert!(list.contains("smoke-failed"));
    for id in list.lines().map(|line| line.split(' ').next().unwrap()) {
        let run = project.run(&["explain", id]);
        assert!(run.stdout.starts_with(&format!("# {id}\n")) && run.stdout.len() > 200, "{run:?}");
    }
}

#[test]
fn bad_names_get_a_next_step() {
    for (arguments, advice) in [
        (&["explain", "smoke-faild"][..], "did you mean `smoke-failed`?"),
        (&["matrix", "show", "--gpu", "RTX 4091"], "NVIDIA GeForce RTX 4090"),
        (&["matrix", "show", "--driver", "12.4"], "a CUDA version, not a driver version"),
        (&["matrix", "show", "--torch", "newest"], "neither a torch version nor a range"),
    ] {
        let run = Project::new(&[]).run(arguments);
        assert!(run.code == 2 && run.stderr.contains(advice), "{run:?}");
    }
}
