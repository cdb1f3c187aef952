//! Choosing steps, running them, and the summary.

use std::env;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::{Step, Suite};
use crate::tools::Missing;

/// A step under its full name, `suite/step`.
pub(super) struct Selected {
    name: String,
    action: fn() -> Result<()>,
}

impl Selected {
    /// Whether one of `names` is its own or its suite's.
    pub(super) fn is_among(&self, names: &[&str]) -> bool {
        names.iter().any(|&name| self.name == name || self.name.split('/').next() == Some(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Passed,
    Failed,
    Skipped,
}

/// The steps that `names` ask for, by suite or by full name; no names ask for all.
pub(super) fn select(
    suites: &[Suite],
    steps: fn(&Suite) -> &[Step],
    names: &[&str],
) -> Result<Vec<Selected>> {
    let mut all = Vec::new();
    for suite in suites {
        for &(step, action) in steps(suite) {
            all.push(Selected { name: format!("{}/{step}", suite.name), action });
        }
    }
    for name in names {
        ensure!(
            all.iter().any(|step| step.is_among(&[name])),
            "no suite or step is called `{name}`; there are {}",
            all.iter().map(|step| step.name.as_str()).collect::<Vec<_>>().join(", ")
        );
    }
    all.retain(|step| names.is_empty() || step.is_among(names));
    Ok(all)
}

/// Runs every step, even after a failure, and prints the summary.
pub(super) fn run(steps: &[Selected]) -> Result<()> {
    let is_ci = env::var("CI").is_ok_and(|value| value == "true");
    let mut summary = String::new();
    let mut verdicts = Vec::new();
    for Selected { name, action } in steps {
        eprintln!("\n=== {name}");
        let start = Instant::now();
        let result = action();
        let seconds = start.elapsed().as_secs_f64();
        let verdict = judge(&result, is_ci);
        let label = match verdict {
            Verdict::Passed => "ok",
            Verdict::Failed => "FAILED",
            Verdict::Skipped => "SKIPPED",
        };
        summary += &format!("{label:<8}{name:<28}{seconds:>6.1} s\n");
        if let Err(error) = result {
            let reason = format!("{error:#}");
            eprintln!("{label} {name}: {reason}");
            summary += &format!("{:<8}{}\n", "", reason.lines().next().unwrap_or_default());
        }
        verdicts.push(verdict);
    }
    let [passed, failed, skipped] = [Verdict::Passed, Verdict::Failed, Verdict::Skipped]
        .map(|wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count());
    println!("\n{summary}\n{passed} passed, {failed} failed, {skipped} skipped");
    ensure!(failed == 0, "not every step passed");
    Ok(())
}

fn judge(result: &Result<()>, is_ci: bool) -> Verdict {
    match result {
        Ok(()) => Verdict::Passed,
        Err(error) if error.is::<Missing>() && !is_ci => Verdict::Skipped,
        Err(_) => Verdict::Failed,
    }
}

#[cfg(test)]
mod tests {
    use anyhow::{Context, anyhow};

    use super::*;
    use crate::tools::missing;

    const PASS: fn() -> Result<()> = || Ok(());
    const SUITES: &[Suite] = &[
        Suite { name: "c", tests: &[("shared", PASS), ("static", PASS)], lints: &[] },
        Suite { name: "csharp", tests: &[("mono", || Err(anyhow!("red")))], lints: &[] },
    ];

    fn selected(names: &[&str]) -> Result<Vec<String>> {
        Ok(select(SUITES, |suite| suite.tests, names)?.into_iter().map(|step| step.name).collect())
    }

    #[test]
    fn names_select_suites_or_steps() {
        assert_eq!(selected(&[]).unwrap().len(), 3);
        assert_eq!(selected(&["c"]).unwrap(), ["c/shared", "c/static"]);
        assert_eq!(selected(&["csharp", "c/static"]).unwrap(), ["c/static", "csharp/mono"]);
        assert!(selected(&["c", "cs"]).unwrap_err().to_string().contains("`cs`"));
    }

    #[test]
    fn one_failed_step_fails_the_run() {
        assert!(run(&select(SUITES, |suite| suite.tests, &["c"]).unwrap()).is_ok());
        assert!(run(&select(SUITES, |suite| suite.tests, &[]).unwrap()).is_err());
    }

    #[test]
    fn a_missing_tool_is_a_skip_except_in_ci() {
        let result = Err(missing("mono", "install it")).context("while testing");
        assert_eq!(judge(&result, false), Verdict::Skipped);
        assert_eq!(judge(&result, true), Verdict::Failed);
        assert_eq!(judge(&Err(anyhow!("red")), false), Verdict::Failed);
    }
}
