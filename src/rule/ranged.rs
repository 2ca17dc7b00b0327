//! Rules that count live cells over a wide range: Larger than Life, and HROT's lists.

use std::fmt;

pub const MAX_RANGE: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outline {
    Box,
    Diamond,
    Circle,
}

/// The least and the greatest of each span of counts, ascending and apart.
type Counts = Vec<(u32, u32)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranged {
    pub range: u32,
    pub states: u16,
    outline: Outline,
    /// Whether a cell is one of its own count. HROT does not say, and it is not.
    counts_itself: Option<bool>,
    birth: Counts,
    survival: Counts,
}

impl Ranged {
    /// How far to each side the neighbourhood reaches, in a row within its range.
    pub fn reach(&self, dy: i64) -> i64 {
        let range = i64::from(self.range);
        match self.outline {
            Outline::Box => range,
            Outline::Diamond => range - dy.abs(),
            Outline::Circle => ((range * range + range - dy * dy) as f64).sqrt() as i64,
        }
    }

    /// The cell itself is not one.
    pub fn neighbour_count(&self) -> u32 {
        let range = i64::from(self.range);
        (-range..=range).map(|dy| 2 * self.reach(dy) as u32 + 1).sum::<u32>() - 1
    }

    /// The spans of live neighbours with which a cell is alive in the next generation.
    pub fn spans(&self, alive: bool) -> impl Iterator<Item = (u32, u32)> {
        let own = u32::from(alive && self.counts_itself == Some(true));
        let counts = if alive { &self.survival } else { &self.birth };
        counts.iter().filter_map(move |&(least, most)| {
            Some((least.saturating_sub(own), most.checked_sub(own)?))
        })
    }

    pub fn next(&self, alive: bool, neighbours: u32) -> bool {
        self.spans(alive).any(|(least, most)| (least..=most).contains(&neighbours))
    }

    /// The text is in lower case, without spaces.
    pub(super) fn read(plain: &str) -> Option<Self> {
        if let [range, b1, b2, s1, s2] = plain.splitn(6, ',').collect::<Vec<_>>()[..]
            && !range.starts_with('r')
        {
            return Self::read(&format!("r{range},c0,m1,s{s1}..{s2},b{b1}..{b2},nm"));
        }
        let (range, rest) = plain.strip_prefix('r')?.split_once(",c")?;
        let (states, rest) = rest.split_once(",s")?;
        let (survival, rest) = rest.split_once(",b")?;
        let (birth, outline) = rest.split_once(",n").unwrap_or((rest, "m"));
        let (states, counts_itself) = match states.split_once(",m") {
            None => (states, None),
            Some((states, own @ ("0" | "1"))) => (states, Some(own == "1")),
            Some(_) => return None,
        };
        let rule = Self {
            range: range.parse().ok().filter(|range| (1..=MAX_RANGE).contains(range))?,
            states: states.parse::<u16>().ok().filter(|&states| states <= 256)?.max(2),
            outline: match outline {
                "m" => Outline::Box,
                "n" => Outline::Diamond,
                "c" => Outline::Circle,
                _ => return None,
            },
            counts_itself,
            birth: read_counts(birth)?,
            survival: read_counts(survival)?,
        };
        let most = rule.neighbour_count() + u32::from(counts_itself == Some(true));
        let is_sound = |counts: &Counts| {
            counts.iter().all(|span| span.1 <= most)
                && (counts_itself.is_none() || counts.len() == 1)
        };
        (is_sound(&rule.birth) && is_sound(&rule.survival)).then_some(rule)
    }
}

fn read_counts(list: &str) -> Option<Counts> {
    let mut counts = Counts::new();
    for span in list.split(',').filter(|span| !span.is_empty()) {
        let (least, most) = span.split_once("..").or(span.split_once('-')).unwrap_or((span, span));
        let (least, most): (u32, u32) = (least.parse().ok()?, most.parse().ok()?);
        (least <= most).then_some(())?;
        // It swallows the spans that it touches.
        let first = counts.partition_point(|span| span.1.saturating_add(1) < least);
        let end = counts.partition_point(|span| span.0 <= most.saturating_add(1));
        let merged = counts
            .drain(first..end)
            .fold((least, most), |all, span| (all.0.min(span.0), all.1.max(span.1)));
        counts.insert(first, merged);
    }
    Some(counts)
}

/// The canonical spelling.
impl fmt::Display for Ranged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = |&(least, most): &(u32, u32)| match self.counts_itself {
            Some(_) => format!("{least}..{most}"),
            None if least == most => least.to_string(),
            None => format!("{least}-{most}"),
        };
        let list = |counts: &Counts| counts.iter().map(span).collect::<Vec<_>>().join(",");
        write!(f, "R{},C{}", self.range, if self.states > 2 { self.states } else { 0 })?;
        if let Some(counts_itself) = self.counts_itself {
            write!(f, ",M{}", u8::from(counts_itself))?;
        }
        write!(f, ",S{},B{}", list(&self.survival), list(&self.birth))?;
        f.write_str(match self.outline {
            Outline::Box if self.counts_itself.is_none() => "",
            Outline::Box => ",NM",
            Outline::Diamond => ",NN",
            Outline::Circle => ",NC",
        })
    }
}
