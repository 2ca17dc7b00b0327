//! Rules over the eight nearest cells, or some of them: Life-like, Hensel, MAP, Wolfram's, and
//! Generations on any of those.

use super::letters::{self, HEXAGONAL, MOORE, ROW_ABOVE, Ring, VON_NEUMANN, ring_of};
use super::{Share, Transitions};
use std::fmt;

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adjacent {
    /// As the rule is written. Under B0 they are not what the cells undergo: see `at`.
    pub transitions: Transitions,
    /// How many states there are, if it is written as a Generations rule.
    pub generations: Option<u16>,
    /// Its MAP or Wolfram code, which is never spelled another way.
    code: Option<String>,
    /// Whether generation 0 counts as an odd one, as in a copy that starts again from one.
    pub(super) starts_odd: bool,
}

impl Adjacent {
    pub fn of(transitions: Transitions) -> Self {
        Self { transitions, generations: None, code: None, starts_odd: false }
    }

    pub fn has_b0(&self) -> bool {
        self.transitions.next(false, 0)
    }

    /// Whether the background is alive in every other generation.
    pub fn alternates(&self) -> bool {
        self.has_b0() && !self.transitions.next(true, MOORE)
    }

    /// What the cells undergo in the step from a generation. As in Golly, they are those that
    /// differ from the background, so that empty space stays empty even under B0.
    pub fn at(&self, generation: u64) -> Transitions {
        if !self.has_b0() {
            return self.transitions.clone();
        }
        let is_odd = (generation % 2 == 1) != self.starts_odd;
        let (is_lit, will_be_lit) =
            if self.alternates() { (is_odd, !is_odd) } else { (true, true) };
        Transitions::of(self.transitions.neighbourhood, &|alive, ring| {
            self.transitions.next(alive != is_lit, if is_lit { !ring } else { ring }) != will_be_lit
        })
    }

    /// Whether it is written as counts of neighbours.
    pub fn is_counted(&self) -> bool {
        self.code.is_none()
    }

    /// The ways to lay a pattern that surely leave its evolution as it is. Bits 0 and 1 of each
    /// mirror its columns and its rows, and bit 2 first swaps the two.
    pub fn symmetries(&self) -> &'static [u8] {
        match self.transitions.neighbourhood {
            _ if !self.is_counted() => &[0],
            HEXAGONAL => &[0, 3, 4, 7],
            _ => &[0, 1, 2, 3, 4, 5, 6, 7],
        }
    }

    /// With one count switched: off if it was wholly on, else on. Generations has no B0.
    pub fn toggled(&self, alive: bool, count: u32) -> Self {
        let mut rule = self.clone();
        let is_allowed = alive || count > 0 || self.generations.is_none();
        if self.is_counted() && is_allowed {
            let lives = self.transitions.share(alive, count) != Share::All;
            rule.transitions.set_count(alive, count, lives);
        }
        rule
    }

    /// `plain` is the same text in lower case, without spaces.
    pub(super) fn read(text: &str, plain: &str) -> Option<Self> {
        if plain.starts_with("map") {
            read_map(text.get(3..)?)
        } else if let Some(number) = plain.strip_prefix('w') {
            let number: u8 = number.parse().ok()?;
            // North-east, north and north-west are bits 1, 0 and 7 of a ring.
            let place = |ring: Ring| (ring >> 7) << 2 | (ring & 1) << 1 | (ring >> 1 & 1);
            let next = |alive, ring| alive || number >> place(ring) & 1 != 0;
            let code = Some(format!("W{number}"));
            Some(Self { code, ..Self::of(Transitions::of(ROW_ABOVE, &next)) })
        } else {
            read_counts(plain)
        }
    }
}

/// The canonical spelling.
impl fmt::Display for Adjacent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let half = |alive| self.transitions.spell(alive);
        let suffix = match self.transitions.neighbourhood {
            HEXAGONAL => "H",
            VON_NEUMANN => "V",
            _ => "",
        };
        match (&self.code, self.generations) {
            (Some(code), None) => f.write_str(code),
            (Some(code), Some(states)) => write!(f, "{code}/{states}"),
            (None, None) => write!(f, "B{}/S{}{suffix}", half(false), half(true)),
            (None, Some(states)) => write!(f, "{}/{}/{states}{suffix}", half(true), half(false)),
        }
    }
}

fn read_states(digits: &str) -> Option<u16> {
    digits.parse().ok().filter(|states| (2..=256).contains(states))
}

fn read_map(text: &str) -> Option<Adjacent> {
    // A slash is a digit of base 64 too, so only the length tells where the data ends.
    [(86, MOORE), (22, HEXAGONAL), (6, VON_NEUMANN)].into_iter().find_map(|(length, cells)| {
        let (data, rest) = text.split_at_checked(length)?;
        let digit = |mark| BASE64.iter().position(|&known| known == mark);
        let digits: Vec<_> = data.bytes().map(digit).collect::<Option<_>>()?;
        let generations = match rest.strip_prefix("==").unwrap_or(rest) {
            "" => None,
            rest => Some(read_states(rest.strip_prefix('/')?)?),
        };
        // Golly's two-state algorithms take the hexagon's rows from the bottom up.
        let rows =
            if cells == HEXAGONAL && generations.is_none() { [1, 0, -1] } else { [-1, 0, 1] };
        let next = |alive: bool, ring: Ring| {
            let mut index = 0;
            for place in rows.into_iter().flat_map(|y| [(-1, y), (0, y), (1, y)]) {
                match ring_of(|x, y| (x, y) == place) {
                    0 => index = 2 * index + usize::from(alive),
                    bit if bit & cells != 0 => index = 2 * index + usize::from(ring & bit != 0),
                    _ => {}
                }
            }
            digits[index / 6] >> (5 - index % 6) & 1 != 0
        };
        let code = Some(format!("MAP{data}"));
        Some(Adjacent { generations, code, ..Adjacent::of(Transitions::of(cells, &next)) })
    })
}

fn read_counts(plain: &str) -> Option<Adjacent> {
    let (plain, neighbourhood) = match (plain.strip_suffix('h'), plain.strip_suffix('v')) {
        (Some(rest), _) => (rest, HEXAGONAL),
        (_, Some(rest)) => (rest, VON_NEUMANN),
        _ => (plain, MOORE),
    };
    let (states, halves) = if let Some(rest) = plain.strip_prefix('g') {
        let (states, halves) = rest.split_at(rest.find('b')?);
        (Some(states), halves)
    } else if plain.matches('/').count() == 2 {
        let (halves, states) = plain.rsplit_once('/')?;
        (Some(states.strip_prefix(['c', 'g']).unwrap_or(states)), halves)
    } else {
        (None, plain)
    };
    let generations = match states {
        Some(states) => Some(read_states(states)?),
        None => None,
    };
    Some(Adjacent { generations, ..Adjacent::of(from_halves(halves.as_bytes(), neighbourhood)?) })
}

fn from_halves(plain: &[u8], neighbourhood: Ring) -> Option<Transitions> {
    let tag = |half: &[u8]| half.first().filter(|tag| b"bs".contains(tag)).map(|&tag| tag == b's');
    let slash = plain.iter().position(|byte| b"/_".contains(byte));
    let (first, second) = match slash {
        Some(at) => (&plain[..at], &plain[at + 1..]),
        None => {
            tag(plain)?;
            let end = (1..plain.len()).find(|&at| tag(&plain[at..]).is_some());
            (&plain[..end.unwrap_or(plain.len())], &plain[end.unwrap_or(plain.len())..])
        }
    };
    // Bare digits put survival first.
    let first_survives = tag(first).or(tag(second).map(|survives| !survives)).unwrap_or(true);
    if tag(second) == Some(first_survives) {
        return None;
    }
    let mut rule = Transitions::of(neighbourhood, &|_, _| false);
    for (half, alive) in [(first, first_survives), (second, !first_survives)] {
        add_counts(&mut rule, alive, &half[usize::from(tag(half).is_some())..])?;
    }
    Some(rule)
}

fn add_counts(rule: &mut Transitions, alive: bool, mut text: &[u8]) -> Option<()> {
    while let [digit, rest @ ..] = text {
        let count = u32::from(digit.checked_sub(b'0')?);
        let excluding = rest.first() == Some(&b'-');
        text = &rest[usize::from(excluding)..];
        let mut lettered = text.first().is_some_and(u8::is_ascii_alphabetic);
        if count > rule.neighbourhood.count_ones()
            || excluding && !lettered
            || lettered && rule.neighbourhood != MOORE
        {
            return None;
        }
        if excluding || !lettered {
            rule.set_count(alive, count, true);
        }
        while lettered {
            let (_, ring) = letters::of(count).find(|&(letter, _)| letter == text[0])?;
            letters::symmetries(ring).for_each(|ring| rule.set(alive, ring, !excluding));
            text = &text[1..];
            lettered = text.first().is_some_and(u8::is_ascii_alphabetic);
        }
    }
    Some(())
}
