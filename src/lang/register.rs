//! Whether sentences are for a terminal or for a page.

use std::cell::Cell;

/// A terminal's sentences quote ids, places such as `c6.3`, flags and commands, because those can be typed there. A
/// page's never do. On a page, the message `page-ID` stands for the message `ID` wherever there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Register {
    Terminal,
    Page,
}

thread_local!(static CURRENT: Cell<Register> = const { Cell::new(Register::Terminal) });

impl Register {
    /// Whatever `work` puts into words is in this register.
    pub(crate) fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Register);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }
}

pub(crate) fn is_for_page() -> bool {
    CURRENT.get() == Register::Page
}
