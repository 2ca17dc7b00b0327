//! What the page reads of a universe's rule and surface.

use serde::Serialize;
use tsify::Tsify;
use vida::rule::{self, Mechanism, Rule};
use vida::topology::{Axis, Shape, Topology};
use vida::universe::Universe;

/// What a state stands for.
#[derive(Debug, Serialize, Tsify)]
pub struct Role {
    #[tsify(
        type = r#""dead" | "alive" | "dying" | "empty" | "head" | "tail" | "wire" | "colour" | "ant" | "numbered""#
    )]
    kind: &'static str,
    /// The stage of dying, or the colour, which may be that under an ant.
    number: u8,
    /// An ant's, in quarter turns clockwise from north.
    heading: u8,
}

impl From<rule::Role> for Role {
    fn from(role: rule::Role) -> Self {
        let (kind, number, heading) = match role {
            rule::Role::Dead => ("dead", 0, 0),
            rule::Role::Alive => ("alive", 0, 0),
            rule::Role::Dying(stage) => ("dying", stage, 0),
            rule::Role::Empty => ("empty", 0, 0),
            rule::Role::Head => ("head", 0, 0),
            rule::Role::Tail => ("tail", 0, 0),
            rule::Role::Wire => ("wire", 0, 0),
            rule::Role::Colour(colour) => ("colour", colour, 0),
            rule::Role::Ant { colour, heading } => ("ant", colour, heading),
            rule::Role::Numbered => ("numbered", 0, 0),
        };
        Self { kind, number, heading }
    }
}

/// How many arrangements of some number of neighbours give life.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Share {
    None,
    Some,
    All,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RuleInfo {
    /// By state.
    roles: Vec<Role>,
    states: u16,
    /// How many cells are a cell's neighbours.
    neighbours: u32,
    /// How far away a neighbour may lie.
    range: u32,
    /// Whether cells show as their states.
    is_coloured: bool,
    /// Red, green and blue by state, where a table gives them. It is empty if that gives none.
    colours: Vec<Option<(u8, u8, u8)>>,
    /// Whether empty space comes alive, so that what shows is how cells differ from it.
    has_b0: bool,
    allows_b0: bool,
    has_census: bool,
    has_preview: bool,
    /// Golly reads macrocell only into HashLife, which cannot run every rule.
    golly_reads_macrocell: bool,
    /// By the number of neighbours. They are empty unless the rule is written as such counts.
    birth: Vec<Share>,
    survival: Vec<Share>,
    #[tsify(type = r#""plain" | "tube" | "strip" | "shifted" | "klein" | "cross" | "sphere""#)]
    surface: &'static str,
    /// The arrows that show how the edges join. A plain surface has none.
    arrows: Vec<Arrow>,
}

/// Two that have as many heads are laid on one another when their edges are joined.
#[derive(Debug, Serialize, Tsify)]
pub struct Arrow {
    #[tsify(type = r#""top" | "bottom" | "left" | "right""#)]
    side: &'static str,
    /// In cells along the side. On an endless one it may lie anywhere.
    at: f64,
    /// 1 if it points right or down, else −1.
    way: i8,
    heads: u8,
}

impl RuleInfo {
    pub fn of(universe: &Universe) -> Self {
        let rule = universe.current_rule();
        let counted = rule
            .adjacent()
            .filter(|adjacent| adjacent.is_counted())
            .map(|adjacent| &adjacent.transitions);
        let half = |alive| {
            let counts = counted
                .into_iter()
                .flat_map(|it| (0..=it.count(!0)).map(move |n| it.share(alive, n)));
            let share = |share| match share {
                rule::Share::None => Share::None,
                rule::Share::Some => Share::Some,
                rule::Share::All => Share::All,
            };
            counts.map(share).collect()
        };
        let colours = rule.table().into_iter().flat_map(|table| &table.colours);
        Self {
            roles: (0..rule.states()).map(|state| rule.role(state as u8).into()).collect(),
            states: rule.states(),
            neighbours: match rule {
                Rule::Ranged(ranged) => ranged.neighbour_count(),
                _ => universe.rows_around(0, 0).count() as u32,
            },
            range: rule.range() as u32,
            is_coloured: rule.is_coloured(),
            colours: colours.map(|colour| colour.map(Into::into)).collect(),
            has_b0: rule.adjacent().is_some_and(|adjacent| adjacent.has_b0()),
            allows_b0: rule.adjacent().is_some_and(|adjacent| adjacent.generations.is_none()),
            has_census: rule.has_census(),
            has_preview: matches!(rule.mechanism(0), Mechanism::Ring(..)),
            golly_reads_macrocell: !matches!(rule, Rule::Ranged(_)) && rule.beat() == 1,
            birth: half(false),
            survival: half(true),
            surface: match universe.surface().shape {
                Shape::Plain => "plain",
                Shape::Endless(_) if universe.surface().wraps() => "tube",
                Shape::Endless(_) => "strip",
                Shape::Shifted(..) => "shifted",
                Shape::Klein(..) => "klein",
                Shape::Cross => "cross",
                Shape::Sphere => "sphere",
            },
            arrows: arrows(universe.surface()),
        }
    }
}

/// Each starts in the middle of the top or the right, and its twin is where the surface takes that.
fn arrows(surface: Topology) -> Vec<Arrow> {
    let (home, mut arrows) = (surface.home(), Vec::new());
    if surface.shape == Shape::Plain || !surface.wraps() {
        return arrows;
    }
    for (heads, axis) in [(1, Axis::Horizontal), (2, Axis::Vertical)] {
        let (side, at, (x, y), (dx, dy)) = match axis {
            _ if matches!(surface.shape, Shape::Endless(endless) if endless != axis) => continue,
            Axis::Horizontal => ("top", home.columns / 2, (home.columns / 2, -1), (1, 0)),
            Axis::Vertical => ("right", home.rows / 2, (home.columns, home.rows / 2), (0, 1)),
        };
        let (twin, behind) = (surface.wrapped((x, y)), surface.wrapped((x - dx, y - dy)));
        let (twin_side, twin_at, step) = match (axis, surface.shape == Shape::Sphere) {
            (Axis::Horizontal, false) | (Axis::Vertical, true) => {
                ("bottom", twin.0, twin.0 - behind.0)
            }
            _ => ("left", twin.1, twin.1 - behind.1),
        };
        // A longer step has gone round the end of the side.
        let way = if step == -1 || step > 1 { -1 } else { 1 };
        arrows.push(Arrow { side, at: at as f64 + 0.5, way: 1, heads });
        arrows.push(Arrow { side: twin_side, at: twin_at as f64 + 0.5, way, heads });
    }
    arrows
}
