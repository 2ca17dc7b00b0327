//! A universe as text, without holding up the page.

use crate::base::geometry::Rect;
use crate::cells::MAX_SPAN;
use crate::format::{Format, png};
use crate::universe::Universe;

/// Up to this many cells, any format is written in well under a second.
const QUICK: f64 = 3e6;
const GOLLY_REACH: Rect = Rect::new(-1 << 31, -1 << 31, 1 << 32, 1 << 32);

/// Whether a format can be written in good time. What an engine holds as a tree suits macrocell,
/// and all else suits RLE, which goes in slices.
pub fn suits(universe: &Universe, format: Format) -> bool {
    let natural = if universe.costs().stores_tree { Format::Macrocell } else { Format::Rle };
    // Golly holds an RLE's position in 32 bits.
    let is_too_far =
        format == Format::Rle && universe.bounds().is_some_and(|area| !GOLLY_REACH.covers(area));
    format == natural || is_quick(universe) && !is_too_far
}

fn is_quick(universe: &Universe) -> bool {
    universe.population_at_large() <= QUICK
        && universe.bounds().is_none_or(|area| area.columns.max(area.rows) <= MAX_SPAN)
}

/// The exact universe as text of at most `limit` bytes, if it can be had. Unless it is `wrapped`,
/// an RLE has all its cells on one line.
pub fn text_within(universe: &Universe, limit: usize, wrapped: bool) -> Option<String> {
    let fits = |text: &String| text.len() <= limit;
    let rle = || {
        let writer = universe.rle_writer().ok()?;
        if wrapped { writer } else { writer.unwrapped() }.finish().ok().filter(fits)
    };
    let macrocell = || universe.format(Format::Macrocell).ok().filter(fits);
    let spelled = is_quick(universe).then(rle).flatten();
    spelled.or_else(|| universe.costs().stores_tree.then(macrocell).flatten())
}

/// What an exported PNG carries, unless the universe is too large for that.
pub fn png_chunk(universe: &Universe) -> Option<Vec<u8>> {
    text_within(universe, png::MAX_CARRIED, true).map(|text| png::chunk(&text))
}
