//! What one visitor may ask of the server. `docs/serve.md` states these figures.

use std::time::{Duration, Instant};

use crate::words::MAX_TEXT;

/// A line holds the longest text with its command. A body holds that in any script, for which a form or JSON may
/// send six bytes in place of one.
pub(super) const LINE_BYTES: usize = MAX_TEXT + 2 * 1024;
pub(super) const BODY_BYTES: usize = 6 * LINE_BYTES;
/// The largest backup that the start page takes.
pub(super) const BACKUP_BYTES: usize = 512 << 20;
/// How much text a player may add in one chapter.
pub(super) const TEXT_PER_CHAPTER: usize = 1 << 20;
/// How many answers are kept for each link under their `Idempotency-Key`.
pub(super) const KEYS: usize = 1000;
pub(super) const HEAD_BYTES: usize = 32 * 1024;
/// How long a request's head may take to arrive, and then its body.
pub(super) const READ_TIMEOUT: Duration = Duration::from_secs(10);
/// How long an answer may wait for a reader who takes none of it.
pub(super) const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
pub(super) const STREAMS_PER_LINK: usize = 64;
pub(super) const STREAMS: usize = 256;
/// It is well above [`STREAMS`], so that pages are still served when every stream is taken. Beyond it, a new connection
/// takes the place of one of the link that has most.
pub(super) const CONNECTIONS: usize = 512;
/// A thread that works on the campaign gets the stack that a command has on the main thread.
pub(super) const STACK_BYTES: usize = 8 << 20;
const REQUESTS_AT_ONCE: u32 = 500;
const REQUESTS_PER_SECOND: u32 = 50;

/// Counts one link's requests.
pub(super) struct Allowance {
    /// When the requests so far will have been paid off, at the steady rate.
    paid_until: Instant,
}

impl Allowance {
    pub(super) fn new(now: Instant) -> Allowance {
        Allowance { paid_until: now }
    }

    /// Takes one request out of the allowance, unless it is used up.
    pub(super) fn take(&mut self, now: Instant) -> bool {
        let cost = Duration::from_secs(1) / REQUESTS_PER_SECOND;
        let until = self.paid_until.max(now) + cost;
        let is_allowed = until <= now + cost * REQUESTS_AT_ONCE;
        if is_allowed {
            self.paid_until = until;
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_uses_the_allowance_up_and_time_brings_it_back() {
        let start = Instant::now();
        let mut allowance = Allowance::new(start);
        let mut taken_at = |seconds| (0..2000).filter(|_| allowance.take(start + Duration::from_secs(seconds))).count();
        assert_eq!([taken_at(0), taken_at(0), taken_at(2), taken_at(3600)], [500, 0, 100, 500]);
    }
}
