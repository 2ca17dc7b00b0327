//! Reads the runs of an RLE body.

use crate::cells::{Cells, Runs};
use crate::error::{Result, cause};
use crate::geometry::EXACT_LIMIT;

pub fn read(body: &str, mut line: usize) -> Result<Cells> {
    let mut runs = Runs::new();
    let (mut x, mut y) = (0, 0);
    let mut count = None;
    for character in body.chars() {
        let length = count.unwrap_or(1);
        match character {
            '0'..='9' => {
                let digit = i64::from(character as u8 - b'0');
                count = Some(EXACT_LIMIT.min(count.unwrap_or(0) * 10 + digit));
                continue;
            }
            ' ' | '\t' | '\r' | '\n' => {
                line += usize::from(character == '\n');
                continue;
            }
            'b' => x += length,
            'o' => {
                runs.add(x, y, length).map_err(|error| error.at_line(line))?;
                x += length;
            }
            '$' => (x, y) = (0, y + length),
            '!' => return runs.finish(),
            _ => {
                return Err(cause::BAD_CHARACTER
                    .error()
                    .text(&character.to_string())
                    .at_line(line));
            }
        }
        if x.max(y) >= EXACT_LIMIT {
            return Err(cause::TOO_FAR.error().at_line(line));
        }
        count = None;
    }
    if count.is_some() {
        return Err(cause::CUT_OFF.error().at_line(line));
    }
    runs.finish()
}
