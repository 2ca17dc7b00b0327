use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

/// All but the highest bit of each byte.
const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// The plain twin of `simd.rs`, which documents each operation.
#[derive(Clone, Copy, Debug)]
pub struct Lanes([u64; 2]);

impl Lanes {
    #[inline(always)]
    pub fn new(words: &[u64; 2]) -> Self {
        Self(*words)
    }

    #[inline(always)]
    pub fn splat(word: u64) -> Self {
        Self([word; 2])
    }

    #[inline(always)]
    pub fn words(self) -> [u64; 2] {
        self.0
    }

    #[inline(always)]
    pub fn of_bytes(bytes: &[u8; 16]) -> Self {
        let all = u128::from_le_bytes(*bytes);
        Self([all as u64, (all >> 64) as u64])
    }

    #[inline(always)]
    pub fn bytes(self) -> [u8; 16] {
        (u128::from(self.0[1]) << 64 | u128::from(self.0[0])).to_le_bytes()
    }

    #[inline(always)]
    pub fn of_quarters(&[a, b, c, d]: &[u32; 4]) -> Self {
        Self([u64::from(b) << 32 | u64::from(a), u64::from(d) << 32 | u64::from(c)])
    }

    #[inline(always)]
    pub fn quarters(self) -> [u32; 4] {
        let [low, high] = self.0;
        [low as u32, (low >> 32) as u32, high as u32, (high >> 32) as u32]
    }

    #[inline(always)]
    fn halves(self) -> [u16; 8] {
        std::array::from_fn(|at| (self.0[at / 4] >> (at % 4 * 16)) as u16)
    }

    #[inline(always)]
    pub fn zip_bytes(self, other: Self) -> [Self; 2] {
        let both = [self.bytes(), other.bytes()];
        [0, 8].map(|from| Self::of_bytes(&std::array::from_fn(|at| both[at % 2][from + at / 2])))
    }

    #[inline(always)]
    pub fn added_to_halves(self, sums: [Self; 2]) -> [Self; 2] {
        let (bytes, sums) = (self.bytes(), sums.map(Self::halves));
        let sum = |at: usize| sums[at / 8][at % 8].wrapping_add(bytes[at] as i8 as u16);
        [0, 8].map(|from| {
            Self::of_bytes(&std::array::from_fn(|at| sum(from + at / 2).to_le_bytes()[at % 2]))
        })
    }

    #[inline(always)]
    pub fn halves_outside(values: [Self; 2], least: Self, width: Self) -> Self {
        let (values, least, width) = (values.map(Self::halves), least.halves(), width.halves());
        Self::of_bytes(&std::array::from_fn(|at| {
            u8::from(values[at / 8][at % 8].wrapping_sub(least[at % 8]) > width[at % 8])
        }))
    }

    #[inline(always)]
    pub fn add_bytes(self, other: Self) -> Self {
        self.zip(other, |a, b| ((a & LOW) + (b & LOW)) ^ ((a ^ b) & !LOW))
    }

    #[inline(always)]
    pub fn sub_bytes(self, other: Self) -> Self {
        self.zip(other, |a, b| ((a | !LOW) - (b & LOW)) ^ (!(a ^ b) & !LOW))
    }

    #[inline(always)]
    pub fn excess_bytes(self, other: Self) -> Self {
        let (bytes, others) = (self.bytes(), other.bytes());
        Self::of_bytes(&std::array::from_fn(|at| bytes[at].saturating_sub(others[at])))
    }

    #[inline(always)]
    pub fn equal_bytes(self, other: Self) -> Self {
        // A byte's low bits carry into its highest, unless they are all zero.
        self.zip(other, |a, b| (!((((a ^ b) & LOW) + LOW) | (a ^ b) | LOW) >> 7) * 0xff)
    }

    #[inline(always)]
    pub fn empty_bytes(self) -> Self {
        self.equal_bytes(Self([0; 2]))
    }

    #[inline(always)]
    pub fn pick_bytes(self, places: Self) -> Self {
        let (bytes, mut places) = (self.bytes(), places.bytes());
        for place in &mut places {
            *place = bytes[usize::from(*place & 15)] * u8::from(*place < 16);
        }
        Self::of_bytes(&places)
    }

    #[inline(always)]
    pub fn filled_bytes(self) -> u16 {
        self.bytes().iter().rfold(0, |bits, &byte| bits << 1 | u16::from(byte != 0))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0 != [0; 2]
    }

    #[inline(always)]
    pub fn and_not(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    pub fn empty_lanes(self) -> Self {
        Self(self.0.map(|word| if word == 0 { !0 } else { 0 }))
    }

    #[inline(always)]
    pub fn rotate_quarters_up(self) -> Self {
        self.zip(Self([self.0[1], self.0[0]]), |own, other| own << 32 | other >> 32)
    }

    #[inline(always)]
    pub fn rotate_quarters_down(self) -> Self {
        self.zip(Self([self.0[1], self.0[0]]), |own, other| own >> 32 | other << 32)
    }

    #[inline(always)]
    pub fn push_quarter_in_below(self, other: Self) -> Self {
        self.zip(Self([other.0[1], self.0[0]]), |own, lower| own << 32 | lower >> 32)
    }

    #[inline(always)]
    pub fn push_quarter_in_above(self, other: Self) -> Self {
        self.zip(Self([self.0[1], other.0[0]]), |own, higher| own >> 32 | higher << 32)
    }

    #[inline(always)]
    pub fn quarters_shl(self, bits: u32) -> Self {
        (self << bits) & Self::splat(u64::from(u32::MAX << bits) * 0x1_0000_0001)
    }

    #[inline(always)]
    pub fn quarters_shr(self, bits: u32) -> Self {
        (self >> bits) & Self::splat(u64::from(u32::MAX >> bits) * 0x1_0000_0001)
    }

    #[inline(always)]
    pub fn add_byte_counts(self, cells: Self) -> Self {
        self.zip(cells, |sums, word| {
            sums + u64::from_le_bytes(word.to_le_bytes().map(|byte| byte.count_ones() as u8))
        })
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }
}

macro_rules! operators {
    ($($name:ident $method:ident($other:ident: $kind:ty) $operand:expr;)*) => {
        $(impl $name<$kind> for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $other: $kind) -> Self {
                self.zip($operand, u64::$method)
            }
        })*
    };
}

operators! {
    Add add(other: Lanes) other;
    Sub sub(other: Lanes) other;
    BitAnd bitand(other: Lanes) other;
    BitOr bitor(other: Lanes) other;
    BitXor bitxor(other: Lanes) other;
    Shl shl(bits: u32) Self::splat(bits.into());
    Shr shr(bits: u32) Self::splat(bits.into());
}
