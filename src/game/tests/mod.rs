mod editing;
mod insight;
mod time;

use super::{Brush, Game, Settings, Step, Turn};
use crate::base::geometry::Rect;
use crate::format::Format;
use crate::topology::Edges;
use crate::universe::Universe;

const EDGES: [Edges; 3] = [Edges::Torus, Edges::Fixed, Edges::Infinite];
const TURNS: [Turn; 4] =
    [Turn::Clockwise, Turn::Anticlockwise, Turn::LeftToRight, Turn::TopToBottom];

fn game_with_soup(edges: Edges, seed: u32) -> Game {
    let mut universe = Universe::new(40, 30).unwrap();
    universe.set_edges(edges).unwrap();
    universe.randomize(30.0, Some(seed)).unwrap();
    let mut game = Game::new(universe);
    game.set_canvas(400.0, 300.0);
    game.show(Rect::new(0, 0, 40, 30));
    game
}

fn finish(game: &mut Game) {
    while game.work().unwrap() {}
    game.close_step();
}

fn state(game: &Game) -> (String, u32, u32) {
    (game.universe.format(Format::Rle).unwrap(), game.universe.columns(), game.universe.rows())
}
