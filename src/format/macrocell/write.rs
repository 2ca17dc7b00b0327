//! Writes macrocell.

use super::{LINE_COST, regrouped, table};
use crate::base::budget::Budget;
use crate::base::error::Result;

use crate::base::memory;
use crate::base::sliced::Meter;
use crate::cells::leaf::{Grain, Leaf};
use crate::cells::tree::Tree;
use crate::format::header::TAGS;
use crate::format::{Header, check_within};
use rustc_hash::FxHashMap;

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

/// With leaves of 8 × 8 bits or 2 × 2 states, as its grain is.
pub async fn write(header: &Header, tree: &Tree, limit: usize, meter: &Meter) -> Result<String> {
    let text = Text::headed(header, limit);
    let mut writer = Writer {
        tree,
        text,
        eights: FxHashMap::default(),
        nodes: FxHashMap::default(),
        squares: FxHashMap::default(),
    };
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
    /// Those of states, whose tree may not share its equal squares.
    nodes: FxHashMap<(u32, [u64; 4]), u64>,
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
        let (is_leaf, mut quadrants) = (level == self.tree.grain.level(), [0; 4]);
        for (at, line) in quadrants.iter_mut().enumerate() {
            *line = if is_leaf {
                self.quadrant_of(self.tree.leaves[index as usize], at)?
            } else {
                let quadrant = self.tree.nodes[index as usize][at];
                let Some(line) = self.square(quadrant, level - 1, budget)? else { return Ok(None) };
                line
            };
        }
        let number = self.node(level, quadrants)?;
        memory::insert(&mut self.squares, (index, level), number)?;
        budget.spend(if is_leaf { 8 * LINE_COST } else { LINE_COST });
        Ok(Some(number))
    }

    fn quadrant_of(&mut self, leaf: Leaf, at: usize) -> Result<u64> {
        if self.tree.grain == Grain::Bytes {
            return self
                .node(1, regrouped(leaf.bytes()).quarters()[at].to_le_bytes().map(u64::from));
        }
        let (left, top) = (at as i64 % 2 * 8, at as i64 / 2 * 8);
        self.eight((0..8).map(|y| (leaf.row(top + y) >> left & 0xff) << (8 * y)).sum())
    }

    fn node(&mut self, level: u32, quadrants: [u64; 4]) -> Result<u64> {
        if let Some(&line) =
            if quadrants == [0; 4] { Some(&0) } else { self.nodes.get(&(level, quadrants)) }
        {
            return Ok(line);
        }
        let [nw, ne, sw, se] = quadrants;
        let number = self.text.add(&format!("{level} {nw} {ne} {sw} {se}"))?;
        if self.tree.grain == Grain::Bytes {
            memory::insert(&mut self.nodes, (level, quadrants), number)?;
        }
        Ok(number)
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
