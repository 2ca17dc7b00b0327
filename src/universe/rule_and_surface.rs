//! A universe's rule and its surface, which together decide its engine.

use super::Universe;
use crate::base::error::{Reason, Result};
use crate::base::geometry::{Point, Rect, Size};
use crate::cells::{Below, Moved, Strip};
use crate::engine;
use crate::format::{self, board};
use crate::rule::{Circuit, Rule};
use crate::topology::{Edges, Topology};

impl Universe {
    /// What lies beyond the board. It is [`Edges::Torus`] wherever any sides are joined.
    pub fn edges(&self) -> Edges {
        self.topology.edges
    }

    /// Makes the surface a plain one. Cells keep their coordinates, and those off it are discarded.
    pub fn set_edges(&mut self, edges: Edges) -> Result<()> {
        self.reshape(Topology::plain(self.topology.size, edges), (0, 0))
    }

    /// The surface as Golly's suffix without its colon, such as `T60,40`. The plane's is empty.
    pub fn topology(&self) -> String {
        board::write(self.topology)
    }

    /// Changes the surface and the size. Cells keep their coordinates, and those off it are discarded.
    ///
    /// ```
    /// let mut universe = vida::Universe::new(5, 5)?;
    /// universe.set_topology("k30*,20")?;
    /// assert_eq!((universe.topology().as_str(), universe.columns()), ("K30*,20", 30));
    /// # Ok::<(), vida::Error>(())
    /// ```
    pub fn set_topology(&mut self, topology: &str) -> Result<()> {
        self.reshape(self.surface_named(topology)?, (0, 0))
    }

    #[doc(hidden)]
    pub fn surface_named(&self, suffix: &str) -> Result<Topology> {
        board::named(suffix, &self.rule, self.topology.size)
    }

    /// As [`set_topology`](Self::set_topology), with one that has been read already.
    pub fn apply_topology(&mut self, topology: Topology) -> Result<()> {
        self.reshape(topology.with_home(self.topology.size), (0, 0))
    }

    /// Changes the board's size. Cells keep their coordinates, and those off a bounded board are
    /// discarded.
    pub fn resize(&mut self, columns: u32, rows: u32) -> Result<()> {
        self.reshape(self.topology.resized(Size::new(columns.into(), rows.into())?)?, (0, 0))
    }

    /// Changes the topology, and moves the cells. Those that land off it are left out.
    #[doc(hidden)]
    pub fn reshape(&mut self, topology: Topology, shift: Point) -> Result<()> {
        self.transform(topology, self.rule.clone(), shift)
    }

    /// The rule in its canonical spelling, such as `B3/S23`, or the name of its table.
    pub fn rule(&self) -> String {
        self.rule.to_string()
    }

    /// How many states the rule has.
    pub fn states(&self) -> u32 {
        self.rule.states().into()
    }

    /// Takes a rule in any spelling, a common name such as `HighLife`, or the text of a `.rule`
    /// file. Cells in states that it lacks are cleared.
    pub fn set_rule(&mut self, rule: &str) -> Result<()> {
        self.apply_rule(self.rule_named(rule)?)
    }

    /// Its own table is known by name too.
    #[doc(hidden)]
    pub fn rule_named(&self, text: &str) -> Result<Rule> {
        let is_own = self.rule.table().is_some_and(|table| table.name == text);
        if is_own { Ok(self.rule.clone()) } else { format::read_rule(text) }
    }

    /// The rule itself, where [`rule`](Self::rule) gives its spelling.
    pub fn current_rule(&self) -> &Rule {
        &self.rule
    }

    /// As [`set_rule`](Self::set_rule), with one that has been read already.
    pub fn apply_rule(&mut self, rule: Rule) -> Result<()> {
        self.transform(self.topology, rule, (0, 0))
    }

    #[doc(hidden)]
    pub fn transform(&mut self, topology: Topology, rule: Rule, shift: Point) -> Result<()> {
        let topology = board::suited(topology, &rule)?;
        let gates = (rule != self.rule).then(|| rule.gates());
        let is_kept = shift == (0, 0)
            && !matches!(gates, Some(None))
            && self.engine.adapt(topology)
            && gates.flatten().is_none_or(|gates| self.engine.rewire(Circuit::of(&gates)));
        if !is_kept {
            let mut engine = engine::choose(topology, &rule)?;
            engine.paint(&Below(&Moved(&*self.engine, shift), rule.states()), true)?;
            self.engine = engine;
        }
        (self.topology, self.rule) = (topology, rule);
        self.move_history(shift);
        Ok(())
    }

    /// Whether any cell is in a state that a rule lacks.
    #[doc(hidden)]
    pub fn has_states_beyond(&self, rule: &Rule) -> bool {
        let check = &mut |strip: Strip| match u16::from(strip.state) < rule.states() {
            true => Ok(()),
            false => Err(Reason::ManyStates.into()),
        };
        rule.states() < self.rule.states() && self.scan(Rect::EVERYWHERE, check).is_err()
    }

    /// Goes before cells from elsewhere are added.
    #[doc(hidden)]
    pub fn check_states_up_to(&self, highest: u8) -> Result<()> {
        let (state, last) = (highest.into(), i64::from(self.states()) - 1);
        if state > last { Err(Reason::NoSuchState { state, last }.into()) } else { Ok(()) }
    }
}
