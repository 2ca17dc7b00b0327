//! A rule file's `@TABLE`: lines of states and variables, of which the first that matches decides.
//!
//! Each line is spelled out for its bound values and its symmetries. Sixty-four of the transitions
//! that result share a word for each input and state, which says which of them allow it.

use super::{Around, Logic, Numbered};
use crate::base::error::{Reason, Result};
use crate::base::memory;
use crate::rule::letters::{HEXAGONAL, MOORE, Ring, VON_NEUMANN};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Of the words, which then take 16 MB; and of the transitions, which a new neighbourhood may all
/// be tried against.
const MAX_WORDS: usize = 1 << 21;
const MAX_TRANSITIONS: usize = 1 << 18;
/// The most values of variables that are gone through, in a fraction of a second.
const MAX_WORK: usize = 1 << 26;
/// What a variable counts for, so that there are not millions.
const VARIABLE_WORK: usize = 1 << 11;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Lines {
    states: usize,
    /// Those around a cell that a line lists after it.
    places: Vec<usize>,
    words: Vec<u64>,
    outputs: Vec<u8>,
}

impl Lines {
    pub(super) fn read<'a>(
        name: &str,
        lines: &mut dyn Iterator<Item = Numbered<'a>>,
    ) -> Result<(u16, Ring, Logic)> {
        let mut reader = Reader::default();
        let mut all = Vec::new();
        for line in lines {
            memory::push(&mut all, line)?;
        }
        // As in Golly, the last symmetries hold for the whole table.
        let is_symmetry =
            |(_, line): &Numbered| heading(line).is_some_and(|(key, _)| key == "symmetries");
        let last = all.iter().copied().rfind(is_symmetry);
        for line in all {
            let (number, line) = last.filter(|_| is_symmetry(&line)).unwrap_or(line);
            reader.read_line(name, line).map_err(|error| error.at_line(number))?;
        }
        reader.check_heading()?;
        Ok((reader.lines.states as u16, reader.neighbourhood, Logic::Lines(reader.lines)))
    }

    /// How many words sixty-four transitions take.
    fn stride(&self) -> usize {
        (1 + self.places.len()) * self.states
    }

    pub fn next(&self, state: u8, around: Around) -> u8 {
        for (group, words) in self.words.chunks(self.stride()).enumerate() {
            let mut matching = words[usize::from(state)];
            for (input, &place) in (1..).zip(&self.places) {
                matching &= words[input * self.states + usize::from(around[place])];
            }
            if matching != 0 {
                return self.outputs[64 * group + matching.trailing_zeros() as usize];
            }
        }
        state
    }

    pub fn cost(&self) -> usize {
        1 + self.outputs.len() / 256
    }
}

/// The key and the value of a line that sets something for the whole table.
pub(super) fn heading(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.split_once(':')?;
    let keys = ["n_states", "neighborhood", "neighbourhood", "symmetries"];
    let key = keys.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim_ascii()))?;
    Some((key, value.split([' ', '\t', ';']).find(|word| !word.is_empty()).unwrap_or("")))
}

#[derive(Clone, Copy, Debug)]
enum Symmetry {
    /// So many even turns of the ring, each mirrored too or not.
    Turns(usize, bool),
    Permute,
}

#[derive(Default)]
struct Reader<'a> {
    lines: Lines,
    neighbourhood: Ring,
    symmetry: Option<Symmetry>,
    /// Lists of states, each once. The first are the single states.
    sets: Vec<Rc<[u8]>>,
    set_numbers: FxHashMap<Rc<[u8]>, usize>,
    variables: FxHashMap<&'a str, usize>,
    work: usize,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, name: &str, line: &'a str) -> Result<()> {
        let mut words =
            line.split(|mark| " \t,={}[]();".contains(mark)).filter(|word| !word.is_empty());
        if let Some((key, value)) = heading(line) {
            return self.read_heading(name, key, value);
        }
        self.check_heading()?;
        let first = words.clone().next().unwrap_or(line);
        if first.eq_ignore_ascii_case("var") {
            let name = words.nth(1).unwrap_or(line);
            return self.read_variable(name, &mut words);
        }
        let count = self.lines.places.len() + 2;
        let entries: Vec<_> = if first.len() == count && first.bytes().all(|it| it.is_ascii_digit())
        {
            (0..count).map(|at| &first[at..=at]).collect()
        } else {
            words.take(count).collect()
        };
        if entries.len() < count {
            return Err(Reason::ShortTransition { count: count as i64 }.into());
        }
        self.read_transition(&entries)
    }

    fn check_heading(&self) -> Result<()> {
        let is_whole = self.lines.states > 0 && self.symmetry.is_some();
        if is_whole { Ok(()) } else { Err(Reason::BadTableHeading.into()) }
    }

    fn read_heading(&mut self, name: &str, key: &str, value: &str) -> Result<()> {
        let (value, ring) = (value.to_ascii_lowercase(), self.lines.places.len());
        match key {
            "n_states" if self.sets.is_empty() => {
                let states = value.parse().ok().filter(|states| (2..=256).contains(states));
                self.lines.states = states.ok_or(Reason::BadTableHeading)?;
                (0..self.lines.states)
                    .try_for_each(|state| self.set_of(&[state as u8]).map(drop))?;
            }
            "n_states" if value.parse() == Ok(self.lines.states) => {}
            "neighborhood" | "neighbourhood" if ring == 0 => {
                self.neighbourhood = match value.as_str() {
                    "moore" => MOORE,
                    "vonneumann" => VON_NEUMANN,
                    "hexagonal" => HEXAGONAL,
                    "onedimensional" => 0b0100_0100,
                    family => {
                        let family = if family.contains("margolus") { "Margolus" } else { family };
                        let family = if family.starts_with("tri") { "triangular" } else { family };
                        return Err(
                            Reason::OddRule { rule: name.into(), family: family.into() }.into()
                        );
                    }
                };
                self.lines.places.extend((0..8).filter(|at| self.neighbourhood >> at & 1 != 0));
                if self.lines.places.len() == 2 {
                    self.lines.places.reverse();
                }
            }
            "symmetries" if ring > 0 => {
                let unmirrored = value.strip_suffix("reflect");
                let turns = unmirrored.unwrap_or(&value).strip_prefix("rotate");
                self.symmetry =
                    Some(match (value.as_str(), turns.and_then(|it| it.parse().ok())) {
                        ("none", _) => Symmetry::Turns(1, false),
                        ("permute", _) => Symmetry::Permute,
                        ("reflect", _) if ring == 2 => Symmetry::Turns(2, false),
                        ("reflect_horizontal", _) if ring > 2 => Symmetry::Turns(1, true),
                        (_, Some(turns @ 1..)) if ring % turns == 0 => {
                            Symmetry::Turns(turns, unmirrored.is_some())
                        }
                        _ => return Err(Reason::BadSymmetry { text: value.as_str().into() }.into()),
                    });
            }
            _ => return Err(Reason::BadTableHeading.into()),
        }
        Ok(())
    }

    fn spend(&mut self, work: usize) -> Result<()> {
        self.work += work;
        if self.work > MAX_WORK { Err(Reason::TableTooLarge.into()) } else { Ok(()) }
    }

    fn set_of(&mut self, states: &[u8]) -> Result<usize> {
        if let Some(&number) = self.set_numbers.get(states) {
            return Ok(number);
        }
        memory::check_room(0)?;
        let states = Rc::<[u8]>::from(states);
        memory::insert(&mut self.set_numbers, states.clone(), self.sets.len())?;
        memory::push(&mut self.sets, states).map(|()| self.sets.len() - 1)
    }

    /// The set that a variable or a state stands for.
    fn look_up(&self, word: &str) -> Result<usize> {
        let state = || word.parse().ok().filter(|&state| state < self.lines.states);
        let set = self.variables.get(word).copied().or_else(state);
        set.ok_or_else(|| Reason::BadEntry { text: word.into() }.into())
    }

    fn read_variable(
        &mut self,
        name: &'a str,
        values: &mut dyn Iterator<Item = &str>,
    ) -> Result<()> {
        let (mut states, mut is_listed) = (Vec::new(), [false; 256]);
        for word in values {
            let set = self.sets[self.look_up(word)?].clone();
            self.spend(set.len())?;
            let is_new =
                |state: &&u8| !std::mem::replace(&mut is_listed[usize::from(**state)], true);
            states.extend(set.iter().filter(is_new));
        }
        if states.is_empty() {
            return Err(Reason::BadEntry { text: name.into() }.into());
        }
        self.spend(VARIABLE_WORK)?;
        let set = self.set_of(&states)?;
        memory::insert(&mut self.variables, name, set)
    }

    fn read_transition(&mut self, entries: &[&str]) -> Result<()> {
        let sets: Vec<_> = entries.iter().map(|word| self.look_up(word)).collect::<Result<_>>()?;
        // A variable that is named twice has one value in all its places.
        let mut bound = Vec::new();
        for (at, &name) in entries.iter().enumerate() {
            if entries[..at].contains(&name) && !bound.iter().any(|&(known, _)| known == name) {
                let place = bound.partition_point(|&(known, _)| known < name);
                bound.insert(place, (name, self.sets[sets[at]].clone()));
            }
        }
        let ways =
            bound.iter().fold(1_usize, |ways, (_, values)| ways.saturating_mul(values.len()));
        if ways > MAX_TRANSITIONS {
            return Err(Reason::TableTooLarge.into());
        }
        // The first name varies fastest.
        for mut way in 0..ways {
            let mut sets = sets.clone();
            for (name, values) in &bound {
                let places = sets.iter_mut().zip(entries).filter(|(_, entry)| *entry == name);
                places.for_each(|(set, _)| *set = values[way % values.len()].into());
                way /= values.len();
            }
            let output = sets.pop().filter(|&set| set < self.lines.states);
            let unbound = || Reason::UnboundOutput { text: entries[sets.len()].into() };
            self.add_in_every_way(output.ok_or_else(unbound)? as u8, sets)?;
        }
        Ok(())
    }

    /// `inputs` are the sets of the cell and of those around it.
    fn add_in_every_way(&mut self, output: u8, mut inputs: Vec<usize>) -> Result<()> {
        let Some(Symmetry::Turns(turns, is_mirrored)) = self.symmetry else {
            // Which order comes first does not matter, since all give the same state.
            for at in 2..inputs.len() {
                let place = 1 + inputs[1..at].partition_point(|&set| set <= inputs[at]);
                inputs[place..=at].rotate_right(1);
            }
            self.add(output, &inputs)?;
            while permute(&mut inputs[1..]) {
                self.add(output, &inputs)?;
            }
            return Ok(());
        };
        let (stride, mut added) = ((inputs.len() - 1) / turns, Vec::new());
        for way in 0..turns << usize::from(is_mirrored) {
            if way == turns {
                inputs[2..].reverse();
            }
            if !added.contains(&inputs) {
                self.add(output, &inputs)?;
                added.push(inputs.clone());
            }
            inputs[1..].rotate_right(stride);
        }
        Ok(())
    }

    fn add(&mut self, output: u8, inputs: &[usize]) -> Result<()> {
        self.spend(inputs.iter().map(|&set| self.sets[set].len()).sum())?;
        let (stride, Lines { states, words, outputs, .. }) = (self.lines.stride(), &mut self.lines);
        let (start, bit) = (outputs.len() / 64 * stride, 1 << (outputs.len() % 64));
        if outputs.len() == MAX_TRANSITIONS || start + stride > MAX_WORDS {
            return Err(Reason::TableTooLarge.into());
        }
        memory::reserve(words, start + stride - words.len())?;
        words.resize(start + stride, 0);
        for (input, &set) in inputs.iter().enumerate() {
            for &state in self.sets[set].iter() {
                words[start + input * *states + usize::from(state)] |= bit;
            }
        }
        memory::push(outputs, output)
    }
}

/// Moves on to the next order, as a dictionary would list them, unless this is the last.
fn permute(items: &mut [usize]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let greater = items.iter().rposition(|&item| item > items[pivot]).unwrap_or(pivot);
    items.swap(pivot, greater);
    items[pivot + 1..].reverse();
    true
}
