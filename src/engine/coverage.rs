//! Which kernels have run. Some exist only in wasm, and no result shows which did the work, so this
//! is how a test of the shipped build knows that it has reached them all.

use crate::rule::Circuit;
use std::sync::atomic::{AtomicU32, Ordering};

static REACHED: AtomicU32 = AtomicU32::new(0);

/// A bit engine with its gates, or the number of one of the general engine's kernels.
#[derive(Clone, Copy, Debug)]
pub enum Kernel<'a> {
    Board(&'a Circuit),
    Tiles(&'a Circuit),
    HashLife(&'a Circuit),
    States(u32),
    HashLifeOfStates,
}

pub const KERNELS: u32 = 3 * Circuit::KINDS + super::states::KERNELS + 1;

pub fn note(kernel: Kernel) {
    let number = match kernel {
        Kernel::Board(circuit) => circuit.kind(),
        Kernel::Tiles(circuit) => Circuit::KINDS + circuit.kind(),
        Kernel::HashLife(circuit) => 2 * Circuit::KINDS + circuit.kind(),
        Kernel::States(kind) => 3 * Circuit::KINDS + kind,
        Kernel::HashLifeOfStates => KERNELS - 1,
    };
    REACHED.fetch_or(1 << number, Ordering::Relaxed);
}

/// A bit for each that has run since this was last asked.
pub fn take() -> u32 {
    REACHED.swap(0, Ordering::Relaxed)
}
