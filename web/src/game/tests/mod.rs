mod changeover;
mod classroom;
mod documents;
mod editing;
mod endings;
mod insight;
mod large;
mod marks;
mod scheduling;
mod sparing;
mod time;

use super::task::{Event, Goal, Output, Pace, Slice, Stepping, TaskId};
use super::{Brush, Direction, Game, Gesture, Layer, Saved, Soup, Turn, export};
use std::cell::Cell;
use vida::base::error::Result;
use vida::base::geometry::Rect;
use vida::format::Format;
use vida::topology::{Edges, Topology};
use vida::universe::Universe;

const EDGES: [Edges; 3] = [Edges::Torus, Edges::Fixed, Edges::Infinite];
const TURNS: [Turn; 4] =
    [Turn::Clockwise, Turn::Anticlockwise, Turn::LeftToRight, Turn::TopToBottom];

fn soup(edges: Edges, seed: u32) -> Universe {
    let mut universe = Universe::new(40, 30).unwrap();
    universe.set_edges(edges).unwrap();
    universe.randomize(30.0, Some(seed)).unwrap();
    universe
}

fn game_of(universe: Universe) -> Game {
    let mut game = Game::new(universe);
    game.document.look().0.set_canvas(400.0, 300.0);
    game.document.look().0.show(Rect::new(0, 0, 40, 30));
    game
}

fn game_with_soup(edges: Edges, seed: u32) -> Game {
    game_of(soup(edges, seed))
}

/// A game with just these cells alive.
fn game_with(edges: Edges, cells: impl IntoIterator<Item = (i64, i64)>) -> Game {
    let mut universe = Universe::new(40, 30).unwrap();
    universe.set_edges(edges).unwrap();
    cells.into_iter().for_each(|(x, y)| universe.set(x, y, true).unwrap());
    game_of(universe)
}

fn large_soup(columns: u32, rows: u32, percent: f64) -> Game {
    let mut universe = Universe::new(columns, rows).unwrap();
    universe.randomize(percent, Some(1)).unwrap();
    Game::new(universe)
}

fn with_edges(game: &Game, edges: Edges) -> Topology {
    Topology::plain(game.universe().surface().size, edges)
}

fn set_edges(game: &mut Game, edges: Edges) -> Result<Option<TaskId>> {
    game.set_surface(with_edges(game, edges), None)
}

/// One undo step.
fn edit(game: &mut Game, change: &mut dyn FnMut(&mut Universe) -> Result<()>) -> Result<()> {
    let outcome = game.script(&mut |universe| change(universe).map(|()| true));
    game.document.end(Gesture::Script);
    outcome
}

fn clear(game: &mut Game) -> Result<()> {
    game.wipe(with_edges(game, Edges::Torus), None).map(drop)
}

fn randomize(game: &mut Game, seed: u32) -> Option<TaskId> {
    game.wipe(with_edges(game, Edges::Torus), Some(Soup { percent: 20.0, seed, symmetry: None }))
        .unwrap()
}

fn start_advance(game: &mut Game, generations: u64) -> TaskId {
    let goal = Goal::Ahead { generations, looped: None };
    game.scheduler.start(Box::new(Stepping::new(goal, Pace::Step)))
}

fn start_going_to(game: &mut Game, generation: u64) -> TaskId {
    game.scheduler.start(Box::new(Stepping::new(Goal::Generation(generation), Pace::Jump)))
}

fn select(game: &mut Game, area: Rect) {
    game.selection.select(area, game.document.universe().surface());
}

/// On a clock that gains ten milliseconds each time it is read, so that a slice is one budget.
fn work(game: &mut Game) -> Slice {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    game.work(&|| NOW.replace(NOW.get() + 10.0))
}

/// Works until nothing is left to do, and gives all that was heard but progress.
fn finish(game: &mut Game) -> Vec<(TaskId, Event)> {
    let mut heard = Vec::new();
    loop {
        let Slice { events, rest, .. } = work(game);
        heard.extend(events.into_iter().filter(|(_, event)| !matches!(event, Event::Progress(_))));
        if rest.is_none() {
            assert!(!heard.iter().any(|(_, event)| matches!(event, Event::Failed(_))), "{heard:?}");
            return heard;
        }
    }
}

fn state(game: &Game) -> (String, u32, u32) {
    let universe = game.universe();
    (universe.format(Format::Rle).unwrap(), universe.columns(), universe.rows())
}
