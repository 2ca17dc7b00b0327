//! Writes macrocell.

use super::{LINE_COST, table};
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::cells::byte_tiles::ByteTiles;
use crate::cells::tree::{LEAF_LEVEL, Tree};
use crate::format::header::TAGS;
use crate::format::{Header, check_within};
use rustc_hash::FxHashMap;
use std::fmt::Write;

/// A file as it grows. It fails once it is longer than its limit.
struct Text {
    text: String,
    limit: usize,
    nodes: u64,
}

impl Text {
    fn headed(header: &Header, limit: usize) -> Self {
        let mut text = format!("[M2] (Vida)\n#R {}\n", header.rule_and_board());
        if header.generation > 0 {
            text += &format!("#G {}\n", header.generation);
        }
        header.about.write(TAGS, &mut text);
        Self { text, limit, nodes: 0 }
    }

    fn append(&mut self, pieces: &[&str]) -> Result<()> {
        let length = pieces.iter().map(|piece| piece.len()).sum();
        check_within(self.text.len() + length, self.limit)?;
        memory::reserve_text(&mut self.text, length)?;
        pieces.iter().for_each(|piece| self.text += piece);
        Ok(())
    }

    /// Gives the node's number.
    fn add(&mut self, line: &str) -> Result<u64> {
        self.append(&[line, "\n"])?;
        self.nodes += 1;
        Ok(self.nodes)
    }

    fn finish(mut self, header: &Header) -> Result<String> {
        for pieces in table::quoted(header.rule.file().unwrap_or_default()) {
            self.append(&pieces)?;
        }
        Ok(self.text)
    }
}

/// With leaves of 2 × 2 states. The cells lie as those of [`Body::Tiled`](crate::format::Body).
pub async fn write_states(
    header: &Header,
    cells: &ByteTiles,
    limit: usize,
    meter: &Meter,
) -> Result<String> {
    let mut writer = StateWriter { text: Text::headed(header, limit), known: FxHashMap::default() };
    let (mut level, mut squares) = (cells.level(), Vec::<(Point, u64)>::new());
    for (place, tile) in cells.occupied() {
        memory::push(&mut squares, (place, writer.square(tile, 1 << level, level)?))?;
        meter.report(squares.len() as f64, cells.tile_count() as f64);
        meter.spend(tile.len() / 4).await;
    }
    while !squares.is_empty() {
        // The root's quadrants meet at the origin.
        let is_root = squares.iter().all(|&((x, y), _)| matches!((x, y), (-1 | 0, -1 | 0)));
        let mut parents = FxHashMap::<Point, [u64; 4]>::default();
        for ((x, y), node) in squares.drain(..) {
            let (x, y) = (x + i64::from(is_root), y + i64::from(is_root));
            let mut quadrants = parents.get(&(x >> 1, y >> 1)).copied().unwrap_or_default();
            quadrants[(x & 1 | (y & 1) << 1) as usize] = node;
            memory::insert(&mut parents, (x >> 1, y >> 1), quadrants)?;
        }
        level += 1;
        for (place, quadrants) in parents {
            squares.extend(Some((place, writer.node(level, quadrants)?)).filter(|_| !is_root));
        }
    }
    writer.text.finish(header)
}

struct StateWriter {
    text: Text,
    known: FxHashMap<(u32, [u64; 4]), u64>,
}

impl StateWriter {
    /// The square at the start of `cells`. At level 0 it is a state.
    fn square(&mut self, cells: &[u8], stride: usize, level: u32) -> Result<u64> {
        let Some(below) = level.checked_sub(1) else { return Ok(cells[0].into()) };
        let mut quadrants = [0; 4];
        for (at, quadrant) in quadrants.iter_mut().enumerate() {
            *quadrant =
                self.square(&cells[(at / 2 * stride + at % 2) << below..], stride, below)?;
        }
        self.node(level, quadrants)
    }

    fn node(&mut self, level: u32, quadrants: [u64; 4]) -> Result<u64> {
        if let Some(&node) =
            if quadrants == [0; 4] { Some(&0) } else { self.known.get(&(level, quadrants)) }
        {
            return Ok(node);
        }
        let [nw, ne, sw, se] = quadrants;
        let node = self.text.add(&format!("{level} {nw} {ne} {sw} {se}"))?;
        memory::insert(&mut self.known, (level, quadrants), node).map(|()| node)
    }
}

/// With leaves of 8 × 8 bits.
pub async fn write(header: &Header, tree: &Tree, limit: usize, meter: &Meter) -> Result<String> {
    let text = Text::headed(header, limit);
    let mut writer =
        Writer { tree, text, eights: FxHashMap::default(), squares: FxHashMap::default() };
    let mut write_some = |budget: &mut Budget| {
        meter.report(writer.squares.len() as f64, (tree.leaves.len() + tree.nodes.len()) as f64);
        writer.square(tree.root, tree.level, budget)
    };
    meter.repeat(&mut write_some).await?;
    writer.text.finish(header)
}

/// Each of its methods gives the number of the line that holds a square.
struct Writer<'a> {
    tree: &'a Tree,
    text: Text,
    eights: FxHashMap<u64, u64>,
    squares: FxHashMap<(u32, u32), u64>,
}

impl Writer<'_> {
    /// Gives up once the budget is spent. What is written stays, so a new call is soon back here.
    fn square(&mut self, index: u32, level: u32, budget: &mut Budget) -> Result<Option<u64>> {
        if let Some(&line) = if index == 0 { Some(&0) } else { self.squares.get(&(index, level)) } {
            return Ok(Some(line));
        }
        if budget.is_spent() {
            return Ok(None);
        }
        let mut line = level.to_string();
        for at in 0..4 {
            let quadrant = if level == LEAF_LEVEL {
                let leaf = &self.tree.leaves[index as usize];
                let row = |y: i64| (leaf.row(at / 2 * 8 + y) >> (at % 2 * 8) & 0xff) << (8 * y);
                self.eight((0..8).map(row).sum())?
            } else {
                let quadrant = self.tree.nodes[index as usize][at as usize];
                let Some(line) = self.square(quadrant, level - 1, budget)? else { return Ok(None) };
                line
            };
            let _ = write!(line, " {quadrant}");
        }
        let number = self.text.add(&line)?;
        memory::insert(&mut self.squares, (index, level), number)?;
        budget.spend(if level == LEAF_LEVEL { 8 * LINE_COST } else { LINE_COST });
        Ok(Some(number))
    }

    fn eight(&mut self, cells: u64) -> Result<u64> {
        if let Some(&line) = if cells == 0 { Some(&0) } else { self.eights.get(&cells) } {
            return Ok(line);
        }
        let (mut line, mut rows) = (String::new(), cells);
        while rows != 0 {
            let mut row = rows & 0xff;
            while row != 0 {
                line.push(if row & 1 != 0 { '*' } else { '.' });
                row >>= 1;
            }
            line.push('$');
            rows >>= 8;
        }
        let number = self.text.add(&line)?;
        memory::insert(&mut self.eights, cells, number)?;
        Ok(number)
    }
}
