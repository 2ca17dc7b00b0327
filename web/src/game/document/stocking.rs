//! What Clear and Random add under a rule where cells in state 1 would do nothing.

use vida::Universe;
use vida::base::error::Result;
use vida::base::sliced::Meter;
use vida::rule::Role;

/// A loop of wire with an electron in it, apart from all else.
const CLOCK: [[u8; 6]; 5] =
    [[0; 6], [0, 0, 2, 1, 0, 0], [0, 3, 0, 0, 3, 0], [0, 0, 3, 3, 0, 0], [0; 6]];

/// An ant goes in the middle. A soup of WireWorld becomes wire, with electrons here and there.
pub async fn stock(board: &mut Universe, meter: &Meter) -> Result<()> {
    let (rule, home) = (board.current_rule().clone(), board.surface().home());
    let (x, y) = (home.columns / 2, home.rows / 2);
    if let Some(ant) = rule.state_of(Role::Ant { colour: 0, heading: 0 }) {
        board.set_state(x, y, ant)?;
    }
    if rule.role(1) != Role::Head || board.population() == 0 {
        return Ok(());
    }
    for row in 0..home.rows {
        for column in 0..home.columns {
            if board.get_state(column, row)? != 0 {
                let state = [2, 1, 3, 3, 3, 3, 3, 3, 3, 3, 3][((column + 4 * row) % 11) as usize];
                board.set_state(column, row, state)?;
            }
        }
        meter.spend(home.columns as usize).await;
    }
    for (row, states) in (y - 2..).zip(CLOCK) {
        for (column, state) in
            (x - 3..).zip(states).filter(|&(column, _)| home.contains(column, row))
        {
            board.set_state(column, row, state)?;
        }
    }
    Ok(())
}
