//! A rule file's `@TREE`: each node looks at one cell, and leads to another node or to a state.

use super::{Around, Logic, Numbered};
use crate::base::error::{Reason, Result};
use crate::base::memory;
use crate::rule::letters::{MOORE, Ring, VON_NEUMANN};

/// The places around a cell, in the order in which a tree asks. Of four neighbours, the last four.
const ORDER: [usize; 8] = [7, 1, 5, 3, 0, 6, 2, 4];

#[derive(Debug, PartialEq, Eq)]
pub struct Tree {
    /// An entry a state for each node: where the next node starts, or a state at the last level.
    entries: Vec<u32>,
    root: u32,
    neighbours: usize,
}

impl Tree {
    pub(super) fn read(lines: &mut dyn Iterator<Item = Numbered>) -> Result<(u16, Ring, Logic)> {
        let (mut states, mut neighbours, mut last_line) = (0, 0, 1);
        let (mut entries, mut levels) = (Vec::new(), Vec::<usize>::new());
        for (number, line) in lines {
            let fault = || Reason::BadTreeLine.at_line(number);
            let whole = |word: &str| word.trim_ascii().parse::<usize>().map_err(|_| fault());
            last_line = number;
            match line.split_once('=').filter(|_| levels.is_empty()) {
                Some((key, value)) => match (key.trim_ascii(), whole(value)?) {
                    ("num_states", count @ 2..=256) => states = count,
                    ("num_neighbors", count @ (4 | 8)) => neighbours = count,
                    ("num_nodes", _) => {}
                    _ => return Err(fault()),
                },
                None => {
                    let mut words = line.split_ascii_whitespace();
                    let level = whole(words.next().unwrap_or(line))?;
                    for word in words {
                        let entry = match whole(word)? {
                            state if level == 1 && state < states => state,
                            node if levels.get(node).is_some_and(|below| below + 1 == level) => {
                                node * states
                            }
                            _ => return Err(fault()),
                        };
                        memory::push(&mut entries, entry as u32)?;
                    }
                    memory::push(&mut levels, level)?;
                    if entries.len() != levels.len() * states || states == 0 || neighbours == 0 {
                        return Err(fault());
                    }
                }
            }
        }
        if levels.last() != Some(&(neighbours + 1)) {
            return Err(Reason::BadTreeLine.at_line(last_line));
        }
        let tree = Self { root: (entries.len() - states) as u32, entries, neighbours };
        Ok((states as u16, if neighbours == 8 { MOORE } else { VON_NEUMANN }, Logic::Tree(tree)))
    }

    pub fn next(&self, state: u8, around: Around) -> u8 {
        let asked = ORDER[8 - self.neighbours..].iter().map(|&place| around[place]).chain([state]);
        asked.fold(self.root, |node, state| self.entries[node as usize + usize::from(state)]) as u8
    }
}
