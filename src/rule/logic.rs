//! Rules as logic gates, which decide 128 cells at once.

use super::arranged::Arranged;
use crate::base::lanes::{Lanes, full_add};

/// Cells of one row beside their neighbours in it. Each row is summed once and used three times.
#[derive(Clone, Copy)]
pub struct Row {
    pub(super) west: Lanes,
    centre: Lanes,
    pub(super) east: Lanes,
    ones: Lanes,
    twos: Lanes,
}

impl Row {
    #[inline(always)]
    pub fn new(west: Lanes, centre: Lanes, east: Lanes) -> Self {
        let (ones, twos) = full_add(west, east, centre);
        Self { west, centre, east, ones, twos }
    }
}

/// Gates for any rule over the nine cells, whatever its symmetry.
pub trait Logic {
    /// The next generation of the middle two of four rows.
    fn next(&self, rows: [&Row; 4]) -> [Lanes; 2];

    /// If it is one, which is quicker when it is given many rows at a time.
    #[inline(always)]
    fn table(&self) -> Option<&Arranged> {
        None
    }
}

/// Gates that cannot tell up from down, and so serve only a rule that is the same upside down.
/// Two rows can then be each other's `partner`, and the gates over the pair are worked out once.
pub trait SameUpsideDown {
    fn decide(&self, outer: &Row, middle: &Row, partner: &Row) -> Lanes;
}

impl<Gates: SameUpsideDown> Logic for Gates {
    #[inline(always)]
    fn next(&self, [above, first, second, below]: [&Row; 4]) -> [Lanes; 2] {
        [self.decide(above, first, second), self.decide(below, second, first)]
    }
}

/// B3/S23.
#[derive(Clone, Debug)]
pub struct Life;

impl SameUpsideDown for Life {
    // A search for small circuits found this one. It holds where the nine cells sum to 3, or to 4
    // with the centre alive.
    #[inline(always)]
    fn decide(&self, outer: &Row, middle: &Row, partner: &Row) -> Lanes {
        let pair_ones = middle.ones ^ partner.ones;
        let (pair_twos, pair_fours) = (middle.twos ^ partner.twos, middle.twos & partner.twos);
        let beyond = middle.ones ^ outer.ones;
        let mixed_ones = beyond | pair_ones;
        let odd_or_alive = (beyond ^ partner.ones) | middle.centre;
        let wrong_parity = pair_twos ^ (outer.twos ^ mixed_ones);
        let right_size = ((pair_twos ^ middle.ones) | mixed_ones) ^ pair_fours;
        right_size & odd_or_alive.and_not(wrong_parity)
    }
}

/// Any Life-like rule, as a polynomial over the centre and the bits of the nine cells' sum.
#[derive(Clone, Debug)]
pub struct Counting {
    /// All ones for each product in the polynomial. The index has a bit for each factor: the sum's
    /// ones, twos and fours, and the centre.
    terms: [Lanes; 16],
    /// Sums of 8 and 9 pass for 0 and 1. These flip a dead cell's outcome and a live one's there.
    crowded: Option<[Lanes; 2]>,
}

impl Counting {
    /// Each argument has a bit for each count of neighbours.
    pub fn new(birth: u16, survival: u16) -> Self {
        let mask = |bit: u16| Lanes::splat(u64::from(bit & 1).wrapping_neg());
        // No live cell has a sum of 0, so that place serves the sum of 8.
        let mut terms = (birth & 0xff) | u16::from((survival as u8).rotate_left(1)) << 8;
        for (shift, lower) in [(1, 0x5555), (2, 0x3333), (4, 0x0f0f), (8, 0x00ff)] {
            terms ^= (terms & lower) << shift;
        }
        let flips = [birth >> 8, (survival >> 8 ^ survival) & 1];
        Self {
            terms: std::array::from_fn(|term| mask(terms >> term)),
            crowded: (flips != [0; 2]).then(|| flips.map(mask)),
        }
    }

    /// The four terms from `at` on: a polynomial over the ones and twos alone.
    #[inline(always)]
    fn part(&self, at: usize, Sum { ones, twos, .. }: Sum) -> Lanes {
        let terms = &self.terms;
        terms[at] ^ (ones & terms[at + 1]) ^ (twos & (terms[at + 2] ^ (ones & terms[at + 3])))
    }

    /// The terms that have the fours as a factor.
    #[inline(always)]
    fn with_fours(&self, centre: Lanes, sum: Sum) -> Lanes {
        sum.fours & (self.part(4, sum) ^ (centre & self.part(12, sum)))
    }
}

impl SameUpsideDown for Counting {
    #[inline(always)]
    fn decide(&self, outer: &Row, middle: &Row, partner: &Row) -> Lanes {
        let (sum, centre) = (Sum::of(outer, middle, partner), middle.centre);
        let next = self.part(0, sum) ^ (centre & self.part(8, sum)) ^ self.with_fours(centre, sum);
        match &self.crowded {
            None => next,
            Some([dead, alive]) => {
                next ^ (sum.eights & (dead.and_not(centre) | (*alive & sum.ones)))
            }
        }
    }
}

/// A rule that departs from Life only where four to seven of the nine cells live, as HighLife and
/// Maze do. Half of its polynomial is known, and costs one gate.
#[derive(Clone, Debug)]
pub struct NearLife(pub Counting);

impl NearLife {
    pub fn covers(birth: u16, survival: u16) -> bool {
        birth & 0b1_0000_1111 == 1 << 3 && survival & 0b1_1000_0111 == 1 << 2
    }
}

impl SameUpsideDown for NearLife {
    #[inline(always)]
    fn decide(&self, outer: &Row, middle: &Row, partner: &Row) -> Lanes {
        let sum = Sum::of(outer, middle, partner);
        (sum.ones & sum.twos) ^ self.0.with_fours(middle.centre, sum)
    }
}

/// How many of nine cells live, in binary.
#[derive(Clone, Copy)]
struct Sum {
    ones: Lanes,
    twos: Lanes,
    fours: Lanes,
    eights: Lanes,
}

impl Sum {
    #[inline(always)]
    fn of(outer: &Row, middle: &Row, partner: &Row) -> Self {
        let pair_ones = middle.ones ^ partner.ones;
        let (pair_twos, pair_fours) =
            full_add(middle.twos, partner.twos, middle.ones & partner.ones);
        let (twos, carry) = full_add(pair_twos, outer.twos, pair_ones & outer.ones);
        let (ones, fours) = (pair_ones ^ outer.ones, pair_fours ^ carry);
        Self { ones, twos, fours, eights: pair_fours & carry }
    }
}
