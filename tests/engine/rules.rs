use vida::{ErrorCode, Universe};

fn canonical(rule: &str) -> Result<String, vida::Error> {
    let mut universe = Universe::new(1, 1).unwrap();
    universe.set_rule(rule).map(|()| universe.rule())
}

#[test]
fn every_spelling_gives_the_canonical_one() {
    let spellings: [(&str, &[&str]); 9] = [
        (
            "B3/S23",
            &["b3s23", "B3S23", "S23/B3", "B3/S32", "23/3", " B3 / S23 ", "s23b3", "B3_S23"],
        ),
        ("B3/S23", &["Life", "Conway’s Life", "conway", "LifeHistory", "B3/S23Super", "B3/23"]),
        ("MAP6super", &["map6super", "MAP6superSuper"]),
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
fn the_other_families_have_canonical_spellings_too() {
    let spellings: [(&str, &[&str]); 9] = [
        ("B03/S23", &["b30s23"]),
        ("B2/S34H", &["34/2h"]),
        ("B2/S013V", &["s013b2v"]),
        ("W110", &["w110"]),
        ("/2/3", &["B2/S/C3", "B2/S/3", "g3b2s", "Brian's Brain", "BriansBrain"]),
        ("345/2-a/4", &["S345/B2-a/G4", "543/2cekin/4"]),
        ("R5,C0,M1,S34..58,B34..45,NM", &["5,34,45,34,58", "r5,c2,m1,s34..58,b34..45,nm", "Bosco"]),
        ("R2,C0,S6-9,B7,11", &["R2,C2,S6,7,8-9,B11,7,NM"]),
        ("WireWorld", &["wireworld"]),
    ];
    for (expected, rules) in spellings {
        for rule in rules {
            assert_eq!(canonical(rule).as_deref(), Ok(expected), "{rule}");
        }
    }
}

#[test]
fn what_is_not_run_is_refused_by_name() {
    let families = [
        ("23/03/4", "B0"),
        ("R2,C0,M0,S3..5,B0..4,NM", "B0"),
        ("JvN29", "JvN"),
        ("R1,C0,S2,B3,NW111101111", "weighted"),
        ("B4/S34L", "triangular"),
        ("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Margolus"),
        ("B2o/S2m34H", "isotropic hexagonal"),
        ("Codd", ".rule"),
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
