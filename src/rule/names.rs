//! Rules that are called by name. Each is the one that Golly or LifeViewer knows by it.

use super::table::BUILT_IN;
use crate::base::names;

#[rustfmt::skip]
const NAMES: &[(&str, &str)] = &[
    ("Life", "B3/S23"), ("Conway", "B3/S23"), ("Conway's Life", "B3/S23"),
    ("Game of Life", "B3/S23"), ("Conway's Game of Life", "B3/S23"),

    ("2x2", "B36/S125"), ("34 Life", "B34/S34"), ("Amoeba", "B357/S1358"),
    ("Anneal", "B4678/S35678"), ("Assimilation", "B345/S4567"), ("Bacteria", "B34/S456"),
    ("Coagulations", "B378/S235678"), ("Coral", "B3/S45678"), ("Day & Night", "B3678/S34678"),
    ("Day and Night", "B3678/S34678"), ("Diamoeba", "B35678/S5678"), ("DotLife", "B3/S023"),
    ("DrighLife", "B367/S23"), ("DryLife", "B37/S23"), ("EightLife", "B3/S238"),
    ("Flakes", "B3/S012345678"), ("Flock", "B3/S12"), ("Fredkin", "B1357/S02468"),
    ("Gnarl", "B1/S1"), ("Grounded Life", "B35/S23"), ("H-Trees", "B1/S012345678"),
    ("HighFlock", "B36/S12"), ("HighLife", "B36/S23"), ("Holstein", "B35678/S4678"),
    ("HoneyLife", "B38/S238"), ("Iceballs", "B25678/S5678"), ("IronLife", "B36/S238"),
    ("Life without Death", "B3/S012345678"), ("Live Free or Die", "B2/S0"),
    ("LongLife", "B345/S5"), ("LowDeath", "B368/S238"), ("LowLife", "B3/S13"),
    ("Maze", "B3/S12345"), ("Maze with Mice", "B37/S12345"), ("Mazectric", "B3/S1234"),
    ("Morley", "B368/S245"), ("Move", "B368/S245"), ("Pedestrian Life", "B38/S23"),
    ("Persian Rug", "B234/S"), ("Pseudo Life", "B357/S238"), ("Replicator", "B1357/S1357"),
    ("Seeds", "B2/S"), ("Serviettes", "B234/S"), ("SnowLife", "B3/S1237"),
    ("Stains", "B3678/S235678"), ("Vote", "B5678/S45678"), ("Walled Cities", "B45678/S2345"),

    ("Goat Flock", "B2in3/S123a"), ("Just Friends", "B2-a/S12"), ("LeapLife", "B2n3/S23-q"),
    ("Omosso", "B2k3acijr4ijqy6i7c/S2aek3ijnqr4it5n"), ("Salad", "B2i34c/S2-i3"),
    ("Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"), ("tDryLife", "B37/S2-i34q"),
    ("tHighLife", "B36/S2-i34q"), ("tlife", "B3/S2-i34q"),

    ("Bombers", "345/24/25"), ("Brian's Brain", "/2/3"), ("Caterpillars", "124567/378/4"),
    ("Fireworks", "2/13/21"), ("Frogs", "12/34/3"), ("Lava", "12345/45678/8"),
    ("Spirals", "2/234/5"), ("Star Wars", "345/2/4"), ("Sticks", "3456/2/6"), ("Swirl", "23/34/8"),
    ("Transers", "345/26/5"), ("Worms", "3467/25/6"),

    ("Bosco", "5,34,45,34,58"), ("Bosco's rule", "5,34,45,34,58"), ("Bugs", "5,34,45,34,58"),
    ("Majority", "4,41,81,41,81"), ("Waffle", "7,75,170,100,200"),
];

pub fn rule_named(name: &str) -> Option<&'static str> {
    NAMES.iter().find(|(known, _)| names::are_alike(known, name)).map(|&(_, rule)| rule)
}

pub fn nearest(name: &str) -> Option<&'static str> {
    names::nearest(name, NAMES.iter().map(|&(name, _)| name).chain(BUILT_IN.map(|it| it.0)))
        // A table's name may only begin like one of ours, as Langtons-Loops does.
        .filter(|known| {
            strsim::normalized_levenshtein(&known.to_ascii_lowercase(), &name.to_ascii_lowercase())
                >= 0.7
        })
}
