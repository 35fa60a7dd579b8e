//! Work that runs beside the game, so that no key waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ninefold::internal::Failure;
use ninefold::{Budget, Generator, Puzzle, Stopped};
use ninefold_game::{Done, Game, Job, NewGame, Review, Save};

use super::slideshow::Slideshow;
use super::survey::Survey;

#[derive(Debug)]
pub enum Product {
    Game { made: Box<Result<Save, Failure>>, is_in_course: bool },
    Page(Option<Slideshow>),
    Review(Result<Review, Failure>),
    Survey(Result<Survey, Stopped>),
    Done(Done),
}

/// A job that has ended.
#[derive(Debug)]
pub struct Ended {
    product: Product,
    is_cancelled: Arc<AtomicBool>,
}

impl Ended {
    /// What it made, unless nobody wants that any more.
    pub fn product(self) -> Option<Product> {
        (!self.is_cancelled.load(Ordering::Relaxed)).then_some(self.product)
    }
}

/// A job under way. Dropping it calls the job off.
#[derive(Debug)]
pub struct Running(Arc<AtomicBool>);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Starts jobs, and hands each to this function when it ends.
pub struct Jobs(pub Arc<dyn Fn(Ended) + Send + Sync>);

impl Jobs {
    pub fn make(&self, new_game: NewGame, is_in_course: bool) -> Running {
        let budget = Budget::new(Generator::DEFAULT_WORK);
        self.start(budget, move |budget| Product::Game {
            made: Box::new(new_game.start(&budget)),
            is_in_course,
        })
    }

    /// The page of the course with this id.
    pub fn set_out(&self, id: &'static str) -> Running {
        self.start(Budget::default(), move |_| Product::Page(Slideshow::of_page(id)))
    }

    pub fn review(&self, game: Game) -> Running {
        self.start(Budget::default(), move |budget| Product::Review(Review::of(&game, budget)))
    }

    pub fn survey(&self, puzzle: Puzzle) -> Running {
        let budget = Budget::new(Survey::WORK);
        self.start(budget, move |budget| Product::Survey(Survey::of(&puzzle, budget)))
    }

    pub fn run(&self, job: Job) -> Running {
        self.start(Budget::default(), move |budget| Product::Done(job.run(budget)))
    }

    fn start(
        &self,
        budget: Budget,
        work: impl FnOnce(Budget) -> Product + Send + 'static,
    ) -> Running {
        let running = Running(Arc::default());
        let (deliver, is_cancelled, polled) =
            (self.0.clone(), running.0.clone(), running.0.clone());
        std::thread::spawn(move || {
            let product = work(budget.cancel_when(move || polled.load(Ordering::Relaxed)));
            deliver(Ended { product, is_cancelled });
        });
        running
    }
}
