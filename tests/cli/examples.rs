//! Every project in `examples/` does what its README says.

use std::process::Command;

use crate::support::{PROGRAM, Run};

#[test]
fn each_example_is_broken_as_described_and_cured() {
    let table =
        include_str!("../../examples/README.md").lines().filter(|line| line.starts_with("| `"));
    let rows: Vec<Vec<_>> = table
        .map(|row| row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect())
        .collect();
    assert_eq!(rows.len(), std::fs::read_dir("examples").unwrap().count() - 1);
    for row in rows {
        let lint =
            |state: &str| {
                let folder = format!("examples/{}/{state}", row[1]);
                Run::of(Command::new(PROGRAM).env_clear().args([
                    "lint", &folder, "--gpu", row[2], "--driver", row[3], "--format", "json",
                ]))
            };
        let (broken, fixed) = (lint("broken"), lint("fixed"));
        assert_eq!(broken.alarms().join(", "), row[4], "{}", row[1]);
        assert_eq!(broken.code, i32::from(row[4].contains("error")), "{}", row[1]);
        assert_eq!((fixed.alarms(), fixed.code), (vec![], 0), "{}", row[1]);
    }
}
