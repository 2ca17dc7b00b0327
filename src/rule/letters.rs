//! Hensel's letters, which name the arrangements of each number of neighbours.

/// Which of a cell's neighbours are alive: one bit each, in the order of [`NEIGHBOURS`].
pub type Ring = u8;

/// Clockwise from north.
pub const NEIGHBOURS: [(i8, i8); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

const N: Ring = 1;
const NE: Ring = 2;
const E: Ring = 4;
const SE: Ring = 8;
const S: Ring = 16;
const SW: Ring = 32;
const W: Ring = 64;
const NW: Ring = 128;

/// Which of the eight neighbours count.
pub const MOORE: Ring = !0;
pub const HEXAGONAL: Ring = !(NE | SW);
pub const VON_NEUMANN: Ring = N | E | S | W;
pub const ROW_ABOVE: Ring = NW | N | NE;

/// One arrangement for each letter, of one to four neighbours.
#[rustfmt::skip]
const LETTERS: [(u8, Ring); 31] = [
    (b'c', NW), (b'e', N),
    (b'a', NW | N), (b'c', NW | NE), (b'e', N | W), (b'i', W | E), (b'k', NE | W), (b'n', NE | SW),
    (b'a', NW | N | W), (b'c', NW | NE | SW), (b'e', N | W | E), (b'i', NW | N | NE),
    (b'j', N | NE | W), (b'k', N | E | SW), (b'n', NW | NE | W), (b'q', N | NE | SW),
    (b'r', NW | W | E), (b'y', NW | E | SW),
    (b'a', NW | N | NE | W), (b'c', NW | NE | SW | SE), (b'e', N | W | E | S),
    (b'i', NW | NE | W | E), (b'j', N | W | E | SW), (b'k', NW | N | E | SW),
    (b'n', NW | N | NE | SW), (b'q', N | NE | E | SW), (b'r', NW | N | W | E),
    (b't', NW | W | E | SW), (b'w', N | NE | W | SW), (b'y', NW | NE | E | SW),
    (b'z', NE | W | E | SW),
];

/// The letters of a count, in alphabetical order. Above four, a letter names the dead neighbours.
pub fn of(count: u32) -> impl Iterator<Item = (u8, Ring)> {
    LETTERS
        .iter()
        .map(move |&(letter, ring)| (letter, if count > 4 { !ring } else { ring }))
        .filter(move |(_, ring)| ring.count_ones() == count)
}

pub fn ring_of(is_alive: impl Fn(i64, i64) -> bool) -> Ring {
    NEIGHBOURS
        .iter()
        .rfold(0, |ring, &(dx, dy)| ring << 1 | Ring::from(is_alive(dx.into(), dy.into())))
}

/// A ring in its four rotations, and their reflections.
pub fn symmetries(ring: Ring) -> impl Iterator<Item = Ring> {
    let mirrored = ring.reverse_bits().rotate_left(1);
    (0..8).map(move |turn| if turn < 4 { ring } else { mirrored }.rotate_left(2 * turn))
}
