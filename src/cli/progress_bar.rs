//! A progress bar that appears only at a terminal, and only when the work turns out to be long.

use std::sync::Once;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::lang::Lang;
use crate::progress;

const HIDDEN_FOR: Duration = Duration::from_millis(300);

/// From now on, long work shows a bar with a label in this language.
pub(super) fn show_in(lang: Lang) {
    progress::report_to(move |label, total| {
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        let (bar, started, reveal) = (bar.with_finish(ProgressFinish::AndClear), Instant::now(), Once::new());
        Box::new(move |steps| {
            bar.inc(steps);
            if started.elapsed() > HIDDEN_FOR {
                reveal.call_once(|| {
                    if let Ok(style) = ProgressStyle::with_template("{msg} {bar:30} {percent}%") {
                        bar.set_style(style);
                    }
                    bar.set_message(label.say(lang));
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                });
            }
        })
    });
}
