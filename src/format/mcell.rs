//! MCell (`.mcl`), read as Golly reads it.

use super::claim::{Claim, Place, Reader, Sureness};
use super::lines::{
    Lines, after, bad_character, integer, integer_pair, split_at_prose, split_at_second,
};
use super::{Header, Pattern};
use crate::base::error::{Reason, Result};
use crate::base::geometry::EXACT_LIMIT;
use crate::cells::Runs;

/// The games whose `#RULE` means what it means to Golly.
const GAMES: [&str; 4] = ["Life", "Generations", "Larger than Life", "Special rules"];

pub fn claim(Place { line, from_line, .. }: Place) -> Option<Claim> {
    let (text, _) =
        after(line, "#MCell").map(|_| split_at_prose(split_at_second(from_line, "#MCell").0))?;
    Some(Claim {
        sureness: Sureness::Certain,
        text,
        read: Reader::MCell,
        rest: &from_line[text.len()..],
    })
}

pub fn read(text: &str, mut header: Header) -> Result<Pattern> {
    let field = |tag| Lines::new(text).find_map(|(number, line)| Some((after(line, tag)?, number)));
    let is_table =
        field("#GAME ").is_some_and(|(game, _)| game.eq_ignore_ascii_case("Rules table"));
    let known = field("#GOLLY ").or((is_table && is_wireworld(text)).then_some(("WireWorld", 1)));
    let rule = known.or(field("#RULE "));
    if let Some((game, line)) = field("#GAME ").filter(|_| known.is_none())
        && !GAMES.iter().any(|known| known.eq_ignore_ascii_case(game))
    {
        let rule = rule.map_or("", |(rule, _)| rule);
        return Err(Reason::OddRule { rule: rule.into(), family: game.into() }.at_line(line));
    }
    if let Some((rule, line)) = rule {
        header.read_rule(rule, line)?;
    }
    if let Some((board, line)) = field("#BOARD ") {
        let malformed = || Reason::BadBoard { board: board.into() }.at_line(line);
        let (columns, rows) =
            integer_pair(&board.replacen(['x', 'X'], ",", 1)).ok_or_else(malformed)?;
        let kind = if field("#WRAP ").is_some_and(|(wraps, _)| wraps == "1") { 'T' } else { 'P' };
        let suffix = format!("{kind}{columns},{rows}");
        header.board =
            super::board::read(&suffix, &header.rule).map_err(|error| error.at_line(line))?;
    }

    let (mut runs, mut corner) = (Runs::default(), (0, 0));
    for (number, line) in Lines::new(text) {
        if let Some(comment) = line.strip_prefix("#D") {
            header.about.add_comment(comment)?;
        } else if let Some(line) = line.strip_prefix("#L ") {
            read_runs(line, &header, &mut corner, &mut runs)
                .map_err(|error| error.at_line(number))?;
        }
    }
    let mut cells = runs.finish()?;
    if let Some((board, bounds)) = header.board.map(|it| it.home()).zip(cells.bounds()) {
        let (x, y) = header.origin();
        cells.translate(
            (board.columns + 1 - bounds.columns) / 2 - x,
            (board.rows + 1 - bounds.rows) / 2 - y,
        );
    }
    Ok(Pattern::spelled(header, cells))
}

/// A rules table gives three settings, and then for each state the next by the count of heads, from
/// 0 to 9. It may go on over several lines, and leaves out its last zeros.
fn is_wireworld(text: &str) -> bool {
    let lines = Lines::new(text).filter_map(|(_, line)| after(line, "#RULE "));
    let words = lines.flat_map(|line| line.split(',')).filter(|word| !word.is_empty());
    let numbers: Vec<_> = words.take(100).map(|word| integer(word.trim_ascii())).collect();
    let expected = |at: usize| match at.checked_sub(3).map(|at| (at / 10, at % 10)) {
        None => Some([1, 0, 0][at]),
        // Without the cell itself, there are never nine.
        Some((_, 9)) => None,
        Some((1, _)) => Some(2),
        Some((3, 1 | 2)) => Some(1),
        Some((2 | 3, _)) => Some(3),
        Some(_) => Some(0),
    };
    (0..100)
        .all(|at| expected(at).is_none_or(|it| *numbers.get(at).unwrap_or(&Some(0)) == Some(it)))
}

fn read_runs(line: &str, header: &Header, (x, y): &mut (i64, i64), runs: &mut Runs) -> Result<()> {
    let (mut count, mut prefix) = (0, 0);
    for (at, byte) in line.bytes().enumerate() {
        let length = count.max(1);
        match byte {
            b'0'..=b'9' => count = EXACT_LIMIT.min(10 * count + i64::from(byte - b'0')),
            b'a'..=b'j' => prefix = 24 * i64::from(byte - b'`'),
            b'$' => (*x, *y, count) = (0, EXACT_LIMIT.min(*y + length), 0),
            b'.' | b'A'..=b'X' => {
                let state = if byte == b'.' { 0 } else { prefix + i64::from(byte - b'@') };
                // MCell colours the cells of a two-state rule by their age.
                runs.add_in_state(*x, *y, length, header.check_state(state).unwrap_or(1))?;
                (*x, count, prefix) = (EXACT_LIMIT.min(*x + length), 0, 0);
            }
            b' ' | b'\t' => {}
            _ => return Err(bad_character(line.get(at..).unwrap_or(""), 1)),
        }
    }
    Ok(())
}
