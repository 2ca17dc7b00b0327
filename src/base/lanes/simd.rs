use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

/// Two 64-bit lanes. Shifts move bits within a lane, and sums carry within one.
#[derive(Clone, Copy, Debug)]
pub struct Lanes(v128);

impl Lanes {
    #[inline(always)]
    pub fn new(words: &[u64; 2]) -> Self {
        Self(bytemuck::cast(*words))
    }

    #[inline(always)]
    pub fn splat(word: u64) -> Self {
        Self(u64x2_splat(word))
    }

    #[inline(always)]
    pub fn words(self) -> [u64; 2] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    pub fn of_bytes(bytes: &[u8; 16]) -> Self {
        Self(bytemuck::cast(*bytes))
    }

    #[inline(always)]
    pub fn bytes(self) -> [u8; 16] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    pub fn of_quarters(quarters: &[u32; 4]) -> Self {
        Self(bytemuck::cast(*quarters))
    }

    #[inline(always)]
    pub fn quarters(self) -> [u32; 4] {
        bytemuck::cast(self.0)
    }

    /// A byte of each in turn.
    #[inline(always)]
    pub fn zip_bytes(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        [
            Self(u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b)),
            Self(u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(
                a, b,
            )),
        ]
    }

    /// Adds its bytes, which have signs, to sixteen values of 16 bits.
    #[inline(always)]
    pub fn added_to_halves(self, [low, high]: [Self; 2]) -> [Self; 2] {
        [
            Self(i16x8_add(low.0, i16x8_extend_low_i8x16(self.0))),
            Self(i16x8_add(high.0, i16x8_extend_high_i8x16(self.0))),
        ]
    }

    /// A byte for each of sixteen values of 16 bits: zero if it is from `least` to `width` more.
    #[inline(always)]
    pub fn halves_outside([low, high]: [Self; 2], least: Self, width: Self) -> Self {
        let low = u16x8_sub_sat(u16x8_sub(low.0, least.0), width.0);
        let high = u16x8_sub_sat(u16x8_sub(high.0, least.0), width.0);
        Self(i8x16_narrow_i16x8(low, high))
    }

    /// Each byte wraps round on its own.
    #[inline(always)]
    pub fn add_bytes(self, other: Self) -> Self {
        Self(u8x16_add(self.0, other.0))
    }

    #[inline(always)]
    pub fn sub_bytes(self, other: Self) -> Self {
        Self(u8x16_sub(self.0, other.0))
    }

    /// As `sub_bytes`, but none goes below zero.
    #[inline(always)]
    pub fn excess_bytes(self, other: Self) -> Self {
        Self(u8x16_sub_sat(self.0, other.0))
    }

    /// All ones in each byte that is the same in both, and zero in any other.
    #[inline(always)]
    pub fn equal_bytes(self, other: Self) -> Self {
        Self(u8x16_eq(self.0, other.0))
    }

    /// A bit for each byte that is not 0.
    #[inline(always)]
    pub fn filled_bytes(self) -> u16 {
        !u8x16_bitmask(self.empty_bytes().0)
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        v128_any_true(self.0)
    }

    #[inline(always)]
    pub fn and_not(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    /// All ones in each lane that is zero, and zero in any other.
    #[inline(always)]
    pub fn empty_lanes(self) -> Self {
        Self(u64x2_eq(self.0, u64x2_splat(0)))
    }

    /// The same for each byte.
    #[inline(always)]
    pub fn empty_bytes(self) -> Self {
        Self(u8x16_eq(self.0, u8x16_splat(0)))
    }

    /// For each byte of `places`, the byte at that place here, or zero past the sixteenth.
    #[inline(always)]
    pub fn pick_bytes(self, places: Self) -> Self {
        Self(u8x16_swizzle(self.0, places.0))
    }

    /// Moves each 32 bits to the next place up, and the highest round to the lowest.
    #[inline(always)]
    pub fn rotate_quarters_up(self) -> Self {
        Self(u32x4_shuffle::<3, 0, 1, 2>(self.0, self.0))
    }

    #[inline(always)]
    pub fn rotate_quarters_down(self) -> Self {
        Self(u32x4_shuffle::<1, 2, 3, 0>(self.0, self.0))
    }

    /// Moves each 32 bits to the next place up, and brings in the highest of `other`.
    #[inline(always)]
    pub fn push_quarter_in_below(self, other: Self) -> Self {
        Self(u32x4_shuffle::<3, 4, 5, 6>(other.0, self.0))
    }

    /// Moves each 32 bits to the next place down, and brings in the lowest of `other`.
    #[inline(always)]
    pub fn push_quarter_in_above(self, other: Self) -> Self {
        Self(u32x4_shuffle::<1, 2, 3, 4>(self.0, other.0))
    }

    /// Shifts each 32 bits apart from the rest.
    #[inline(always)]
    pub fn quarters_shl(self, bits: u32) -> Self {
        Self(u32x4_shl(self.0, bits))
    }

    #[inline(always)]
    pub fn quarters_shr(self, bits: u32) -> Self {
        Self(u32x4_shr(self.0, bits))
    }

    /// Adds to each byte the number of bits set in the same byte of `cells`. It must not overflow.
    #[inline(always)]
    pub fn add_byte_counts(self, cells: Self) -> Self {
        Self(u8x16_add(self.0, u8x16_popcnt(cells.0)))
    }
}

macro_rules! operators {
    ($($name:ident $method:ident($other:ident: $kind:ty) $instruction:ident($operand:expr);)*) => {
        $(impl $name<$kind> for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $other: $kind) -> Self {
                Self($instruction(self.0, $operand))
            }
        })*
    };
}

operators! {
    Add add(other: Lanes) u64x2_add(other.0);
    Sub sub(other: Lanes) u64x2_sub(other.0);
    BitAnd bitand(other: Lanes) v128_and(other.0);
    BitOr bitor(other: Lanes) v128_or(other.0);
    BitXor bitxor(other: Lanes) v128_xor(other.0);
    Shl shl(bits: u32) u64x2_shl(bits);
    Shr shr(bits: u32) u64x2_shr(bits);
}
