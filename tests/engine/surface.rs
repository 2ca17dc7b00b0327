//! The crate's public names, with their types. One may be added here; none may ever change.

use vida::*;

type Outcome<T> = Result<T, Error>;
type Cell = (i64, i64);

#[test]
fn the_public_surface_keeps_its_signatures() {
    let _: fn(u32, u32) -> Outcome<Universe> = Universe::new;
    let _: [fn(&'static str) -> Outcome<Universe>; 2] = [Universe::named, Universe::parse];
    let _: [fn(&Universe) -> u32; 2] = [Universe::columns, Universe::rows];
    let _: [fn(&Universe) -> u64; 2] = [Universe::generation, Universe::population];
    let _: fn(&Universe) -> Option<Rect> = Universe::bounds;
    let _: fn(&Universe) -> Edges = Universe::edges;
    let _: fn(&mut Universe, Edges) -> Outcome<()> = Universe::set_edges;
    let _: fn(&Universe) -> String = Universe::rule;
    let _: fn(&mut Universe, &str) -> Outcome<()> = Universe::set_rule;
    let _: fn(&mut Universe, u64) -> Outcome<()> = Universe::step;
    let _: fn(&Universe, i64, i64) -> Outcome<bool> = Universe::get;
    let _: fn(&mut Universe, i64, i64, bool) -> Outcome<()> = Universe::set;
    let _: fn(&mut Universe, i64, i64) -> Outcome<()> = Universe::toggle;
    let _: fn(&mut Universe, f64, Option<u32>) -> Outcome<u32> = Universe::randomize;
    let _: fn(&mut Universe, &Universe, i64, i64, Orientation) -> Outcome<()> = Universe::place;
    let _: fn(&mut Universe) = Universe::clear;
    let _: fn(&mut Universe, u32, u32) -> Outcome<()> = Universe::resize;
    let _: fn(&Universe) -> Outcome<Vec<u8>> = Universe::cells;
    let _: fn(&Universe, Rect) -> Outcome<Vec<u8>> = Universe::cells_in;
    let _: fn(&Universe) -> Outcome<Vec<Cell>> = Universe::live_cells;
    let _: fn(&Universe) -> Option<&str> = Universe::name;
    let _: fn(&Universe) -> &[String] = Universe::comments;
    let _: fn(&Universe) -> &[Error] = Universe::warnings;
    let _: fn(&Universe, Format) -> Outcome<String> = Universe::format;
    let _: fn(&Universe, i64, i64) -> Outcome<Explanation> = Universe::explain;
    let _: fn(&Universe) -> Outcome<Vec<Species>> = Universe::census;

    let _: fn(&Universe) -> u32 = Universe::states;
    let _: fn(&Universe, i64, i64) -> Outcome<u8> = Universe::get_state;
    let _: fn(&mut Universe, i64, i64, u8) -> Outcome<()> = Universe::set_state;
    let _: fn(&Universe) -> String = Universe::topology;
    let _: fn(&mut Universe, &str) -> Outcome<()> = Universe::set_topology;
    let _: fn(&Universe) -> Outcome<Identity> = Universe::identify;
    let _: fn(&Universe, u64) -> Outcome<Option<u64>> = Universe::lifespan;
    let _: fn(&Universe) -> Universe = Universe::clone;
    let _: fn(Topology, Rule) -> Outcome<Universe> = Universe::with;
    let _: fn(&Universe) -> &Rule = Universe::current_rule;
    let _: fn(&Universe) -> Topology = Universe::surface;
    let _: fn(&mut Universe, Rule) -> Outcome<()> = Universe::apply_rule;
    let _: fn(&mut Universe, Topology) -> Outcome<()> = Universe::apply_topology;
    let _: fn(&Universe) -> LiveCells = Universe::iter;
    let _ = |it: Identity| -> [Option<f64>; 2] { [it.heat, it.volatility] };
    let _ = |it: Identity| -> (Kind, Option<u64>, i64, i64) { (it.kind, it.period, it.dx, it.dy) };

    let error = std::thread::spawn(|| Universe::new(99_999, 1)).join().unwrap().unwrap_err();
    assert_eq!((error.code().as_str(), error.line()), ("too-large", None));
    assert_eq!(error.details().collect::<Vec<_>>(), [("limit", &Detail::Number(16_384))]);
}

#[test]
fn the_public_types_cross_threads_and_panics() {
    use std::panic::{RefUnwindSafe, UnwindSafe};
    fn check<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + std::fmt::Debug>() {}
    check::<Universe>();
    check::<Error>();
}
