//! Allocation that fails with an error. A failed `Vec` would abort every board of the page.
//!
//! Small allocations stay plain. They live on the headroom, which each entry from JavaScript checks
//! for, and which nothing large may take.

use crate::base::error::{Reason, Result};
use crate::base::sliced::{Meter, Sliced};
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicBool, Ordering};

const HEADROOM: usize = 128 << 10;
/// Bytes of fresh memory that take about a slice to touch.
pub const WARMED_AT_ONCE: usize = 1 << 18;

static IS_SCARCE: AtomicBool = AtomicBool::new(false);

/// Whether the device may kill the page long before an allocation fails, as a phone does.
pub fn is_scarce() -> bool {
    IS_SCARCE.load(Ordering::Relaxed)
}

pub fn set_scarce(is_scarce: bool) {
    IS_SCARCE.store(is_scarce, Ordering::Relaxed);
}

/// Most of a large allocation's time goes to the system's handing out of fresh pages. This touches
/// that much memory in slices, and frees it for the allocation that follows.
pub async fn warm(bytes: usize, meter: &Meter) {
    let mut pages = Vec::<u8>::new();
    // If it cannot be had, the allocation is what reports that.
    let _ = reserve(&mut pages, bytes);
    while pages.len() + WARMED_AT_ONCE < pages.capacity() {
        pages.resize(pages.len() + WARMED_AT_ONCE, 0);
        meter.spend(WARMED_AT_ONCE / 32).await;
    }
}

pub fn warming(bytes: usize) -> Sliced<()> {
    Sliced::new(async move |meter| {
        warm(bytes, meter).await;
        Ok(())
    })
}

/// Whether that many bytes can be had now, besides the headroom. It allocates nothing for good.
pub fn has_room(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    // Elsewhere memory is promised freely, and asking proves nothing.
    !cfg!(target_arch = "wasm32")
        || std::hint::black_box(&mut probe)
            .try_reserve_exact(bytes.saturating_add(HEADROOM))
            .is_ok()
}

/// Goes before plain allocations that may add up to that many bytes.
pub fn check_room(bytes: usize) -> Result<()> {
    if has_room(bytes) { Ok(()) } else { Err(Reason::NoMemory.into()) }
}

/// Takes back a growth that has left no headroom.
fn settle<T>(grown: &mut T, has_grown: bool, shrink: impl FnOnce(&mut T)) -> Result<()> {
    if has_grown && has_room(0) {
        return Ok(());
    }
    shrink(grown);
    Err(Reason::NoMemory.into())
}

pub fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    refill(&mut items, value, length)?;
    Ok(items)
}

pub fn copied<T: Clone>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = Vec::new();
    reserve(&mut copy, items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

pub fn refill<T: Clone>(items: &mut Vec<T>, value: T, length: usize) -> Result<()> {
    items.clear();
    lengthen(items, value, length)
}

pub fn lengthen<T: Clone>(items: &mut Vec<T>, value: T, length: usize) -> Result<()> {
    if length > items.capacity() {
        let has_grown = items.try_reserve_exact(length - items.len()).is_ok();
        settle(items, has_grown, Vec::shrink_to_fit)?;
    }
    items.resize(length, value);
    Ok(())
}

pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if more <= items.capacity() - items.len() {
        return Ok(());
    }
    let has_grown = items.try_reserve(more).is_ok();
    settle(items, has_grown, Vec::shrink_to_fit)
}

#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    if items.len() == items.capacity() {
        reserve(items, 1)?;
    }
    items.push(item);
    Ok(())
}

pub fn reserve_text(text: &mut String, more: usize) -> Result<()> {
    if more <= text.capacity() - text.len() {
        return Ok(());
    }
    let has_grown = text.try_reserve(more).is_ok();
    settle(text, has_grown, String::shrink_to_fit)
}

pub fn insert<K: Eq + Hash, V>(map: &mut FxHashMap<K, V>, key: K, value: V) -> Result<()> {
    if map.len() == map.capacity() {
        // The new table is twice the old, which is freed only afterwards.
        check_room(3 * map.len() * (size_of::<(K, V)>() + 1))?;
        map.try_reserve(1).map_err(|_| Reason::NoMemory)?;
    }
    map.insert(key, value);
    Ok(())
}
