use proptest::prelude::*;

use super::*;

const NOW: Timestamp = Timestamp(1_800_000_000);

fn read(text: &str) -> Result<String, Vec<String>> {
    let labels = |near: Vec<Zone>| near.iter().map(Zone::label).collect();
    Zone::typed(text, NOW).map(|zone| zone.label()).map_err(labels)
}

fn places() -> Vec<String> {
    let names = jiff::tz::db().available().map(|name| name.as_str().to_owned());
    names.filter(|name| name.contains('/') && !name.starts_with("Etc/")).collect()
}

#[test]
fn a_zone_is_read_as_people_type_it() {
    for (typed, label) in [
        ("Accra", "Africa/Accra"),
        (" new york ", "America/New_York"),
        ("AMERICA / new-york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("St. John's", "America/St_Johns"),
        ("Accra, Ghana", "Africa/Accra"),
        ("EST", "America/New_York"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("thailand", "Asia/Bangkok"),
        ("gmt", "UTC"),
        ("UTC+0", "UTC"),
        ("UTC+7", "UTC+7"),
        ("(GMT −03:00)", "UTC-3"),
        ("+0530", "Asia/Kolkata"),
        ("utc+5.75", "Asia/Kathmandu"),
        ("Etc/GMT+7", "UTC-7"),
    ] {
        assert_eq!(read(typed).as_deref(), Ok(label), "{typed}");
    }
    assert_eq!(Zone::typed("utc", NOW), Ok(Zone::default()));
    assert!(read("buenos aires").unwrap().ends_with("/Buenos_Aires"));
    assert!(ALIASES.iter().all(|(name, _)| Zone::named(name).is_some()));
}

#[test]
fn what_is_misspelt_or_ambiguous_gets_suggestions_and_nonsense_gets_none() {
    for (typed, first) in
        [("Acra", "Africa/Accra"), ("kuala", "Asia/Kuala_Lumpur"), ("Bankok", "Asia/Bangkok")]
    {
        assert_eq!(read(typed).unwrap_err()[0], first);
    }
    assert_eq!(read("CST").unwrap_err(), ["America/Chicago", "Asia/Shanghai"]);
    for typed in ["", "time", "qqqqqq", "UTC+15", "UTC+5:10", "UTC+5:60", "กรุงเทพ"] {
        assert_eq!(read(typed), Err(Vec::new()), "{typed}");
    }
}

#[test]
fn an_offset_is_kept_all_year() {
    let whole = (-12..=14).map(|hours| hours * 60);
    for minutes in whole.chain(ODD_OFFSETS.map(|(minutes, _)| minutes)) {
        let typed = format!("UTC{:+03}:{:02}", minutes / 60, minutes.abs() % 60);
        let zone = Zone::typed(&typed, NOW).unwrap();
        for time in [NOW, NOW + 182 * DAY] {
            assert_eq!(zone.seconds_ahead(time), i64::from(minutes) * 60, "{typed}");
        }
        assert_eq!(Zone::typed(&zone.label(), NOW), Ok(zone));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn a_name_is_read_in_any_case_and_with_spaces(name in prop::sample::select(places()), capitals: u64) {
        let cased = name.chars().enumerate().map(|(n, c)| {
            if capitals >> n & 1 == 1 { c.to_ascii_uppercase() } else { c.to_ascii_lowercase() }
        });
        prop_assert_eq!(read(&cased.collect::<String>().replace('_', " ")), Ok(name));
    }

    #[test]
    fn whatever_is_read_or_suggested_can_be_stored_and_typed_again(
        text in r"(utc|gmt)?[-+−][0-9:.é]{0,5}|(Asia/)?(acc?ra|lond[aeo]n|san |, | time|\PC){0,3}",
    ) {
        let zones = Zone::typed(&text, NOW).map_or_else(|near| near, |zone| vec![zone]);
        prop_assert!(zones.len() <= MOST_SUGGESTED);
        for zone in zones {
            prop_assert_eq!(Zone::named(zone.name()), Some(zone.clone()));
            prop_assert!(read(&zone.label()).is_ok());
        }
    }
}
