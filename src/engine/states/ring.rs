//! Steps a rule of the eight nearest cells, sixteen cells at a time, by byte shuffles of its table.

use super::kernel::Ageing;
use super::window::Window;
use crate::base::lanes::Lanes;
use crate::rule::{ByRows, Cycle, Share, Transitions};

#[derive(Debug)]
pub enum Rings {
    Counted(Counted),
    Arranged(Box<ByRows>, Ageing),
}

/// The usual case: all eight count alike, and the states are few enough to be shuffled too.
#[derive(Debug)]
pub struct Counted {
    /// By the live cells of the nine: 1 if they give birth, and 2 if they give survival.
    gifts: Lanes,
    /// By state: the gift that brings it to state 1, and its next state without that.
    needs: Lanes,
    aged: Lanes,
    ones: Lanes,
}

impl Rings {
    pub fn of(rule: &Transitions, cycle: Cycle) -> Self {
        let is_counted =
            |count| [false, true].iter().all(|&alive| rule.share(alive, count) != Share::Some);
        if rule.count(!0) < 8 || cycle.last > 15 || !(0..9).all(is_counted) {
            return Self::Arranged(Box::new(ByRows::of(rule)), Ageing::of(cycle));
        }
        let table =
            |entry: &dyn Fn(u8) -> u8| Lanes::of_bytes(&std::array::from_fn(|at| entry(at as u8)));
        let gives = |alive, count: u8| u8::from(rule.share(alive, count.into()) == Share::All);
        Self::Counted(Counted {
            gifts: table(&|live| gives(false, live) | gives(true, live.wrapping_sub(1)) << 1),
            needs: table(&|state| u8::from(state == cycle.resting) | u8::from(state == 1) << 1),
            aged: table(&|state| cycle.next(state, false)),
            ones: Lanes::each_byte(1),
        })
    }

    pub fn step(&self, window: &Window, next: &mut [u8]) -> usize {
        match self {
            Self::Counted(counted) => counted.step(window, next),
            Self::Arranged(table, ageing) => step_arranged(table, ageing, window, next),
        }
        next.len() / 128
    }
}

/// Goes down each strip of sixteen columns. `summary` tells of each cell's row of three, from the
/// west, and `decide` gets those of three rows with the cells' own states.
#[inline(always)]
fn sweep(
    window: &Window,
    next: &mut [u8],
    summary: impl Fn([Lanes; 3]) -> Lanes,
    decide: impl Fn([Lanes; 3], Lanes) -> Lanes,
) {
    let (cells, next) = (window.reachable(), next.as_chunks_mut().0);
    let (west, own, east) =
        (cells.as_chunks().0, cells[1..].as_chunks().0, cells[2..].as_chunks().0);
    let (west, own) = (&west[..east.len()], &own[..east.len()]);
    let (stride, across, mut x) = (window.stride / 16, window.columns / 16, 0);
    macro_rules! row {
        ($at:expr) => {
            [Lanes::of_bytes(&west[$at]), Lanes::of_bytes(&own[$at]), Lanes::of_bytes(&east[$at])]
        };
    }
    while x < across {
        let (mut from, mut to) = (x + 2 * stride, x);
        let (mut above, mut middle) = (summary(row!(x)), summary(row!(x + stride)));
        let mut states = Lanes::of_bytes(&own[x + stride]);
        while to < next.len() {
            let row = row!(from);
            let below = summary(row);
            next[to] = decide([above, middle, below], states).bytes();
            (above, middle, states, from, to) = (middle, below, row[1], from + stride, to + across);
        }
        x += 1;
    }
}

impl Counted {
    #[inline(never)]
    fn step(&self, window: &Window, next: &mut [u8]) {
        let Self { gifts, needs, aged, ones } = *self;
        sweep(
            window,
            next,
            // A cell that is equal is all ones, which is −1.
            #[inline(always)]
            |[west, own, east]| {
                let two = (own.equal_bytes(ones) & ones).sub_bytes(west.equal_bytes(ones));
                two.sub_bytes(east.equal_bytes(ones))
            },
            #[inline(always)]
            |[above, middle, below], states| {
                let fails = (gifts.pick_bytes(above + middle + below) & needs.pick_bytes(states))
                    .empty_bytes();
                (aged.pick_bytes(states) & fails) | ones.and_not(fails)
            },
        );
    }
}

#[inline(never)]
fn step_arranged(table: &ByRows, ageing: &Ageing, window: &Window, next: &mut [u8]) {
    let (ones, bits) = (ageing.ones, &table.bits);
    sweep(
        window,
        next,
        #[inline(always)]
        |[west, own, east]| {
            (west.equal_bytes(ones) & ones)
                | (own.equal_bytes(ones) & bits[1])
                | (east.equal_bytes(ones) & bits[2])
        },
        #[inline(always)]
        |[above, middle, below], states| {
            ageing.next(states, table.gives(above | below << 3, middle))
        },
    );
}
