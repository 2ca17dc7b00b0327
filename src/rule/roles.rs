//! What a rule's states stand for, and why a cell passes from one to the next.

use super::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Dead,
    Alive,
    /// Which stage it is, from 1.
    Dying(u8),
    /// WireWorld's four.
    Empty,
    Head,
    Tail,
    Wire,
    /// What an ant walks on.
    Colour(u8),
    /// Its heading counts quarter turns clockwise from north.
    Ant {
        colour: u8,
        heading: u8,
    },
    /// A table tells nothing of it.
    Numbered,
}

/// What a step does to a cell, where that is not living or dying by its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    /// A dying cell goes on to its next stage, or is gone.
    Fades,
    Ends,
    /// In WireWorld: an empty cell stays so, a head and a tail move on, and a wire fires or not.
    Empty,
    Head,
    Tail,
    Sparks,
    Idles,
    /// An ant leaves it, none comes, or one does.
    Walks,
    Waits,
    Visited,
    /// Under any other table.
    Stays,
    Becomes,
}

#[doc(hidden)]
impl Rule {
    pub fn role(&self, state: u8) -> Role {
        match self.table() {
            Some(table) if table.is_wireworld() => {
                [Role::Empty, Role::Head, Role::Tail, Role::Wire][usize::from(state & 3)]
            }
            // Each colour is a state, and so is an ant on it in each of four headings.
            Some(table) if table.is_ant() => match state.checked_sub((table.states / 5) as u8) {
                Some(ant) => Role::Ant { colour: ant / 4, heading: ant % 4 },
                None => Role::Colour(state),
            },
            Some(_) => Role::Numbered,
            None if state > 1 => Role::Dying(state - 1),
            None if state == 1 => Role::Alive,
            None => Role::Dead,
        }
    }

    /// The state that has a role, if one does.
    pub fn state_of(&self, role: Role) -> Option<u8> {
        (0..self.states()).map(|state| state as u8).find(|&state| self.role(state) == role)
    }

    pub fn transition(&self, state: u8, next: u8) -> Option<Transition> {
        Some(match (self.role(state), next) {
            (Role::Dead | Role::Alive, _) => return None,
            (Role::Dying(_), 0) => Transition::Ends,
            (Role::Dying(_), _) => Transition::Fades,
            (Role::Empty, _) => Transition::Empty,
            (Role::Head, _) => Transition::Head,
            (Role::Tail, _) => Transition::Tail,
            (Role::Wire, 1) => Transition::Sparks,
            (Role::Wire, _) => Transition::Idles,
            (Role::Ant { .. }, _) => Transition::Walks,
            (Role::Colour(_), _) if next == state => Transition::Waits,
            (Role::Colour(_), _) => Transition::Visited,
            (Role::Numbered, _) if next == state => Transition::Stays,
            (Role::Numbered, _) => Transition::Becomes,
        })
    }
}
