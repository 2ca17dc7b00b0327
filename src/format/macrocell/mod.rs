//! Macrocell (`.mc`): a quadtree, a node to a line. It is read without being expanded into cells.

mod table;
mod write;

pub use table::unquoted;
pub use write::write;

use super::claim::{Claim, Place, Reader, Sureness};
use super::lines::{Lines, after, integer, leading_integer, split_at_prose};
use super::{Body, Header, Pattern};
use crate::base::error::{Reason, Result};
use crate::base::lanes::Lanes;
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::cells::leaf::{Grain, Leaf};
use crate::cells::tree::{Tree, root_area};
use crate::cells::{Cells, Strip};
use crate::rule::{Marking, Rule};
use std::cmp::Ordering;

/// The format's own leaves are 8 × 8: here, a byte to a row.
const EIGHT_LEVEL: u32 = 3;
/// Above this a square's side would overflow. Its cells are long past the limit by then.
const MAX_LEVEL: i64 = 61;

/// Units of budget for reading or writing a line.
const LINE_COST: usize = 6;

/// A line's level, and its cells if it is smaller than a leaf, else its index in the tree.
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

pub async fn read(text: &str, mut header: Header, meter: &Meter) -> Result<Pattern> {
    let mut tree = Tree::empty(Grain::Bits);
    let mut nodes: Vec<Node> = Vec::new();
    for (number, line) in Lines::new(text).skip(1) {
        if let Some(rule) = rule_in(line) {
            header.read_rule(rule, number)?;
        } else if let Some(generation) = after(line, "#G").and_then(integer) {
            header.generation = generation.max(0) as u64;
        } else if let Some(comment) = line.strip_prefix('#') {
            header.about.read_tagged(comment)?;
        } else if !line.is_empty() {
            // The first node tells which kind of tree it is.
            if nodes.is_empty() && line.starts_with("1 ") {
                tree.grain = Grain::Bytes;
            }
            let node = read_node(line, &nodes, &header, &mut tree);
            let node = node.map_err(|error| error.at_line(number))?;
            memory::push(&mut nodes, node)?;
            meter.report((line.as_ptr().addr() - text.as_ptr().addr()) as f64, text.len() as f64);
            meter.spend(LINE_COST).await;
        }
    }
    let (level, root) = nodes.last().copied().unwrap_or((EIGHT_LEVEL, 0));
    let body = match level.cmp(&tree.grain.level()) {
        Ordering::Less => spelled(leaf_of([root, 0, 0, 0], tree.grain), tree.grain, level)?,
        Ordering::Equal => spelled(tree.leaves[root as usize], tree.grain, level)?,
        Ordering::Greater => Body::Nested(Tree { root: root as u32, level, ..tree }),
    };
    Ok(Pattern { header, body })
}

/// A root too small to be a tree's.
fn spelled(leaf: Leaf, grain: Grain, level: u32) -> Result<Body> {
    let (corner, mut cells) = (root_area(level), Cells::default());
    for (x, y) in corner.points() {
        if let state @ 1.. = grain.state(leaf, (x - corner.x, y - corner.y)) {
            cells.push(Strip { state, ..Strip::cell(x, y) })?;
        }
    }
    Ok(Body::Spelled(cells))
}

/// A line's level, and the four numbers that follow.
fn read_numbers(line: &str) -> Result<(u32, [i64; 4])> {
    let (mut numbers, mut rest) = ([0; 5], line);
    for number in &mut numbers {
        (*number, rest) = leading_integer(rest).filter(|it| it.0 >= 0).ok_or(Reason::BadNode)?;
    }
    match numbers {
        [level, ..] if level > MAX_LEVEL => Err(Reason::TooFar.into()),
        [level @ (1..), numbers @ ..] if rest.is_empty() => Ok((level as u32, numbers)),
        _ => Err(Reason::BadNode.into()),
    }
}

/// What the numbered nodes, one level down, hold.
fn quadrants_of(level: u32, numbers: [i64; 4], nodes: &[Node]) -> Result<[u64; 4]> {
    let mut quadrants = [0; 4];
    for (quadrant, number) in quadrants.iter_mut().zip(numbers) {
        match usize::try_from(number - 1).ok().and_then(|at| nodes.get(at)) {
            Some(&(below, value)) if below + 1 == level => *quadrant = value,
            _ if number == 0 => {}
            _ => return Err(Reason::MissingNode { node: number }.into()),
        }
    }
    Ok(quadrants)
}

fn read_node(line: &str, nodes: &[Node], header: &Header, tree: &mut Tree) -> Result<Node> {
    let grain = tree.grain;
    if let Some(cells) = read_eight(line).filter(|_| grain == Grain::Bits) {
        return Ok((EIGHT_LEVEL, cells));
    }
    let (level, numbers) = read_numbers(line)?;
    let index = match level.cmp(&grain.level()) {
        Ordering::Less if grain == Grain::Bits => return Err(Reason::BadNode.into()),
        Ordering::Less if header.marking != Marking::None => {
            u32::from_le_bytes(numbers.map(|state| state as u8 % 2))
        }
        Ordering::Less => {
            numbers.iter().try_for_each(|&state| header.check_state(state).map(drop))?;
            u32::from_le_bytes(numbers.map(|state| state as u8))
        }
        Ordering::Equal => tree.add_leaf(leaf_of(quadrants_of(level, numbers, nodes)?, grain))?,
        Ordering::Greater => {
            tree.add_node(quadrants_of(level, numbers, nodes)?.map(|index| index as u32))?
        }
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

fn leaf_of(quadrants: [u64; 4], grain: Grain) -> Leaf {
    if grain == Grain::Bytes {
        return Leaf::of_bytes(regrouped(Lanes::of_quarters(&quadrants.map(|it| it as u32))));
    }

    let mut leaf = Leaf::default();
    for (at, cells) in (0..).zip(quadrants) {
        for y in 0..8 {
            leaf.add_to_row(at / 2 * 8 + y, (cells >> (8 * y) & 0xff) << (at % 2 * 8));
        }
    }
    leaf
}

/// Takes 4 × 4 states from quadrant by quadrant to row by row, or back.
fn regrouped(states: Lanes) -> Lanes {
    states.pick_bytes(Lanes::of_bytes(&[0, 1, 4, 5, 2, 3, 6, 7, 8, 9, 12, 13, 10, 11, 14, 15]))
}
