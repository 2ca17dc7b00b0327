//! The size that programming courses put above a grid: columns and rows in either order, on one
//! line or two.

use crate::format::lines::integer;

#[derive(Debug, Default)]
pub struct StatedSize {
    numbers: Vec<i64>,
    is_one_line: bool,
    /// The number of its last line.
    pub last_line: usize,
    /// Whether it is spelled with 0 and 1 alone, and so might be cells.
    pub may_be_cells: bool,
}

impl StatedSize {
    /// Takes the rows that are not blank, each with its number.
    pub fn above<'a>(rows: impl Iterator<Item = (usize, &'a str)>) -> Option<Self> {
        let mut size = Self { may_be_cells: true, ..Self::default() };
        for (number, line) in rows.take(2) {
            // A spreadsheet pads the line with empty fields, and may give each number a decimal.
            let fields = line
                .split([' ', '\t', ',', ';', '"', 'x', 'X', '×', '[', ']'])
                .filter(|field| !field.is_empty());
            let side = |field: &str| {
                integer(field.strip_suffix(".0").unwrap_or(field))
                    .filter(|&side| side > 0 && !field.starts_with('0'))
            };
            let sides = fields.take(3).map(side).collect::<Option<Vec<_>>>();
            let Some(sides) =
                sides.filter(|sides| (1..=2 - size.numbers.len()).contains(&sides.len()))
            else {
                break;
            };
            size.is_one_line = size.numbers.is_empty();
            size.numbers.extend(sides);
            size.last_line = number;
            size.may_be_cells &= !line.contains(|mark| matches!(mark, '2'..='9'));
        }
        size.numbers.iter().any(|&side| side > 1).then_some(size)
    }

    /// One number alone is the side of a square, or either side if it cannot be cells.
    pub fn matches(&self, columns: i64, rows: i64) -> bool {
        match self.numbers[..] {
            [side] if !self.may_be_cells => side == columns || side == rows,
            [side] => (side, side) == (columns, rows),
            [first, second] => [(first, second), (second, first)].contains(&(columns, rows)),
            _ => false,
        }
    }

    /// Whether it is no row of a grid so wide, as `10 10` is not of one of ten columns.
    pub fn is_unlike_rows(&self, columns: i64) -> bool {
        let digits: u32 = self.numbers.iter().map(|side| side.ilog10() + 1).sum();
        self.is_one_line
            && matches!(self.numbers[..], [first, second] if first.min(second) >= 10)
            && i64::from(digits) != columns
    }

    pub fn spelled(&self) -> String {
        self.numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
    }
}
