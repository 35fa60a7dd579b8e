//! Work that runs beside the game, so that no key waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use ninefold::internal::{Advice, Order, Save};
use ninefold::{Budget, GenerateError, Generator, LogicError, Puzzle, Rating};

use super::Event;

#[derive(Debug)]
pub enum Product {
    Game(Box<Result<Save, GenerateError>>),
    Hint(Box<Result<Option<Advice>, LogicError>>),
    Rating(Option<Rating>),
}

/// A job that has ended.
#[derive(Debug)]
pub struct Done {
    product: Product,
    is_cancelled: Arc<AtomicBool>,
}

impl Done {
    /// What it made, unless nobody wants that any more.
    pub fn product(self) -> Option<Product> {
        (!self.is_cancelled.load(Ordering::Relaxed)).then_some(self.product)
    }
}

/// A job under way. Dropping it calls the job off.
#[derive(Debug)]
pub struct Job(Arc<AtomicBool>);

impl Drop for Job {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[derive(Clone, Debug)]
pub struct Jobs(pub Sender<Event>);

impl Jobs {
    pub fn make(&self, order: Order) -> Job {
        let budget = Budget::new(Generator::DEFAULT_WORK);
        self.start(budget, move |budget| Product::Game(Box::new(order.start(&budget))))
    }

    pub fn hint(&self, save: Save) -> Job {
        self.start(Budget::default(), move |budget| Product::Hint(Box::new(save.advice(budget))))
    }

    pub fn rate(&self, puzzle: Puzzle) -> Job {
        let rate = move |budget| Product::Rating(puzzle.rate_within(&budget).ok());
        self.start(Budget::default(), rate)
    }

    fn start(&self, budget: Budget, work: impl FnOnce(Budget) -> Product + Send + 'static) -> Job {
        let job = Job(Arc::default());
        let (sender, is_cancelled, polled) = (self.0.clone(), job.0.clone(), job.0.clone());
        std::thread::spawn(move || {
            let product = work(budget.cancel_when(move || polled.load(Ordering::Relaxed)));
            let _ = sender.send(Event::Done(Done { product, is_cancelled }));
        });
        job
    }
}
