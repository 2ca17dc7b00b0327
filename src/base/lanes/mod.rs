//! 128 bits in one value: a wasm SIMD register, or two words anywhere else.

#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", target_feature = "simd128")), path = "portable.rs")]
mod backend;

pub use backend::Lanes;

impl Lanes {
    #[inline(always)]
    pub fn zero() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    pub fn each_byte(byte: u8) -> Self {
        Self::splat(u64::from_le_bytes([byte; 8]))
    }

    #[inline(always)]
    pub fn load_bytes(bytes: &[u8], at: usize) -> Self {
        Self::of_bytes(&bytes[at..at + 16].as_chunks().0[0])
    }

    #[inline(always)]
    pub fn store_bytes(self, bytes: &mut [u8], at: usize) {
        bytes[at..at + 16].as_chunks_mut().0[0] = self.bytes();
    }

    #[inline(always)]
    pub fn load(words: &[u64], at: usize) -> Self {
        Self::new(&words[at..at + 2].as_chunks().0[0])
    }
}

/// Adds three bits in each position, giving the ones and the twos.
#[inline(always)]
pub fn full_add(a: Lanes, b: Lanes, c: Lanes) -> (Lanes, Lanes) {
    let half = a ^ b;
    (half ^ c, (a & b) | (half & c))
}
