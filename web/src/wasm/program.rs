//! The verdict on a program's output.

use super::convert::{self, Thrown, write};
use super::findings::Why;
use super::rule_info::RuleInfo;
use serde::Serialize;
use tsify::{Ts, Tsify};
use vida::base::error::Result;
use vida::program::{self, Slip};
use vida::{Edges, Format, Rule, Universe};
use wasm_bindgen::prelude::*;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Report {
    frames: usize,
    columns: usize,
    rows: usize,
    /// Those under which it is right.
    #[tsify(type = "Edges[]")]
    edges: Vec<&'static str>,
    spares_edges: bool,
    mistake: Option<Mistake>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Mistake {
    frame: usize,
    x: u32,
    y: u32,
    /// Those that it is judged under.
    #[tsify(type = "Edges")]
    edges: &'static str,
    /// Each frame as RLE.
    before: String,
    expected: String,
    got: String,
    why: Why,
    rule_info: RuleInfo,
    #[tsify(
        type = r#""in-place" | "counts-itself" | "frozen-border" | "one-way-wrap" | "other-rule" | null"#
    )]
    slip: Option<&'static str>,
    rule: Option<String>,
}

impl Mistake {
    fn of(program::Mistake { frame, cell, before, got, slip }: program::Mistake) -> Result<Self> {
        let window = |board: &Universe, generations| {
            let mut copy = board.duplicate()?;
            copy.step(generations)?;
            copy.set_edges(Edges::Fixed)?;
            copy.restarted()?.format(Format::Rle)
        };
        Ok(Self {
            frame,
            x: cell.0 as u32,
            y: cell.1 as u32,
            edges: convert::edges_name(before.edges()),
            before: window(&before, 0)?,
            expected: window(&before, 1)?,
            got: window(&got, 0)?,
            why: Why::of(&before, cell)?,
            rule_info: RuleInfo::of(&before),
            slip: slip.as_ref().map(Slip::name),
            rule: if let Some(Slip::OtherRule(rule)) = slip {
                Some(rule.to_string())
            } else {
                None
            },
        })
    }
}

#[wasm_bindgen]
pub fn check_program(output: &[u8], rule: &str, edges: Option<String>) -> Thrown<Ts<Report>> {
    let edges = edges.as_deref().map(convert::edges).transpose()?;
    let program::Report { frames, columns, rows, edges, spares_edges, mistake } =
        program::check(output, &rule.parse::<Rule>()?, edges)?;
    let edges = edges.into_iter().map(convert::edges_name).collect();
    write(Report {
        frames,
        columns,
        rows,
        edges,
        spares_edges,
        mistake: mistake.map(Mistake::of).transpose()?,
    })
}
