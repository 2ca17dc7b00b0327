//! The arena of squares. Equal squares are stored once, so that an id stands for its cells.

use crate::base::memory;
use crate::cells::leaf::{Grain, Leaf};
use crate::cells::squares::Squares;

/// A leaf or a node, as its level says. 0 is empty at every level.
pub type Id = u32;

/// An id takes the low bits of a word, and leaves the high byte for a tag.
pub const ID_BITS: u32 = 24;
pub const ID_MASK: u32 = (1 << ID_BITS) - 1;

/// The arena grows in pieces, so that it is never copied.
pub const CHUNK: usize = 1024;
/// So does the index, so that growing never holds up a frame.
const SHARDS: usize = 64;

/// A leaf's four words; or a node's quadrants (two words), its two futures, and its population.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Slot([u64; 4]);

/// An open-addressed table of ids, each tagged with a byte of its hash.
#[derive(Clone, Debug, Default)]
struct Shard {
    entries: Vec<u32>,
    count: usize,
}

#[derive(Debug)]
pub struct Store {
    pub grain: Grain,
    chunks: Vec<Box<[Slot; CHUNK]>>,
    /// For nodes, and then for leaves.
    shards: [Shard; 2 * SHARDS],
    /// A bit for each slot that the last collection kept. The others from `next` on are free.
    kept: Vec<u64>,
    next: usize,
    pub count: usize,
    pub limit: usize,
    /// A square could not be stored, and 0 stood in for it: whatever was built since is void.
    pub overflowed: bool,
    /// Units of budget spent.
    pub work: usize,
}

impl Store {
    pub fn new(grain: Grain, limit: usize) -> Option<Self> {
        let mut store = Self {
            grain,
            chunks: Vec::new(),
            shards: std::array::from_fn(|_| Shard::default()),
            kept: Vec::new(),
            next: 1,
            count: 0,
            limit,
            overflowed: false,
            work: 0,
        };
        store.add_chunk()?;
        Some(store)
    }

    #[inline(always)]
    fn words(&self, id: Id) -> &[u64; 4] {
        &self.chunks.as_slice()[id as usize / CHUNK][id as usize % CHUNK].0
    }

    #[inline(always)]
    fn words_mut(&mut self, id: Id) -> &mut [u64; 4] {
        &mut self.chunks.as_mut_slice()[id as usize / CHUNK][id as usize % CHUNK].0
    }

    /// A node's longest leap, or its latest shorter one: a tagged id, or 0 if it is not known.
    #[inline(always)]
    pub fn future(&self, id: Id, shorter: bool) -> u32 {
        (self.words(id)[2] >> (32 * u32::from(shorter))) as u32
    }

    #[inline(always)]
    pub fn set_future(&mut self, id: Id, shorter: bool, future: u32) {
        let (word, shift) = (&mut self.words_mut(id)[2], 32 * u32::from(shorter));
        *word = *word & !(0xffff_ffff << shift) | u64::from(future) << shift;
    }

    /// Of a node. It is 0 until it has been set.
    #[inline(always)]
    pub fn population(&self, id: Id) -> f64 {
        f64::from_bits(self.words(id)[3])
    }

    pub fn set_population(&mut self, id: Id, population: f64) {
        self.words_mut(id)[3] = population.to_bits();
    }

    #[inline(never)]
    pub fn join(&mut self, nw: Id, ne: Id, sw: Id, se: Id) -> Id {
        let pair = |west: Id, east: Id| u64::from(west) | u64::from(east) << 32;
        self.intern(false, [pair(nw, ne), pair(sw, se), 0, 0])
    }

    #[inline(never)]
    pub fn add_leaf(&mut self, leaf: Leaf) -> Id {
        self.intern(true, leaf.0)
    }

    #[inline(always)]
    fn intern(&mut self, is_leaf: bool, words: [u64; 4]) -> Id {
        let [a, b, c, d] = words;
        if a | b | c | d == 0 {
            return 0;
        }
        let hash = Hash::of(is_leaf, &words);
        let entries = self.shards[hash.shard(is_leaf)].entries.as_slice();
        let mask = entries.len().wrapping_sub(1);
        let mut at = hash.start() & mask;
        while let Some(&entry @ 1..) = entries.get(at) {
            if entry & !ID_MASK == hash.tag() {
                let found = self.words(entry & ID_MASK);
                if found[0] == a && found[1] == b && (!is_leaf || found[2] == c && found[3] == d) {
                    return entry & ID_MASK;
                }
            }
            at = (at + 1) & mask;
        }
        let Some(id) = self.allocate() else {
            self.overflowed = true;
            return 0;
        };
        *self.words_mut(id) = words;
        self.index(id, is_leaf, hash);
        id
    }

    #[inline(always)]
    fn allocate(&mut self) -> Option<Id> {
        if self.count >= self.limit {
            return None;
        }
        while is_marked(&self.kept, self.next as Id) {
            self.next += 1;
        }
        if self.next >= self.capacity() {
            self.add_chunk()?;
        }
        (self.next, self.count) = (self.next + 1, self.count + 1);
        Some(self.next as Id - 1)
    }

    #[inline(always)]
    pub fn capacity(&self) -> usize {
        self.chunks.len() * CHUNK
    }

    #[cold]
    fn add_chunk(&mut self) -> Option<()> {
        let slots = memory::filled(Slot::default(), CHUNK).ok()?.into_boxed_slice();
        memory::push(&mut self.chunks, slots.try_into().ok()?).ok()
    }

    #[inline(always)]
    fn index(&mut self, id: Id, is_leaf: bool, hash: Hash) {
        let at = hash.shard(is_leaf);
        let Shard { entries, count } = &self.shards[at];
        if 3 * count >= 2 * entries.len() && self.grow(at, is_leaf).is_none() {
            self.overflowed = true;
            return;
        }
        let shard = &mut self.shards[at];
        shard.count += 1;
        place(&mut shard.entries, id, hash);
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, shard: usize, is_leaf: bool) -> Option<()> {
        let old = &self.shards[shard].entries;
        // Each growth reads every square, so a shard takes longer strides while that wastes little.
        let length = old.len() * if old.len() < 1 << 15 { 4 } else { 2 };
        let mut entries = memory::filled(0, length.max(32)).ok()?;
        for id in old.iter().map(|entry| entry & ID_MASK).filter(|&id| id != 0) {
            place(&mut entries, id, Hash::of(is_leaf, self.words(id)));
        }
        self.work += old.len() / 4;
        self.shards[shard].entries = entries;
        Some(())
    }

    /// Frees every slot but the marked ones, each of which must then be given to `keep`.
    pub fn sweep(&mut self, marks: Vec<u64>) {
        self.shards.fill(Shard::default());
        (self.kept, self.next, self.count, self.overflowed) = (marks, 1, 0, false);
    }

    /// A node forgets the futures that are not kept too, or all of them.
    pub fn keep(&mut self, id: Id, is_leaf: bool, with_futures: bool) {
        for shorter in [false, true].into_iter().filter(|_| !is_leaf) {
            let future = self.future(id, shorter) & ID_MASK;
            if !with_futures || future != 0 && !is_marked(&self.kept, future) {
                self.set_future(id, shorter, 0);
            }
        }
        self.count += 1;
        self.index(id, is_leaf, Hash::of(is_leaf, self.words(id)));
    }
}

impl Squares for Store {
    fn grain(&self) -> Grain {
        self.grain
    }

    #[inline(always)]
    fn quadrants(&self, id: Id) -> [Id; 4] {
        let [north, south, ..] = *self.words(id);
        [north as Id, (north >> 32) as Id, south as Id, (south >> 32) as Id]
    }

    #[inline(always)]
    fn leaf(&self, id: Id) -> Leaf {
        Leaf(*self.words(id))
    }
}

#[inline(always)]
pub fn is_marked(marks: &[u64], id: Id) -> bool {
    marks.get(id as usize / 64).is_some_and(|word| word >> (id % 64) & 1 != 0)
}

#[inline(always)]
fn place(entries: &mut [u32], id: Id, hash: Hash) {
    let mask = entries.len() - 1;
    let mut at = hash.start() & mask;
    while entries[at] != 0 {
        at = (at + 1) & mask;
    }
    entries[at] = hash.tag() | id;
}

#[derive(Clone, Copy)]
struct Hash(u64);

impl Hash {
    #[inline(always)]
    fn of(is_leaf: bool, &[a, b, c, d]: &[u64; 4]) -> Self {
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(32) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let first = mix(mix(0, a), b);
        Self(mix(if is_leaf { mix(mix(first, c), d) } else { first }, 0))
    }

    #[inline(always)]
    fn shard(self, is_leaf: bool) -> usize {
        (self.0 >> 58) as usize + SHARDS * usize::from(is_leaf)
    }

    #[inline(always)]
    fn tag(self) -> u32 {
        ((self.0 >> 50) as u32) << ID_BITS
    }

    #[inline(always)]
    fn start(self) -> usize {
        (self.0 >> 28) as usize
    }
}
