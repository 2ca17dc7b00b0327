//! Goes through many cells in slices: a band of rows at a time, from the top.

use super::tree::DROP;
use super::{CellSource, Strip, Visit};
use crate::base::error::{Reason, Result};
use crate::base::geometry::Rect;
use crate::base::memory;
use crate::base::sliced::Meter;

/// The most strips in a band of more than one row: a million cells of a soup.
const MAX_STRIPS: usize = 1 << 14;
/// Units of budget for each, which allow for what is done with it.
const COST: usize = 4;

pub type TakeBand<'a> = &'a mut dyn FnMut(&dyn CellSource) -> Result<()>;

struct Band(Vec<Strip>);

impl CellSource for Band {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        self.0.iter().filter_map(|strip| strip.clipped(area)).try_for_each(visit)
    }
}

impl Band {
    /// Says whether they all fit.
    fn gather(&mut self, cells: &dyn CellSource, area: Rect) -> Result<bool> {
        self.0.clear();
        let outcome = cells.scan(area, &mut |strip| match self.0.len() {
            MAX_STRIPS => Err(Reason::NoMemory.into()),
            _ => memory::push(&mut self.0, strip),
        });
        if self.0.len() == MAX_STRIPS { Ok(false) } else { outcome.map(|()| true) }
    }
}

struct Within<'a>(&'a dyn CellSource, Rect);

impl CellSource for Within<'_> {
    fn scan(&self, area: Rect, visit: Visit) -> Result<()> {
        area.intersection(self.1).map_or(Ok(()), |area| self.0.scan(area, visit))
    }
}

/// Bands are as tall as their cells allow, so few cells are taken whole, however far apart.
pub async fn each(
    cells: &dyn CellSource,
    area: Rect,
    meter: &Meter,
    take: TakeBand<'_>,
) -> Result<()> {
    if !meter.is_sliced() {
        return take(&Within(cells, area));
    }
    let (mut band, mut top) = (Band(Vec::new()), area.y);
    let mut height = (area.rows as u64).next_power_of_two() as i64;
    while top < area.bottom() {
        // They end where a tree's squares do, so that none is made twice.
        let aligned = ((top - DROP) | (height - 1)) + 1 + DROP;
        let bottom = if top + height < area.bottom() { aligned } else { area.bottom() };
        let rows = Rect { y: top, rows: bottom - top, ..area };
        if band.gather(cells, rows)? {
            take(&band)?;
            (top, height) =
                (bottom, height << u32::from(4 * band.0.len() < MAX_STRIPS && height < area.rows));
        } else if height == 1 {
            take(&Within(cells, rows))?;
            top = bottom;
        } else {
            height /= 2;
        }
        meter.report((top - area.y) as f64, area.rows as f64);
        meter.spend(COST * band.0.len()).await;
    }
    Ok(())
}

/// As [`CellSource::scan`].
pub async fn scan(
    cells: &dyn CellSource,
    area: Rect,
    meter: &Meter,
    visit: Visit<'_>,
) -> Result<()> {
    each(cells, area, meter, &mut |band| band.scan(area, visit)).await
}
