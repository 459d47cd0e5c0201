//! The time, which `ESCAVE_NOW` can fix for a test.

use chrono::{DateTime, Local, NaiveDate, SubsecRound, Utc};

fn fixed() -> Option<DateTime<Utc>> {
    std::env::var("ESCAVE_NOW").ok()?.parse().ok()
}

/// The time is exact to the microsecond, so that a move which is undone and made again gets another hash.
pub(crate) fn now() -> DateTime<Utc> {
    fixed().unwrap_or_else(|| Utc::now().trunc_subsecs(6))
}

/// The date where the host is.
pub(crate) fn today() -> NaiveDate {
    fixed().map_or_else(|| Local::now().date_naive(), |time| time.date_naive())
}
