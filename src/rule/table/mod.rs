//! Rules that look a cell's next state up: Golly's `.rule` files, and a few that are built in.

mod ant;
mod files;
mod lines;
mod tree;

pub use files::{RuleFile, split};

use super::letters::{MOORE, Ring, VON_NEUMANN};
use crate::base::error::{Reason, Result};
use crate::base::{memory, names};
use lines::Lines;
use tree::Tree;

/// The most bytes of a rule file.
const MAX_FILE: usize = 8 << 20;
const MAX_NAME: usize = 1000;

/// Each name, with the turns of its ant if it has one.
pub const BUILT_IN: [(&str, &str); 3] =
    [("WireWorld", ""), ("Langtons-Ant", "RL"), ("LangtonsAnt_LLRR", "LLRR")];

/// The states of a cell's neighbours, clockwise from north.
pub type Around = [u8; 8];

/// A line with its number, without any comment.
type Numbered<'a> = (usize, &'a str);

#[derive(Debug, PartialEq, Eq)]
pub struct Table {
    pub name: String,
    pub states: u16,
    /// The neighbours that count.
    pub neighbourhood: Ring,
    /// Red, green and blue by state, where its file gives them. It is empty if that gives none.
    pub colours: Vec<Option<[u8; 3]>>,
    /// Its text, unless it is built in.
    pub file: Option<String>,
    logic: Logic,
}

#[derive(Debug, PartialEq, Eq)]
enum Logic {
    Lines(Lines),
    Tree(Tree),
    WireWorld,
    Ant(&'static str),
}

impl Table {
    pub fn built_in(name: &str) -> Option<Self> {
        let (name, turns) =
            BUILT_IN.into_iter().find(|(known, _)| names::are_alike(known, name))?;
        let (states, neighbourhood, logic) = match turns {
            "" => (4, MOORE, Logic::WireWorld),
            _ => (5 * turns.len() as u16, VON_NEUMANN, Logic::Ant(turns)),
        };
        Some(Self {
            name: name.into(),
            states,
            neighbourhood,
            colours: Vec::new(),
            file: None,
            logic,
        })
    }

    /// The text starts with its `@RULE` line.
    fn read(name: &str, text: &str) -> Result<Self> {
        if text.len() > MAX_FILE {
            return Err(Reason::TableTextTooLarge { limit: (MAX_FILE >> 20) as i64 }.into());
        }
        memory::check_room(8 * text.len())?;
        let file = text.trim_ascii_end().to_owned() + "\n";

        // A pattern's header must be able to hold it.
        let is_fit = |mark: char| mark.is_alphanumeric() || "-_+.()'&".contains(mark);
        if !(1..=MAX_NAME).contains(&name.len()) || !name.chars().all(is_fit) {
            return Err(Reason::BadTableName.at_line(1));
        }
        let kind = numbered(&file).find(|(_, line)| matches!(*line, "@TABLE" | "@TREE"));
        let (states, neighbourhood, logic) = match kind.ok_or(Reason::NoTable)?.1 {
            "@TABLE" => Lines::read(name, &mut section(&file, "@TABLE"))?,
            _ => Tree::read(&mut section(&file, "@TREE"))?,
        };
        let colours = read_colours(&file, states);
        let mut table =
            Self { name: name.into(), states, neighbourhood, colours, file: Some(file), logic };
        if table.next(0, [0; 8]) != 0 {
            return Err(Reason::B0 { rule: table.name.as_str().into() }.into());
        }
        if table.name == "WireWorld" && table.acts_as_wireworld() {
            table.logic = Logic::WireWorld;
        }
        Ok(table)
    }

    /// Golly's own file for it is then run, and explained, as the one built in.
    fn acts_as_wireworld(&self) -> bool {
        let agrees = |cells: u32| {
            let state = |at: usize| (cells >> (2 * at) & 3) as u8;
            let around = std::array::from_fn(state);
            self.next(state(8), around) == wireworld(state(8), around)
        };
        self.states == 4 && self.cost() < 16 && (0..1 << 18).all(agrees)
    }

    pub fn is_wireworld(&self) -> bool {
        self.logic == Logic::WireWorld
    }

    pub fn is_ant(&self) -> bool {
        matches!(self.logic, Logic::Ant(_))
    }

    /// Every state must be one of its own.
    pub fn next(&self, state: u8, around: Around) -> u8 {
        match &self.logic {
            Logic::Lines(lines) => lines.next(state, around),
            Logic::Tree(tree) => tree.next(state, around),
            Logic::WireWorld => wireworld(state, around),
            Logic::Ant(turns) => ant::next(turns.as_bytes(), state, around),
        }
    }

    /// Units of budget that `next` may take.
    pub fn cost(&self) -> usize {
        if let Logic::Lines(lines) = &self.logic { lines.cost() } else { 1 }
    }
}

/// A head becomes a tail, a tail wire, and wire a head beside one or two heads.
fn wireworld(state: u8, around: Around) -> u8 {
    match (state, around.iter().filter(|&&state| state == 1).count()) {
        (1 | 2, _) => state + 1,
        (3, 1 | 2) => 1,
        _ => state,
    }
}

fn numbered(file: &str) -> impl Iterator<Item = Numbered<'_>> {
    let bare = file.lines().map(|line| line.split('#').next().unwrap_or(line).trim_ascii());
    (1..).zip(bare).filter(|(_, line)| !line.is_empty())
}

fn section<'a>(file: &'a str, title: &'a str) -> impl Iterator<Item = Numbered<'a>> {
    let from_title = numbered(file).skip_while(move |(_, line)| *line != title);
    from_title.skip(1).take_while(|(_, line)| !line.starts_with('@'))
}

/// A line gives a state its colour, or the live states a gradient.
fn read_colours(file: &str, states: u16) -> Vec<Option<[u8; 3]>> {
    let mut colours = vec![None; states.into()];
    for (_, line) in section(file, "@COLORS").take(1024) {
        let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let numbers: Vec<u8> = words.map_while(|word| word.parse().ok()).take(6).collect();
        if numbers.len() == 6 {
            for (step, colour) in (0..).zip(&mut colours[1..]) {
                let between = |at: usize| {
                    let (first, last) = (i32::from(numbers[at]), i32::from(numbers[at + 3]));
                    (first + (last - first) * step / i32::from(states - 2).max(1)) as u8
                };
                *colour = Some([0, 1, 2].map(between));
            }
        } else if let [state, red, green, blue, ..] = numbers[..]
            && let Some(colour) = colours.get_mut(usize::from(state))
        {
            *colour = Some([red, green, blue]);
        }
    }
    if colours.iter().all(Option::is_none) { Vec::new() } else { colours }
}
