//! 32 × 32 cells in eight SIMD registers, and their step.

use crate::base::geometry::Rect;
use crate::base::lanes::Lanes;
use crate::cells::leaf::Leaf;
use crate::rule::logic::{Logic, Row};

pub const SIDE: i64 = 32;

/// The tiles around one, and itself, by row and then column. Opposite places add up to 8.
pub type Around<T> = [T; 9];
pub const CENTRE: usize = 4;

/// Register `n` holds rows `n`, `n + 8`, `n + 16` and `n + 24`, so the row under each of its four
/// is in the next register.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tile([[u64; 2]; 8]);

impl Tile {
    #[inline(always)]
    pub fn row(&self, y: i64) -> u64 {
        self.0[y as usize % 8][y as usize / 16 % 2] >> (y / 8 % 2 * 32) & 0xffff_ffff
    }

    /// A leaf's corner is at 0 or 16 each way.
    pub fn add_leaf(&mut self, left: i64, top: i64, leaf: Leaf) {
        for y in 0..16 {
            self.0[y as usize % 8][top as usize / 16] |= leaf.row(y) << (y / 8 * 32 + left);
        }
    }

    pub fn leaf(&self, left: i64, top: i64) -> Leaf {
        let mut leaf = Leaf::default();
        (0..16).for_each(|y| leaf.add_to_row(y, self.row(top + y) >> left));
        leaf
    }

    #[inline(always)]
    pub fn population(&self) -> u32 {
        let [a, b, c, d, e, f, g, h] = self.registers();
        let counts = Lanes::zero()
            .add_byte_counts(a)
            .add_byte_counts(b)
            .add_byte_counts(c)
            .add_byte_counts(d);
        let counts =
            counts.add_byte_counts(e).add_byte_counts(f).add_byte_counts(g).add_byte_counts(h);
        // No byte passes 128, and the product gathers the sums of their pairs in its top 16 bits.
        let bytes = counts.words()[0] + counts.words()[1];
        let pairs = (bytes & 0x00ff_00ff_00ff_00ff) + (bytes >> 8 & 0x00ff_00ff_00ff_00ff);
        (pairs.wrapping_mul(0x0001_0001_0001_0001) >> 48) as u32
    }

    /// From its own corner.
    #[inline(always)]
    pub fn bounds(&self) -> Option<Rect> {
        let [a, b, c, d, e, f, g, h] = self.registers();
        let [north, south] = (a | b | c | d | e | f | g | h).words();
        let (columns, mut top, mut bottom) =
            (((north | south) >> 32 | north | south) as u32, 0, SIDE);
        if columns == 0 {
            return None;
        }
        while self.row(top) == 0 {
            top += 1;
        }
        while self.row(bottom - 1) == 0 {
            bottom -= 1;
        }
        let (left, right) = (i64::from(columns.trailing_zeros()), i64::from(columns.ilog2()) + 1);
        Some(Rect { x: left, y: top, columns: right - left, rows: bottom - top })
    }

    /// A bit for each place in [`Around`] that has a cell in or next to one of these.
    #[inline(always)]
    pub fn reach(&self) -> u32 {
        reach(self.registers())
    }

    /// Takes on other cells, and gives the reach of those that differ.
    #[inline(always)]
    pub fn overwrite(&mut self, cells: [Lanes; 8]) -> u32 {
        macro_rules! changes {
            ($($at:literal)*) => {
                [$(cells[$at] ^ Lanes::new(&std::mem::replace(&mut self.0[$at], cells[$at].words()))),*]
            };
        }
        reach(changes!(0 1 2 3 4 5 6 7))
    }

    #[inline(always)]
    fn register(&self, at: usize) -> Lanes {
        Lanes::new(&self.0[at])
    }

    #[inline(always)]
    fn registers(&self) -> [Lanes; 8] {
        macro_rules! each { ($($at:literal)*) => { [$(self.register($at)),*] }; }
        each!(0 1 2 3 4 5 6 7)
    }
}

#[inline(always)]
fn reach([a, b, c, d, e, f, g, h]: [Lanes; 8]) -> u32 {
    let across = |row: u32| (row & 1) | u32::from(row != 0) << 1 | (row >> 31) << 2;
    let [low, high] = (a | b | c | d | e | f | g | h).words();
    let columns = low | high;
    across(a.words()[0] as u32)
        | across((columns | columns >> 32) as u32) << 3
        | across((h.words()[1] >> 32) as u32) << 6
}

/// The next generation of the centre tile.
#[inline(always)]
pub fn step(logic: &impl Logic, [nw, n, ne, w, own, e, sw, s, se]: Around<&Tile>) -> [Lanes; 8] {
    macro_rules! level {
        ($at:literal) => {
            row(w.register($at), own.register($at), e.register($at))
        };
    }
    let above = row(
        w.register(7).push_quarter_in_below(nw.register(7)),
        own.register(7).push_quarter_in_below(n.register(7)),
        e.register(7).push_quarter_in_below(ne.register(7)),
    );
    let (r0, r1, r2) = (level!(0), level!(1), level!(2));
    let [n0, n1] = logic.next([&above, &r0, &r1, &r2]);
    let (r3, r4) = (level!(3), level!(4));
    let [n2, n3] = logic.next([&r1, &r2, &r3, &r4]);
    let (r5, r6) = (level!(5), level!(6));
    let [n4, n5] = logic.next([&r3, &r4, &r5, &r6]);
    let r7 = level!(7);
    let below = row(
        w.register(0).push_quarter_in_above(sw.register(0)),
        own.register(0).push_quarter_in_above(s.register(0)),
        e.register(0).push_quarter_in_above(se.register(0)),
    );
    let [n6, n7] = logic.next([&r5, &r6, &r7, &below]);
    [n0, n1, n2, n3, n4, n5, n6, n7]
}

#[inline(always)]
fn row(west: Lanes, cells: Lanes, east: Lanes) -> Row {
    Row::new(
        cells.quarters_shl(1) | west.quarters_shr(31),
        cells,
        cells.quarters_shr(1) | east.quarters_shl(31),
    )
}
