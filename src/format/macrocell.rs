//! Macrocell (`.mc`): a quadtree, a node to a line. It is never expanded into cells.

use super::detect::{Claim, Place, Reader, Sureness};
use super::header::TAGS;
use super::lines::{Lines, after, integer, leading_integer, split_at_prose};
use super::{Body, Header, Pattern, check_within};
use crate::base::budget::Budget;
use crate::base::error::{Reason, Result};
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::cells::tree::{LEAF_LEVEL, Leaf, Tree, root_area};
use crate::cells::{Cells, Strip};
use crate::rule::Rule;
use rustc_hash::FxHashMap;
use std::fmt::Write;

/// The format's own leaves are 8 × 8: here, a byte to a row.
const EIGHT_LEVEL: u32 = 3;
/// Above this a square's side would overflow. Its cells are long past the limit by then.
const MAX_LEVEL: i64 = 61;

/// Units of budget for reading or writing a line.
const LINE_COST: usize = 6;

/// A line's level, and its cells if it is 8 × 8, else its index in the tree.
type Node = (u32, u64);

pub fn claim(Place { line, from_line, .. }: Place) -> Option<Claim> {
    let (text, rest) = line.starts_with("[M2]").then(|| split_at_prose(from_line))?;
    Some(Claim { sureness: Sureness::Certain, text, read: Reader::Macrocell, rest })
}

/// Golly needs no space after the tag, so only a rule tells that from a comment.
fn rule_in(line: &str) -> Option<&str> {
    let rule = line.strip_prefix("#R")?;
    let name = rule.split(':').next().unwrap_or(rule);
    (rule.starts_with([' ', '\t']) || Rule::is_meant(name)).then_some(rule)
}

pub async fn read(text: &str, meter: &Meter) -> Result<Pattern> {
    let (mut header, mut tree) = (Header::default(), Tree::empty());
    let mut nodes: Vec<Node> = Vec::new();
    for (number, line) in Lines::new(text).skip(1) {
        if let Some(rule) = rule_in(line) {
            header.read_rule(rule, number)?;
        } else if let Some(generation) = after(line, "#G").and_then(integer) {
            header.generation = generation.max(0) as u64;
        } else if let Some(comment) = line.strip_prefix('#') {
            header.about.read_tagged(comment)?;
        } else if !line.is_empty() {
            let node = read_node(line, &nodes, &mut tree).map_err(|error| error.at_line(number))?;
            memory::push(&mut nodes, node)?;
            meter.report((line.as_ptr().addr() - text.as_ptr().addr()) as f64, text.len() as f64);
            meter.spend(LINE_COST).await;
        }
    }
    let body = match nodes.last().copied().unwrap_or((EIGHT_LEVEL, 0)) {
        (EIGHT_LEVEL, cells) => spelled(leaf_of([cells, 0, 0, 0]), EIGHT_LEVEL)?,
        (LEAF_LEVEL, index) => spelled(tree.leaves[index as usize], LEAF_LEVEL)?,
        (level, root) => Body::Nested(Tree { root: root as u32, level, ..tree }),
    };
    Ok(Pattern { header, body })
}

/// A root too small to be a tree's.
fn spelled(leaf: Leaf, level: u32) -> Result<Body> {
    let (corner, mut cells) = (root_area(level), Cells::default());
    for y in (0..16).filter(|&y| leaf.row(y) != 0) {
        cells.push(Strip { x: corner.x, y: corner.y + y, bits: leaf.row(y) })?;
    }
    Ok(Body::Spelled(cells))
}

fn read_node(line: &str, nodes: &[Node], tree: &mut Tree) -> Result<Node> {
    let malformed = || Reason::BadNode.into();
    let Some((level, mut rest)) = leading_integer(line) else {
        return read_eight(line).map(|cells| (EIGHT_LEVEL, cells)).ok_or_else(malformed);
    };
    let level = match level {
        1 => return Err(Reason::ManyStates.into()),
        ..4 => return Err(malformed()),
        4..=MAX_LEVEL => level as u32,
        _ => return Err(Reason::TooFar.into()),
    };
    let mut quadrants = [0; 4];
    for quadrant in &mut quadrants {
        let number;
        (number, rest) = leading_integer(rest).ok_or_else(malformed)?;
        match usize::try_from(number - 1).ok().and_then(|at| nodes.get(at)) {
            Some(&(below, value)) if below + 1 == level => *quadrant = value,
            _ if number == 0 => {}
            _ => return Err(Reason::MissingNode { node: number }.into()),
        }
    }
    let index = match level {
        _ if !rest.is_empty() => return Err(malformed()),
        LEAF_LEVEL => tree.add_leaf(leaf_of(quadrants))?,
        _ => tree.add_node(quadrants.map(|index| index as u32))?,
    };
    Ok((level, index.into()))
}

fn read_eight(line: &str) -> Option<u64> {
    let (mut cells, mut x, mut y) = (0, 0, 0);
    for mark in line.bytes() {
        match mark {
            b'$' => (x, y) = (0, y + 1),
            b'.' => x += 1,
            b'*' if x < 8 && y < 8 => (cells, x) = (cells | 1 << (8 * y + x), x + 1),
            _ => return None,
        }
    }
    Some(cells)
}

fn leaf_of(quadrants: [u64; 4]) -> Leaf {
    let mut leaf = Leaf::default();
    for (at, cells) in (0..).zip(quadrants) {
        for y in 0..8 {
            leaf.add_to_row(at / 2 * 8 + y, (cells >> (8 * y) & 0xff) << (at % 2 * 8));
        }
    }
    leaf
}

/// Fails once the text is longer than `limit`.
pub async fn write(header: &Header, tree: &Tree, limit: usize, meter: &Meter) -> Result<String> {
    let mut text = format!("[M2] (Vida)\n#R {}\n", header.rule_and_board());
    if header.generation > 0 {
        text += &format!("#G {}\n", header.generation);
    }
    header.about.write(TAGS, &mut text);
    let mut writer = Writer {
        tree,
        text,
        limit,
        lines: 0,
        eights: FxHashMap::default(),
        squares: FxHashMap::default(),
    };
    let mut write_some = |budget: &mut Budget| {
        meter.report(writer.squares.len() as f64, (tree.leaves.len() + tree.nodes.len()) as f64);
        writer.square(tree.root, tree.level, budget)
    };
    meter.repeat(&mut write_some).await?;
    Ok(writer.text)
}

/// Each of its methods gives the number of the line that holds a square.
struct Writer<'a> {
    tree: &'a Tree,
    text: String,
    limit: usize,
    lines: u64,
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
        let number = self.add(&line)?;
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
        let number = self.add(&line)?;
        memory::insert(&mut self.eights, cells, number)?;
        Ok(number)
    }

    fn add(&mut self, line: &str) -> Result<u64> {
        check_within(self.text.len() + line.len() + 1, self.limit)?;
        memory::reserve_text(&mut self.text, line.len() + 1)?;
        self.text += line;
        self.text.push('\n');
        self.lines += 1;
        Ok(self.lines)
    }
}
