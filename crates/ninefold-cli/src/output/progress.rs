use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};
use ninefold::Budget;
use ninefold::internal::on_guesses;

use super::{Reply, Status};
use crate::input::Inputs;

/// The guesses of all threads' solvers.
static GUESSES: AtomicU64 = AtomicU64::new(0);

/// A progress bar on standard error. It appears only on a terminal, once the work proves long.
#[derive(Clone, Debug)]
pub struct Progress {
    bar: ProgressBar,
    has_ended: Arc<OnceLock<()>>,
}

impl Progress {
    const DELAY: Duration = Duration::from_millis(700);

    /// For work on `inputs`. It stays away while a person is typing them.
    pub fn reading(inputs: &Inputs) -> Self {
        Self::new(!(inputs.reads_standard_input() && io::stdin().is_terminal()))
    }

    pub fn new(is_wanted: bool) -> Self {
        let progress = Self { bar: ProgressBar::hidden(), has_ended: Arc::default() };
        progress.set_style("{spinner} {human_pos} puzzles, {guesses}{elapsed} {msg}");
        if is_wanted && io::stderr().is_terminal() {
            let Self { bar, has_ended } = progress.clone();
            let _ = std::thread::Builder::new().spawn(move || {
                std::thread::sleep(Self::DELAY);
                if has_ended.get().is_none() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(Duration::from_millis(120));
                }
            });
        }
        progress
    }

    /// The usual budget, for a solver whose guesses the bar shows.
    pub fn budget() -> Budget {
        on_guesses(Budget::default(), |more| _ = GUESSES.fetch_add(more, Ordering::Relaxed))
    }

    fn set_style(&self, template: &str) {
        let guesses = |_: &ProgressState, out: &mut dyn std::fmt::Write| {
            if let count @ 1.. = GUESSES.load(Ordering::Relaxed) {
                let _ = write!(out, "{} guesses, ", HumanCount(count));
            }
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            self.bar.set_style(style.with_key("guesses", guesses));
        }
    }

    pub fn set_total(&self, total: u64) {
        if self.bar.length().is_none() {
            self.set_style(
                "{spinner} {bar:24} {human_pos}/{human_len} puzzles, {guesses}{elapsed} {msg}",
            );
        }
        self.bar.set_length(total);
    }

    /// Writes a reply with the bar out of its way, and counts its puzzles. If that fails, the
    /// process ends, since other threads may be waiting for input.
    pub fn deliver(&self, reply: &Reply) {
        if let Err(error) = self.bar.suspend(|| reply.deliver()) {
            self.finish();
            Status::of_error(&error).exit();
        }
        self.bar.inc(reply.puzzles as u64);
    }

    pub fn finish(&self) {
        self.has_ended.get_or_init(|| ());
        self.bar.finish_and_clear();
    }
}
