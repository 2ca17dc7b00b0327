//! A board as text, without holding up the page. Each way works from a snapshot, so the board may
//! run on or be replaced.

use super::task::{Job, Output, Role};
use super::{Document, Game, Instant};
use std::rc::Rc;
use std::sync::Arc;
use vida::base::error::{Reason, Result};
use vida::base::geometry::Rect;
use vida::base::sliced::Meter;
use vida::cells::MAX_SPAN;
use vida::format::{Format, MAX_TEXT, png, rle};
use vida::universe::{Snapshot, Universe};

/// Up to this many cells, any format is written in well under a second.
const QUICK: f64 = 3e6;
const GOLLY_REACH: Rect = Rect::new(-1 << 31, -1 << 31, 1 << 32, 1 << 32);
/// The most that storage is given: all of 4096 × 4096, or a tree of that many bytes. More would
/// take seconds to write after each edit.
const MAX_KEPT_CELLS: f64 = (1 << 24) as f64;
const MAX_KEPT_TREE: usize = 4 << 20;

/// Whether a format can be written in good time. What an engine holds as a tree suits macrocell,
/// and all else suits RLE.
pub fn suits(universe: &Universe, format: Format) -> bool {
    let natural = if universe.costs().stores_tree { Format::Macrocell } else { Format::Rle };
    let is_quick = universe.population_at_large() <= QUICK
        && universe.bounds().is_none_or(|area| {
            // Golly holds an RLE's position in 32 bits.
            let is_too_far = format == Format::Rle && !GOLLY_REACH.covers(area);
            area.columns.max(area.rows) <= MAX_SPAN && !is_too_far
        });
    format == natural || is_quick
}

/// For a file that the reader saves.
pub fn writing(
    document: &Document,
    format: Format,
    has_history: bool,
    name: Option<String>,
) -> Result<Job> {
    let mut snapshot = document.universe().snapshot()?;
    if name.is_some() {
        Arc::make_mut(&mut snapshot.about).name = name;
    }
    Ok(Job::new(Role::Command, async move |meter| {
        let text = match format {
            Format::Rle => {
                snapshot.rle(rle::Layout { has_history, ..Default::default() }, meter).await?
            }
            Format::Macrocell => snapshot.macrocell(MAX_TEXT, meter).await?,
            _ => snapshot.reshaped(snapshot.topology, (0, 0), meter).await?.format(format)?,
        };
        Ok(Some(Output::Bytes(text.into())))
    }))
}

/// The exact universe as text that fits the layout, if it can be had.
pub async fn text_within(
    snapshot: &Snapshot,
    layout: rle::Layout,
    meter: &Meter,
) -> Option<String> {
    if snapshot.population <= QUICK
        && let Ok(text) = snapshot.rle(layout, meter).await
    {
        return Some(text);
    }
    // A square takes 32 bytes at most, and its line ten at least.
    snapshot.tree_bytes().filter(|&bytes| bytes / 4 < layout.limit)?;
    snapshot.macrocell(layout.limit, meter).await.ok()
}

/// A copy for [`text_within`], unless that would surely give nothing.
pub fn snapshot_to_publish(document: &Document, instant: Instant) -> Result<Option<Rc<Snapshot>>> {
    let may_fit =
        document.universe().costs().stores_tree || document.population_at(instant) <= QUICK;
    may_fit.then(|| document.snapshot_at(instant)).transpose()
}

/// What an exported PNG carries.
pub async fn png_chunk(snapshot: &Snapshot, meter: &Meter) -> Result<Vec<u8>> {
    let layout = rle::Layout { limit: png::MAX_PLAIN, ..Default::default() };
    let text = match text_within(snapshot, layout, meter).await {
        Some(text) => text,
        None if snapshot.tree_bytes().is_some() => snapshot.macrocell(MAX_TEXT, meter).await?,
        None => snapshot.rle(rle::Layout::default(), meter).await?,
    };
    png::chunk(&text, meter).await
}

/// The same as a task. For a large board the reader waits, and sees its progress.
pub fn png_chunk_job(document: &Document) -> Result<Job> {
    let snapshot = document.snapshot()?;
    let role = if snapshot.population > QUICK { Role::Reading } else { Role::Side };
    Ok(Job::new(role, async move |meter| {
        Ok(Some(Output::Bytes(png_chunk(&snapshot, meter).await?)))
    }))
}

/// What storage is to keep. A board of more than `max_cells` is refused before it is copied.
pub fn snapshot_to_keep(
    game: &Game,
    id: u32,
    instant: Instant,
    max_cells: f64,
) -> Result<Rc<Snapshot>> {
    let (document, parked) =
        (&game.document, game.parked.get(Some(id)).map(|it| it.snapshot_at(instant)));
    let (population, is_tree) = match &parked {
        Some(snapshot) => (snapshot.population, snapshot.tree_bytes().is_some()),
        None if id == document.state().id => {
            (document.population_at(instant), document.universe().costs().stores_tree)
        }
        None => return Err(Reason::NoMemory.into()),
    };
    if population > max_cells || population > MAX_KEPT_CELLS && !is_tree {
        return Err(too_many_to_keep());
    }
    parked.map_or_else(|| document.snapshot_at(instant), Ok)
}

pub async fn text_to_keep(snapshot: &Snapshot, meter: &Meter) -> Result<String> {
    let tree_bytes = snapshot.tree_bytes().filter(|&bytes| bytes <= MAX_KEPT_TREE);
    let nests_well = !snapshot.has_history()
        && tree_bytes.is_some_and(|bytes| 4.0 * (bytes as f64) < snapshot.population);
    let spelled = match snapshot.population > MAX_KEPT_CELLS || nests_well {
        true => Err(too_many_to_keep()),
        false => snapshot.rle(rle::Layout { has_history: true, ..Default::default() }, meter).await,
    };
    match spelled {
        Err(_) if tree_bytes.is_some() => snapshot.macrocell(MAX_TEXT, meter).await,
        outcome => outcome,
    }
}

fn too_many_to_keep() -> vida::Error {
    Reason::TooManyCells { limit: MAX_KEPT_CELLS as i64 }.into()
}
