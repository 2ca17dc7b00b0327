use crate::support::live;
use vida::Universe;

#[test]
fn seeds_give_the_boards_they_always_gave() {
    let vectors =
        include_str!("../fixtures/seeds.txt").lines().filter(|line| !line.starts_with('#'));
    assert_eq!(vectors.clone().count(), 8);
    for line in vectors {
        let numbers: Vec<f64> = line.split(' ').map(|field| field.parse().unwrap()).collect();
        let [columns, rows, percent, seed, population, checksum] = numbers[..] else { panic!() };
        let mut universe = Universe::new(columns as u32, rows as u32).unwrap();
        assert_eq!(universe.randomize(percent, Some(seed as u32)), Ok(seed as u32));
        let found = live(&universe).iter().fold(0_u32, |sum, (x, y)| {
            sum.wrapping_mul(31).wrapping_add((y * columns as i64 + x) as u32)
        });
        assert_eq!((universe.population(), found), (population as u64, checksum as u32), "{line}");
    }
}

#[test]
fn every_cell_is_as_likely_as_any_other() {
    let mut hits = [0; 100];
    let mut universe = Universe::new(10, 10).unwrap();
    for seed in 0..4000 {
        universe.randomize(25.0, Some(seed)).unwrap();
        live(&universe).iter().for_each(|(x, y)| hits[(y * 10 + x) as usize] += 1);
    }
    // The mean is 1,000 and the standard deviation 27.
    assert!(hits.iter().all(|count| (890..1110).contains(count)), "{hits:?}");
}
