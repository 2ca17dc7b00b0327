//! Allocation that fails with an error. A failed `Vec` would abort every board of the page.

use crate::base::error::{Reason, Result};
use rustc_hash::FxHashMap;
use std::hash::Hash;

pub fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    refill(&mut items, value, length)?;
    Ok(items)
}

pub fn refill<T: Clone>(items: &mut Vec<T>, value: T, length: usize) -> Result<()> {
    items.clear();
    lengthen(items, value, length)
}

pub fn lengthen<T: Clone>(items: &mut Vec<T>, value: T, length: usize) -> Result<()> {
    items.try_reserve_exact(length - items.len()).map_err(|_| Reason::NoMemory)?;
    items.resize(length, value);
    Ok(())
}

pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    items.try_reserve(more).map_err(|_| Reason::NoMemory.into())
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
    text.try_reserve(more).map_err(|_| Reason::NoMemory.into())
}

pub fn insert<K: Eq + Hash, V>(map: &mut FxHashMap<K, V>, key: K, value: V) -> Result<()> {
    map.try_reserve(1).map_err(|_| Reason::NoMemory)?;
    map.insert(key, value);
    Ok(())
}
