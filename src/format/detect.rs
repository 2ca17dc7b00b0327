//! Finds the patterns in a text. Each format says how sure it is of what it sees, and this module
//! alone weighs those claims.
//!
//! 1. The text is walked a line at a time. A signature, such as a header, starts a pattern. A
//!    wrapper's content is searched as a text of its own.
//! 2. If that finds nothing, each format without a signature looks at the rest as a whole.
//! 3. What is only doubtful is read when there is nothing else.

use super::claim::{Claim, Place, Reader, Sureness};
use super::lines::Lines;
use super::{
    Body, Header, Pattern, apgcode, dblife, grid, life, macrocell, mcell, points, rle, wireworld,
    wrappers,
};
use crate::base::error::{ErrorCode, Reason, Result};
use crate::base::sliced::{Meter, at_once};
use crate::rule::table::RuleFile;
use std::ops::Range;
use std::sync::Arc;

/// The most patterns that are counted.
const MAX_PATTERNS: usize = 100;
/// The most wrappers and claims that are looked at, and how deep wrappers may lie.
const MAX_TRIES: usize = 1000;
const MAX_DEPTH: usize = 3;
/// The most doubtful claims that are read, since each may cost a pass over the text.
const MAX_DOUBTS: usize = 8;

const SIGNED: [fn(Place) -> Option<Claim>; 5] =
    [macrocell::claim, mcell::claim, script, life::claim, rle::claim];

type Unsigned = fn(&str) -> Option<Claim>;
/// Of two that are as sure, the earlier wins.
const UNSIGNED: [Unsigned; 8] = [
    wireworld::claim,
    points::claim,
    apgcode::claim,
    life::claim_unsigned,
    dblife::claim,
    rle::claim_headless,
    grid::claim,
    rle::claim_inline,
];

/// A course's `>10` stands alone, where a quoted row of a grid would have others below it.
fn is_setting(line: &str, below: &str) -> bool {
    grid::is_setting(line) && !below.trim_ascii_start().starts_with('>')
}

/// What a program holds must not be taken for patterns.
fn script(Place { line, from_line, .. }: Place) -> Option<Claim> {
    let read = Reader::Whole(|_| Err(Reason::OddFormat { format: "Lua/Python".into() }.into()));
    let is_script = line == "local g = golly()" || line.starts_with("import golly");
    is_script.then_some(Claim { sureness: Sureness::Doubtful, text: from_line, read, rest: "" })
}

/// Reads one of a text's patterns, counted from 0. It warns of any others.
pub async fn read(
    text: &str,
    index: usize,
    files: &Arc<[RuleFile]>,
    meter: &Meter,
) -> Result<Pattern> {
    let mut search = Search { wanted: index, ..Search::default() };
    let file = Source { text, lines_above: 0, is_copy: false, files };
    search.within(file, text, 0)?;
    meter.spend(text.len() / 64).await;
    if let Some((reader, range)) = search.unread.take() {
        search.found = Some(file.read(reader, &text[range], meter).await);
    }
    let doubtful = search.doubtful.filter(|_| search.count == 0 && index == 0);
    if search.count == 0 && search.tries > MAX_TRIES {
        return Err(Reason::TooManyBlocks { limit: MAX_TRIES as i64 }.into());
    }
    let mut pattern = search.found.or(doubtful).ok_or(Reason::NoPattern)??;
    let count = search.count as i64;
    pattern.header.warnings.extend(match search.count {
        0 | 1 => None,
        2..=MAX_PATTERNS => Some(Reason::SeveralPatterns { count }),
        _ => Some(Reason::ManyPatterns { limit: MAX_PATTERNS as i64 }),
    });
    Ok(pattern)
}

/// The text that passages are cut from: the file, or a copy of a part of it without quote marks.
#[derive(Clone, Copy)]
struct Source<'a> {
    text: &'a str,
    lines_above: usize,
    is_copy: bool,
    files: &'a Arc<[RuleFile]>,
}

impl Source<'_> {
    fn offset_of(self, passage: &str) -> usize {
        passage.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr())
    }

    fn lines_above(self, passage: &str) -> usize {
        self.lines_above
            + self
                .text
                .get(..self.offset_of(passage))
                .map_or(0, |above| above.matches('\n').count())
    }

    fn read_at_once(self, claim: Claim) -> Result<Pattern> {
        at_once(async |meter| self.read(claim.read, claim.text, meter).await)
    }

    async fn read(self, reader: Reader, passage: &str, meter: &Meter) -> Result<Pattern> {
        let outcome = match reader {
            Reader::Rle => rle::read(passage, Header::beside(self.files), meter).await,
            Reader::Macrocell => macrocell::read(passage, Header::beside(self.files), meter).await,
            Reader::MCell => mcell::read(passage, Header::beside(self.files)),
            Reader::Whole(read) => read(passage),
        };
        outcome.map_err(|error| error.below(self.lines_above(passage)))
    }
}

#[derive(Default)]
struct Search {
    wanted: usize,
    count: usize,
    tries: usize,
    doubts: usize,
    /// The wanted pattern is left for later, unless it lies in a copy.
    unread: Option<(Reader, Range<usize>)>,
    found: Option<Result<Pattern>>,
    doubtful: Option<Result<Pattern>>,
    /// Those that are one word, which a link repeats.
    words: Vec<String>,
}

impl Search {
    fn is_over(&self) -> bool {
        self.count > MAX_PATTERNS || self.tries > MAX_TRIES
    }

    fn within(&mut self, source: Source, text: &str, depth: usize) -> Result<()> {
        let (count_before, mut loose) = (self.count, Vec::new());
        // What is outside every wrapper starts at `stretch`.
        let (mut lines, mut stretch, mut from_preamble) = (Lines::new(text), text, text);
        let mut follows_pattern = false;
        while !self.is_over() {
            let from_line = lines.rest;
            let Some((_, line)) = lines.next() else { break };
            if line.starts_with('>') && !is_setting(line, lines.rest) {
                let start = if follows_pattern { from_preamble } else { stretch };
                let copy = wrappers::unquoted(start)?;
                self.within(
                    Source {
                        text: &copy,
                        lines_above: source.lines_above(start),
                        is_copy: true,
                        ..source
                    },
                    &copy,
                    depth,
                )?;
                stretch = "";
                break;
            }
            let whole_line = &from_line[..from_line.len() - lines.rest.len()];
            let wrapper = wrappers::find(whole_line, from_line).filter(|_| depth < MAX_DEPTH);
            let line = wrapper.map_or(line, |it| whole_line[..it.start].trim_ascii());
            let place = Place { line, from_line, below: lines.rest, from_preamble };
            let rest = if let Some(claim) = SIGNED.iter().find_map(|claim| claim(place)) {
                follows_pattern |= self.weigh(source, claim, depth);
                loose.push(&stretch[..stretch.len() - from_line.len()]);
                claim.rest
            } else if let Some(wrapper) = wrapper {
                self.tries += 1;
                self.within(source, wrapper.content, depth + 1)?;
                loose.push(&stretch[..stretch.len() - from_line.len() + wrapper.start]);
                wrapper.rest
            } else {
                // The comments right above a later pattern are its own, and the others its forerunner's.
                if follows_pattern && !line.starts_with('#') {
                    from_preamble = lines.rest;
                }
                continue;
            };
            (lines, stretch, from_preamble) = (Lines::new(rest), rest, rest);
        }
        if self.count == count_before {
            loose.into_iter().chain([stretch]).for_each(|text| self.unsigned(source, text, depth));
        }
        Ok(())
    }

    fn unsigned(&mut self, source: Source, text: &str, depth: usize) {
        let mut best = None::<(Claim, Unsigned)>;
        for format in UNSIGNED {
            let claim = format(text)
                .filter(|claim| best.is_none_or(|(best, _)| claim.sureness > best.sureness));
            best = claim.map(|claim| (claim, format)).or(best);
            // Looking costs a pass over the text, and no later format is ever surer than this.
            if best.is_some_and(|(claim, _)| claim.sureness >= Sureness::Likely) {
                break;
            }
        }
        // A list goes on in the format that it began in.
        while let Some((claim, format)) = best.filter(|_| !self.is_over()) {
            self.weigh(source, claim, depth);
            best = format(claim.rest).map(|claim| (claim, format));
        }
    }

    /// Says whether it counts as a pattern.
    fn weigh(&mut self, source: Source, claim: Claim, depth: usize) -> bool {
        self.tries += 1;
        if claim.sureness < if depth > 0 { Sureness::Plausible } else { Sureness::Likely } {
            self.keep_in_reserve(source, claim, depth);
            return false;
        }
        if claim.text.len() < 1000 && !claim.text.contains(char::is_whitespace) {
            // In the link, a rule follows it.
            let word = claim.text.split('/').next().unwrap_or(claim.text);
            if self.words.iter().any(|known| known == word) {
                return true;
            }
            self.words.push(word.to_owned());
        }
        if self.count == self.wanted && (source.is_copy || claim.text.is_empty()) {
            self.found = Some(source.read_at_once(claim));
        } else if self.count == self.wanted {
            let start = source.offset_of(claim.text);
            self.unread = Some((claim.read, start..start + claim.text.len()));
        }
        self.count += 1;
        true
    }

    /// A pattern is better than an error, and an error that names a cause is better than none.
    fn keep_in_reserve(&mut self, source: Source, claim: Claim, depth: usize) {
        let worth = |outcome: &Result<Pattern>| match outcome {
            Err(error) if error.code() == ErrorCode::UnsupportedFormat => 2,
            Err(error) => u8::from(*error != Reason::NoPattern.into()),
            Ok(_) => 2,
        };
        let best = self.doubtful.as_ref().map_or(0, worth);
        self.doubts += 1;
        if self.count > 0 || best == 2 || self.doubts > MAX_DOUBTS {
            return;
        }
        let mut outcome = source.read_at_once(claim);
        if let Ok(Pattern { header, body }) = &mut outcome {
            header.about.is_doubtful = true;
            // Such as coordinates in inline code.
            if depth > 0 && matches!(body, Body::Spelled(cells) if cells.population() == 0) {
                return;
            }
        }
        if worth(&outcome) > best {
            self.doubtful = Some(outcome);
        }
    }
}
