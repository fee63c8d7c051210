use super::{Context, Outcome, Rule, Unchecked, advice};
use crate::finding::Finding;
use crate::model::{Fact, Obstacle, Unmet};

pub static RULE: Rule = Rule {
    id: "build-not-published",
    summary: "No such build exists, or not on the index that is named",
    doc: "\
Each torch release is published for a few CUDA versions and a range of Pythons, for glibc systems
only. PyPI has one build of each release, without a label; `torch==2.1.2+cu118` is only on PyTorch's
cu118 index, and each index ends with the last release that was built for it.

`gpu-preflight matrix show --torch VERSION` lists what exists. The rule is silent about private
indexes, nightly builds and releases newer than the matrix.",
    yields_to: &[],
    check,
};

fn check(cx: &Context) -> Outcome {
    let stack = &cx.subject.stack;
    match stack.recipe.unmet.first() {
        // The build stops at the first.
        Some(unmet) => Ok(vec![finding(cx, unmet)]),
        None if stack.cuda_users().is_empty() || stack.recipe.pulls.is_empty() => {
            Err(Unchecked::NotApplicable)
        }
        None => Ok(Vec::new()),
    }
}

fn finding(cx: &Context, unmet: &Fact<Unmet>) -> Finding {
    let Unmet { name, requirement, obstacle } = &unmet.value;
    let asked = |message: String| Finding::error(message).because(unmet, "asked for here");
    let another = || advice::install_torch(cx).filter(|_| name == "torch");
    let finding = match obstacle {
        Obstacle::NoSuchVersion => {
            asked(format!("{requirement} was never released")).help(advice::either([another()]))
        }
        Obstacle::NoSuchVariant(published) => {
            let listed = (!published.is_empty()).then(|| {
                format!("choose a label that this release has ({})", published.join(", "))
            });
            asked(format!("{requirement} was never published"))
                .help(advice::either([listed, another()]))
        }
        Obstacle::NotOnIndex { searched, elsewhere } => {
            asked(format!("{requirement} is not on {searched}"))
                .help(format!("add `--extra-index-url {}/{elsewhere}`", advice::TORCH_INDEX))
        }
        Obstacle::ChannelEnded(last) => {
            asked(format!("{requirement} is not on the pytorch conda channel"))
                .help(format!("use pytorch {last}, its last release, or install torch with pip"))
        }
        Obstacle::Python(python, range) => {
            asked(format!("{requirement} has no build for Python {}", python.value))
                .because(python, format!("Python {} comes from here", python.value))
                .help(advice::either([Some(format!("use Python {range}")), another()]))
        }
        Obstacle::Platform(has, needs) => {
            asked(format!("{requirement} has no build for {}", has.value))
                .because(has, format!("this image has {}", has.value))
                .help(format!(
                    "use a base image with {needs}, such as a current Debian or Ubuntu one"
                ))
        }
    };
    finding.symptom(format!("No matching distribution found for {name}"))
}
