//! The bottom of the recursion: 32 × 32 cells in eight SIMD registers.
//!
//! Register `n` holds rows `n`, `n + 8`, `n + 16` and `n + 24`. Bits that shifts carry across the
//! sides are wrong, but eight generations spread them no further than the margin.

use crate::base::lanes::Lanes;
use crate::cells::leaf::Leaf;
use crate::rule::logic::{Logic, Row};

const WEST_HALVES: u64 = 0x0000_ffff_0000_ffff;

/// The middle 16 × 16 cells of four leaves, up to 8 generations on.
#[inline(never)]
pub fn advance(logic: &impl Logic, [nw, ne, sw, se]: &[Leaf; 4], generations: u32) -> Leaf {
    let low = Lanes::splat(WEST_HALVES);
    macro_rules! unpack {
        ($word:literal) => {{
            let west = Lanes::new(&[nw.0[$word], sw.0[$word]]);
            let east = Lanes::new(&[ne.0[$word], se.0[$word]]);
            ((west & low) | (east & low) << 16, (west >> 16 & low) | east.and_not(low))
        }};
    }
    let ((a, e), (b, f), (c, g), (d, h)) = (unpack!(0), unpack!(1), unpack!(2), unpack!(3));
    let mut rows = [a, b, c, d, e, f, g, h];
    for _ in 0..generations {
        let [a, b, c, d, e, f, g, h] = rows;
        let (above, below) = (row(h.rotate_quarters_up()), row(a.rotate_quarters_down()));
        let (a, b, c) = (row(a), row(b), row(c));
        [rows[0], rows[1]] = logic.next([&above, &a, &b, &c]);
        let (d, e) = (row(d), row(e));
        [rows[2], rows[3]] = logic.next([&b, &c, &d, &e]);
        let (f, g) = (row(f), row(g));
        [rows[4], rows[5]] = logic.next([&d, &e, &f, &g]);
        let h = row(h);
        [rows[6], rows[7]] = logic.next([&f, &g, &h, &below]);
    }
    macro_rules! pack {
        ($word:literal) => {
            ((rows[$word] >> 8 & low) | (rows[$word + 4] << 8).and_not(low))
                .rotate_quarters_down()
                .words()[0]
        };
    }
    Leaf([pack!(0), pack!(1), pack!(2), pack!(3)])
}

#[inline(always)]
fn row(cells: Lanes) -> Row {
    Row::new(cells << 1, cells, cells >> 1)
}
