use vida::{ErrorCode, Universe};

fn canonical(rule: &str) -> Result<String, vida::Error> {
    let mut universe = Universe::new(1, 1).unwrap();
    universe.set_rule(rule).map(|()| universe.rule())
}

#[test]
fn every_spelling_gives_the_canonical_one() {
    let spellings: [(&str, &[&str]); 8] = [
        (
            "B3/S23",
            &["b3s23", "B3S23", "S23/B3", "B3/S32", "23/3", " B3 / S23 ", "s23b3", "B3_S23"],
        ),
        ("B3/S23", &["Life", "Conway’s Life", "conway", "LifeHistory", "B3/S23Super", "B3/23"]),
        ("B2/S", &["B2", "/2", "Seeds", "b2s"]),
        ("B/S23", &["S23", "23/"]),
        ("B3678/S34678", &["Day & Night", "DAY AND NIGHT"]),
        ("B2-a/S12", &["B2cekin/S21", "Just Friends", "b2-as12", "12/2-a"]),
        ("B3/S2-i34q", &["tlife", "B3aceijknqry/S2aeckn34q"]),
        ("B2ace/S4-tz", &["B2-ikn/S4-zt"]),
    ];
    for (expected, rules) in spellings {
        for rule in rules {
            assert_eq!(canonical(rule).as_deref(), Ok(expected), "{rule}");
        }
    }
}

#[test]
fn other_families_are_refused_by_name() {
    let families = [
        ("B03/S23", "B0"),
        ("345/2/4", "Generations"),
        ("B2/S/C3", "Generations"),
        ("B2/S34H", "hexagonal"),
        ("B2/S013V", "von Neumann"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("W110", "one-dimensional"),
        ("MAPARYXfhZofugWaH7o", "MAP"),
        ("BriansBrain", "rule table"),
    ];
    for (rule, family) in families {
        let error = canonical(rule).unwrap_err();
        assert_eq!(error.code(), ErrorCode::UnsupportedRule, "{rule}");
        assert!(error.to_string().replace(rule, "").contains(family), "{error}");
    }
}

#[test]
fn what_is_no_rule_is_refused() {
    for rule in ["", "23", "B3/S29", "B1a/S", "B8c/S", "B2-/S", "B3/B4", "B3/S23:T8,8", "B3/S2é"] {
        assert_eq!(canonical(rule).unwrap_err().code(), ErrorCode::BadRule, "{rule}");
    }
}
