//! Runs a few cells alone, to see whether they repeat.

use crate::base::error::Result;
use crate::base::geometry::{Point, Rect, Size};
use crate::base::memory;
use crate::base::sliced::Meter;
use crate::format::apgcode::{self, Apgcode, Class};
use crate::rule::Transitions;
use crate::topology::{Edges, Topology};
use crate::universe::Universe;

pub const MAX_PERIOD: u64 = 1024;
/// What spreads further than this from where it began is taken to be unsettled.
pub const MARGIN: i64 = 32;
/// Cells times generations: a larger cluster is watched for a shorter time.
const MAX_WORK: i64 = 1 << 28;
/// The same for spelling a code. Past it, an object gets the short code of an oversized one.
const MAX_SPELLED: i64 = 1 << 20;

/// How some cells return to their shape.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    pub period: u64,
    pub shift: Point,
    /// Around every phase.
    pub envelope: Rect,
    /// From where a cell began to where it now lies in the sandbox.
    pub into_sandbox: Point,
}

#[derive(Debug)]
pub struct Sandbox {
    pub universe: Universe,
    /// Beyond these, all is dead.
    pub walls: Rect,
    pub gates: Transitions,
    symmetries: &'static [u8],
}

impl Sandbox {
    /// Under the rule of `world`, and within its fixed edges if it has them.
    pub fn like(world: &Universe) -> Result<Self> {
        let (rule, size) = (world.current_rule(), Size::new(1, 1)?);
        let (gates, adjacent) = rule.gates().zip(rule.adjacent()).ok_or_else(|| rule.refusal())?;
        let universe = Universe::with(Topology::plain(size, Edges::Fixed), rule.clone())?;
        let walls = world.surface().walls().unwrap_or(Rect::EVERYWHERE);
        Ok(Self { universe, walls, gates, symmetries: adjacent.symmetries() })
    }

    /// Gives the area that the sandbox then stands for, unless it would be too large.
    pub fn fill(&mut self, cells: &[Point]) -> Result<Option<Rect>> {
        let area = Rect::around(cells)
            .and_then(|bounds| bounds.with_margin(MARGIN).intersection(self.walls));
        let Some(area) = area.filter(|area| area.columns.max(area.rows) <= 2048) else {
            return Ok(None);
        };
        // Judging a cluster takes many small lists.
        memory::check_room(256 * cells.len())?;
        self.universe.clear();
        self.universe.resize(area.columns as u32, area.rows as u32)?;
        for &(x, y) in cells {
            self.universe.set(x - area.x, y - area.y, true)?;
        }
        Ok(Some(area))
    }

    pub async fn orbit(&mut self, cells: &[Point], meter: &Meter) -> Result<Option<Orbit>> {
        let (Some(area), Some(start)) = (self.fill(cells)?, Rect::around(cells)) else {
            return Ok(None);
        };
        let (sandbox, size) = (&mut self.universe, area.columns * area.rows);
        let (mut envelope, mut milestone) = (start, Vec::new());
        for period in 1..MAX_PERIOD.min((MAX_WORK / size) as u64) + 1 {
            sandbox.step(1)?;
            meter.spend(20 + size as usize / 512).await;
            let Some(bounds) = sandbox.bounds().map(|bounds| bounds.moved(area.x, area.y)) else {
                break;
            };
            envelope = envelope.union(bounds);
            let shift = (bounds.x - start.x, bounds.y - start.y);
            let into_sandbox = (shift.0 - area.x, shift.1 - area.y);
            if sandbox.holds(cells, into_sandbox) {
                return Ok(Some(Orbit { period, shift, envelope, into_sandbox }));
            }
            // It has spread to the rim, or fallen into a cycle that leaves the start out.
            if !start.with_margin(MARGIN - 1).covers(bounds) || sandbox.holds(&milestone, (0, 0)) {
                break;
            }
            if period.is_power_of_two() {
                milestone = sandbox.live_cells()?;
            }
        }
        Ok(None)
    }

    /// The canonical apgcode.
    pub async fn code(
        &mut self,
        cells: &[Point],
        Orbit { period, shift, envelope, .. }: Orbit,
        meter: &Meter,
    ) -> Result<Apgcode> {
        let class = match (shift, period) {
            ((0, 0), 1) => Class::StillLife { cells: cells.len() as u64 },
            ((0, 0), _) => Class::Oscillator { period },
            _ => Class::Spaceship { period },
        };
        if envelope.columns * envelope.rows * period as i64 > MAX_SPELLED {
            return Ok(Apgcode::Oversized(class));
        }
        self.fill(cells)?;
        let mut best = String::new();
        for _ in 0..period {
            let phase = self.universe.live_cells()?;
            for &orientation in self.symmetries {
                let spelling = apgcode::spell(&phase, orientation);
                if best.is_empty() || (spelling.len(), &spelling) < (best.len(), &best) {
                    best = spelling;
                }
            }
            self.universe.step(1)?;
            meter.spend(500 + 8 * phase.len()).await;
        }
        Ok(Apgcode::Spelled(class, best))
    }
}
