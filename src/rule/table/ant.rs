//! Langton's ant and its kin. With k colours, an ant is state k + 4 × colour + heading, and the
//! headings go clockwise from north. It turns, moves its cell on to the next colour, and steps.

use super::Around;

/// `turns` has an `L` or an `R` for each colour.
pub fn next(turns: &[u8], state: u8, around: Around) -> u8 {
    let colours = turns.len() as u8;
    let ant = |state: u8| state.checked_sub(colours).map(|ant| (ant / 4, ant % 4));
    let departure = |state| {
        let (colour, heading) = ant(state)?;
        Some((heading + if turns[usize::from(colour)] == b'R' { 1 } else { 3 }) % 4)
    };
    let colour = ant(state).map_or(state, |(colour, _)| (colour + 1) % colours);
    let comes = |&heading: &u8| departure(around[usize::from(heading ^ 2) * 2]) == Some(heading);
    let mut arrivals = (0..4).filter(comes);
    match (arrivals.next(), arrivals.next()) {
        (Some(heading), None) => colours + 4 * colour + heading,
        // Ants that meet vanish.
        _ => colour,
    }
}
