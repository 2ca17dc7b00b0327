//! All who tell how a run ends agree with one another, and with remembering every generation.

use super::classroom::trials_of;
use super::*;
use crate::game::task::{Charting, Noticing};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::HashMap;
use vida::analysis::{self, Experiment, Identification, Kind};
use vida::base::sliced::at_once;

const SURFACES: [&str; 10] =
    ["T12,9", "P12,9", "", "T0,9", "P12,0", "T12+5,9", "K12*,9", "K12,8*+1", "C12,9", "S10"];
const LIMIT: u64 = 5000;

/// The first generation that is ever seen again, on a bounded surface.
fn by_memory(mut universe: Universe) -> Option<u64> {
    let mut seen = HashMap::new();
    (0..2 * LIMIT).find_map(|generation| {
        let first = seen.insert(universe.cells().unwrap(), generation);
        universe.step(1).unwrap();
        first
    })
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default() })]

    #[test]
    fn prop_all_tellers_of_an_ending_agree(
        seed: u32, asked_at in prop::sample::select(&[0, 1, 7, 60, 333, 4000]), rule in prop::sample::select(&["B3/S23", "B3/S23", "B36/S23", "23/3/3"]),
    ) {
        for surface in SURFACES {
            let mut soup = Universe::new(12, 9).unwrap();
            soup.set_rule(rule).unwrap();
            soup.set_topology(surface).unwrap();
            soup.randomize(35.0, Some(seed)).unwrap();
            let since = soup.lifespan(LIMIT).unwrap();
            let about = format!("{rule} on {surface}");
            if soup.surface().is_bounded() {
                prop_assert_eq!(since, by_memory(soup.clone()), "{}", about);
            }
            let Some(since) = since else { continue };

            let mut game = Game::new(soup.clone());
            game.scheduler.start(Box::new(Noticing::default()));
            start_advance(&mut game, asked_at);
            finish(&mut game);
            let run = game.document.run().unwrap();
            let ahead = at_once(async |meter| run.forecast(LIMIT, meter).await).unwrap();
            prop_assert_eq!(ahead.ending.map(|it| it.since), Some(since), "running ahead, {}", about);
            let identification = at_once(async |meter| Identification::of(&run, meter).await).unwrap();
            if identification.identity.kind == Kind::Unsettled {
                let settled = identification.settled.and_then(|it| it.ending).map(|it| it.since);
                prop_assert_eq!(settled, (since <= asked_at).then_some(since), "Identify, {}", about);
            }

            let later = game.universe().clone();
            let left = since.saturating_sub(asked_at);
            prop_assert_eq!(later.lifespan(LIMIT).unwrap(), Some(left), "the API, {}", about);
            for (lasts, is_met) in [(left, true), (left + 1, false)] {
                let goal = analysis::Goal::Lasts(lasts);
                let verdict = at_once(async |meter| goal.judge(later.clone(), &[], meter).await).unwrap();
                let told = verdict.forecast.unwrap().ending.unwrap().since;
                prop_assert_eq!((verdict.is_met, told), (is_met, since.max(asked_at)), "a challenge, {}", about);
            }

            for generation in [since + 1, since.max(1) - 1] {
                start_going_to(&mut game, generation);
                finish(&mut game);
                let lasting = game.document.ending().filter(|it| it.until == u64::MAX);
                prop_assert_eq!(lasting.map(|it| it.since), (generation >= since).then_some(since), "the line, {}", about);
            }

            if soup.surface() == Topology::plain(soup.surface().size, soup.edges()) {
                let trials = trials_of(&Experiment { symmetry: None,
                    size: soup.surface().size, rule: soup.current_rule().clone(), edges: vec![soup.edges()], densities: vec![35.0],
                    repeats: 1, generations: LIMIT, seed, has_census: false, has_lifespan: true,
                });
                prop_assert_eq!(trials[0].lifespan, Some(since), "an experiment, {}", about);
            }
        }
    }
}

#[test]
fn a_glider_on_a_twisted_surface_is_told_by_its_true_period() {
    for surface in ["K60*,40", "S40", "C30,30"] {
        let glider = format!("#CXRLE Pos=-2,3\nx = 3, y = 3, rule = B3/S23:{surface}\nbo$2bo$3o!");
        let mut alone = Universe::parse(&glider).unwrap();
        let first = alone.cells().unwrap();
        let period = (1..5000).find(|_| alone.step(1).is_ok() && alone.cells().unwrap() == first);
        for generation in (1..200).step_by(13) {
            let mut game = Game::new(Universe::parse(&glider).unwrap());
            game.document.step(generation).unwrap();
            game.scheduler.start(Box::new(Noticing::default()));
            finish(&mut game);
            let told = game.document.ending().map(|it| (it.since, it.period));
            assert_eq!(told, Some((0, period.unwrap())), "{surface} at {generation}");
        }
    }
}

#[test]
fn the_chart_finds_the_peak_that_a_jump_skipped() {
    let mut game = Game::new(Universe::named("acorn").unwrap());
    start_advance(&mut game, 1 << 30);
    finish(&mut game);
    assert!(!game.document.history().timeline.knows_peak());
    game.scheduler.start(Box::new(Noticing::default()));
    game.scheduler.start(Box::new(Charting::default()));
    finish(&mut game);
    let timeline = &game.document.history().timeline;
    let peak = timeline.chart.samples().into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    assert_eq!((timeline.knows_peak(), peak), (true, Some((4408, 1057.0))));
}
