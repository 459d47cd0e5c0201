//! How long work reports its progress. The work only counts steps, and a front end decides what to show of them.

use std::cell::RefCell;
use std::rc::Rc;

use crate::lang::Msg;

/// Receives the number of steps that were just done. It is dropped when its stretch of work ends.
pub(crate) type OnSteps = Box<dyn Fn(u64) + Send + Sync>;
/// Is called with the label and the total number of steps whenever a stretch of work begins.
type OnStart = Rc<dyn Fn(Msg, u64) -> OnSteps>;

thread_local!(static ON_START: RefCell<Option<OnStart>> = const { RefCell::new(None) });

/// Sets the callback for all the work that this thread starts from now on. Without one, progress goes unreported.
pub(crate) fn report_to(on_start: impl Fn(Msg, u64) -> OnSteps + 'static) {
    ON_START.set(Some(Rc::new(on_start)));
}

/// One stretch of work. It may be shared between threads.
pub(crate) struct Progress(Option<OnSteps>);

impl Progress {
    pub(crate) fn new(label: Msg, total: u64) -> Progress {
        Progress(ON_START.with_borrow(Clone::clone).map(|on_start| on_start(label, total)))
    }

    pub(crate) fn advance(&self, steps: u64) {
        if let Some(on_steps) = &self.0 {
            on_steps(steps);
        }
    }
}
