//! The outside programs that some tests need.

use std::io::Write;

/// Whether the program runs. If not, the test is reported as skipped, or fails if `CI` is set.
pub fn has(program: &std::ffi::OsStr, harmless_argument: &str) -> bool {
    let works = std::process::Command::new(program).arg(harmless_argument).output().is_ok_and(|it| it.status.success());
    assert!(works || std::env::var_os("CI").is_none(), "this test needs {}", program.display());
    if !works {
        skip(&format!("{} does not run here", program.display()));
    }
    works
}

/// The harness hides what a passing test prints with `eprintln!`, but not what it writes by itself.
pub fn skip(why: &str) {
    _ = writeln!(std::io::stderr(), "SKIPPED {}: {why}", std::thread::current().name().unwrap_or_default());
}
