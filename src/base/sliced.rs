//! Long work as an `async fn`, which rests wherever its budget runs out. The same function serves a
//! call that blocks and a task that does not. Nothing here waits for anything but its next slice.

use super::budget::Budget;
use super::error::Result;
use std::cell::{Cell, RefCell};
use std::fmt;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// What long work tells of its cost and its progress.
#[derive(Debug)]
pub struct Meter {
    budget: RefCell<Budget>,
    is_sliced: bool,
    /// The shares of all the work at which the present stage begins and ends.
    stage: Cell<(f64, f64)>,
    done: Cell<f64>,
}

impl Meter {
    fn new(is_sliced: bool) -> Self {
        let budget = RefCell::new(Budget::unlimited());
        Self { budget, is_sliced, stage: Cell::new((0.0, 1.0)), done: Cell::new(0.0) }
    }

    /// Whether anything is gained by cutting the work up.
    pub fn is_sliced(&self) -> bool {
        self.is_sliced
    }

    /// Rests until the next slice if this spends the budget.
    #[inline]
    pub fn spend(&self, units: usize) -> impl Future<Output = ()> {
        self.budget.borrow_mut().spend(units);
        poll_fn(|_| if self.budget.borrow().is_spent() { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Calls work that keeps its own place, a slice at a time, until it gives something.
    pub async fn repeat<T>(
        &self,
        work: &mut dyn FnMut(&mut Budget) -> Result<Option<T>>,
    ) -> Result<T> {
        loop {
            if let Some(outcome) = work(&mut self.budget.borrow_mut())? {
                return Ok(outcome);
            }
            self.spend(1).await;
        }
    }

    /// Begins a stage, which takes the progress from where it is up to `end`.
    pub fn stage(&self, end: f64) {
        self.stage.set((self.done.get(), end));
    }

    /// How much of the stage is done.
    pub fn report(&self, part: f64, whole: f64) {
        let (start, end) = self.stage.get();
        self.done.set(self.done.get().max(start + (end - start) * part / whole));
    }
}

pub fn at_once<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::new(false);
    let mut work = pin!(work(&meter));
    loop {
        if let Poll::Ready(outcome) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return outcome;
        }
        meter.budget.replace(Budget::unlimited());
    }
}

/// Work under way. Dropping it cancels it.
pub struct Sliced<T> {
    meter: Rc<Meter>,
    work: Pin<Box<dyn Future<Output = Result<T>>>>,
}

impl<T> Sliced<T> {
    pub fn new(work: impl AsyncFnOnce(&Meter) -> Result<T> + 'static) -> Self {
        let meter = Rc::new(Meter::new(true));
        Self { meter: meter.clone(), work: Box::pin(async move { work(&meter).await }) }
    }

    /// It must not be called again once it has given its outcome, or failed.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<Option<T>> {
        std::mem::swap(budget, &mut self.meter.budget.borrow_mut());
        let poll = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        std::mem::swap(budget, &mut self.meter.budget.borrow_mut());
        match poll {
            Poll::Ready(outcome) => outcome.map(Some),
            Poll::Pending => Ok(None),
        }
    }

    pub fn progress(&self) -> f64 {
        self.meter.done.get()
    }
}

impl<T> fmt::Debug for Sliced<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sliced").field("meter", &self.meter).finish_non_exhaustive()
    }
}
