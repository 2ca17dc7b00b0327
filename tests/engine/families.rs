//! Random rules of each family, and random surfaces, spelled as Golly takes them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use vida::Universe;

#[derive(Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn list(&mut self, count: usize, between: &str, item: impl Fn(&mut Self) -> String) -> String {
        (0..count).map(|_| item(self)).collect::<Vec<_>>().join(between)
    }

    /// Birth, survival and the suffix of the neighbourhood.
    fn halves(&mut self, least_birth: usize) -> (String, String, &'static str) {
        let (suffix, most, is_lettered): (_, usize, _) =
            self.pick(&[("", 8, false), ("", 8, true), ("H", 6, false), ("V", 4, false)]);
        let mut half = |least: usize| -> String {
            let count = |count: usize| match self.below(5) {
                0 if is_lettered && (2..7).contains(&count) => {
                    format!("{count}{}", self.pick(&["a", "ce", "-k", "-ain"]))
                }
                0 | 1 => count.to_string(),
                _ => String::new(),
            };
            (least..=most).map(count).collect()
        };
        (half(least_birth), half(0), suffix)
    }

    fn map(&mut self, first_digits: usize) -> String {
        const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        let (first, length) = (self.below(first_digits), self.pick(&[5, 21, 85]));
        let rest = self.list(length, "", |dice| DIGITS[dice.below(64)..][..1].into());
        format!("MAP{}{rest}", &DIGITS[first..=first])
    }

    pub fn two_states(&mut self) -> String {
        let (birth, survival, suffix) = self.halves(0);
        match self.below(5) {
            0 => format!("W{}", 2 * self.below(128)),
            1 => self.map(64),
            _ => format!("B{birth}/S{survival}{suffix}"),
        }
    }

    pub fn generations(&mut self) -> String {
        let ((birth, survival, suffix), states) = (self.halves(1), self.pick(&[2, 3, 4, 30, 256]));
        match self.below(5) {
            0 => format!("{}/{states}", self.map(32)),
            _ => format!("{survival}/{birth}/{states}{suffix}"),
        }
    }

    pub fn larger_than_life(&mut self) -> String {
        let (range, outline) = (self.pick(&[1, 2, 3, 5, 9, 17]), self.pick(&["M", "N", "C"]));
        let most = range * (range + 1) * if outline == "N" { 2 } else { 3 };
        let mut span = || {
            let least = 1 + self.below(most / 2);
            format!("{least}..{}", least + self.below(most / 2))
        };
        let (survival, birth) = (span(), span());
        let (states, own) = (self.pick(&[0, 0, 3, 40]), self.below(2));
        format!("R{range},C{states},M{own},S{survival},B{birth},N{outline}")
    }

    /// The text of a rule file with that name.
    pub fn table(&mut self, name: &str) -> String {
        let (neighbourhood, neighbours, symmetries) = self.pick::<(_, _, &[_])>(&[
            ("vonNeumann", 4, &["rotate4", "rotate4reflect", "reflect_horizontal"]),
            ("Moore", 8, &["rotate4", "rotate8", "rotate8reflect", "reflect_horizontal"]),
            ("hexagonal", 6, &["rotate2", "rotate3", "rotate6", "rotate6reflect"]),
            ("oneDimensional", 2, &["reflect"]),
        ]);
        let symmetry = self.pick(&[symmetries, &["none", "permute"]].concat());
        let last = 2 + self.below(3);
        let every = (0..=last).map(|state| state.to_string()).collect::<Vec<_>>().join(",");
        let free: String = (0..8).map(|at| format!("var f{at}={{{every}}}\n")).collect();
        let lines = self.list(12, "\n", |dice| {
            let centre = dice.pick(&["0", "0", "1", "2", "a", "b"]);
            let mut entries = vec![centre.to_string(), dice.pick(&["1", "2", "a"]).into()];
            for at in 1..neighbours {
                let is_free = dice.below(neighbours) > 1 && (symmetry != "permute" || at < 2);
                let entry = dice.pick(&["0", "0", "0", "1", "a", "b"]);
                entries.push(if is_free { format!("f{at}") } else { entry.into() });
            }
            let output = dice.pick(&[entries[1].as_str(), "0", "1", &last.to_string()]).to_owned();
            format!("{},{output}", entries.join(","))
        });
        format!(
            "@RULE {name}\n@TABLE\nn_states:{}\nneighborhood:{neighbourhood}\n\
             symmetries:{symmetry}\nvar a={{{last},1}}\nvar b={{0,a}}\n{free}{lines}\n",
            last + 1
        )
    }

    pub fn tree(&mut self, name: &str) -> String {
        let neighbours = self.pick(&[4, 8]);
        // Five nodes a level. The first of each leads on to the first below, and so to state 0.
        let node = |number: usize| {
            let (level, is_first) = (1 + number / 5, number.is_multiple_of(5));
            let (first, count) = if level == 1 { (0, 3) } else { (5 * (level - 2), 5) };
            let mut entries = [0; 3].map(|_| first + self.below(count));
            entries[0] = if is_first { first } else { entries[0] };
            format!("{level} {} {} {}\n", entries[0], entries[1], entries[2])
        };
        let count = 5 * neighbours + 1;
        let nodes: String = (0..count).map(node).collect();
        format!(
            "@RULE {name}\n@TREE\nnum_states=3\nnum_neighbors={neighbours}\nnum_nodes={count}\n{nodes}"
        )
    }

    pub fn surface(&mut self, is_plain: bool) -> String {
        let (w, h) = (self.pick(&[5, 16, 35, 64, 70, 131]), self.pick(&[4, 33, 40, 66]));
        let shift = self.pick(&["+1", "-3", "+18"]);
        match self.below(if is_plain { 3 } else { 14 }) {
            0 => String::new(),
            1 => format!("T{w},{h}"),
            2 => format!("P{w},{h}"),
            3 => format!("T{w}{shift},{h}"),
            4 => format!("T{w},{h}{shift}"),
            5 => format!("K{w}*,{h}"),
            6 => format!("K{w},{h}*"),
            7 => format!("K{w}*+1,{h}"),
            8 => format!("K{w},{h}*+1"),
            9 => format!("C{w},{h}"),
            10 => format!("S{w}"),
            11 => format!("{}0,{h}", self.pick(&["T", "P"])),
            _ => format!("{}{w},0", self.pick(&["T", "P"])),
        }
    }

    /// Scatters every state over the home area, with state 1 the most common.
    pub fn fill(&mut self, universe: &mut Universe) {
        let columns = i64::from(universe.columns());
        for at in 0..columns * i64::from(universe.rows()) {
            let any = self.below(universe.states() as usize) as u8;
            universe.set_state(at % columns, at / columns, self.pick(&[0, 0, 1, any])).unwrap();
        }
    }
}
