use super::*;
use crate::game::task::Experimenting;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use vida::analysis::{self, Experiment, Identification, Run, Trial};
use vida::base::geometry::Size;
use vida::base::sliced::at_once;
use vida::format::library;

pub fn trials_of(experiment: &Experiment) -> Vec<Trial> {
    let mut game = game_with(Edges::Torus, []);
    game.scheduler.start(Box::new(Experimenting::new(
        vida::analysis::Laboratory::new(experiment.clone()).unwrap(),
        0,
    )));
    let batches = finish(&mut game).into_iter().map(|(_, event)| match event {
        Event::Output(Output::Trials(trials)) | Event::Done(Some(Output::Trials(trials))) => trials,
        other => panic!("{other:?}"),
    });
    batches.flatten().collect()
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default() })]

    #[test]
    fn prop_the_same_seeds_give_the_same_experiment(
        seed: u32, densities in prop::collection::vec(0.0..100.0, 1..4), generations in 0..200_u64,
    ) {
        let (size, rule, edges) = (Size::new(24, 16).unwrap(), Default::default(), EDGES.to_vec());
        let experiment = Experiment { size, rule, edges, densities, repeats: 3, generations, seed, symmetry: None, has_census: true, has_lifespan: false };
        let trials = trials_of(&experiment);
        prop_assert_eq!(trials.len(), 9 * experiment.densities.len());
        prop_assert_eq!(&trials, &trials_of(&experiment));
        for trial in trials {
            let mut alone = Universe::new(24, 16).unwrap();
            alone.set_edges(trial.edges).unwrap();
            alone.randomize(trial.density, Some(trial.seed)).unwrap();
            alone.step(generations).unwrap();
            prop_assert_eq!(trial.population, alone.population());
            prop_assert!(trial.census.into_iter().map(|(species, _)| species).eq(alone.census().unwrap()));
        }
    }
}

#[test]
fn every_periodic_pattern_and_gun_of_the_library_is_named() {
    for entry in library::entries() {
        let mut pattern = Universe::named(entry.id).unwrap();
        let repeats = pattern.identify().unwrap().period.is_some();
        pattern.step(if repeats { 37 } else { 0 }).unwrap();
        let identification =
            at_once(async |meter| Identification::of(&Run::starting_with(&pattern)?, meter).await)
                .unwrap();
        assert_eq!(
            identification.entry.map(|it| it.id),
            repeats.then_some(entry.id),
            "{:?}",
            identification.code
        );
    }
}

#[test]
fn a_lifespan_is_met_at_its_very_generation() {
    use analysis::Goal::{Extinct, Lasts};
    for (goal, is_met) in
        [(Lasts(130), true), (Lasts(131), false), (Extinct(130), true), (Extinct(129), false)]
    {
        let diehard = Universe::named("diehard").unwrap().at_generation(150);
        assert_eq!(
            at_once(async |meter| goal.judge(diehard, &[], meter).await).unwrap().is_met,
            is_met,
            "{goal:?}"
        );
    }
}
