//! The audit of tournaments can fail.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;

use super::audit::{self, Audit};
use super::hall::Hall;
use super::players::Crowd;
use super::tournament_audit::{self, Pairing, Tournament};
use super::{patient_club, until_count};
use crate::story::*;

/// The final, which comes after a bye and a semi-final.
fn last(tournament: &mut Tournament) -> &mut Pairing {
    &mut tournament.pairings[2]
}

#[tokio::test]
async fn the_audit_notices_each_way_in_which_a_tournament_can_go_wrong() {
    let club = Story::with(patient_club()).await;
    audit::start_journal(&club).await;
    let (crowd, mut dice) = (Crowd::new(&club), Rng::with_seed(1));
    Hall::new(&crowd, true, &mut dice).hold("knockout", &mut dice).await;
    until_count(&club, "SELECT count(*) FROM tournaments WHERE closed", 1).await;
    let audit = Audit::read(&club).await;
    let [sound] = &tournament_audit::read(&crowd).await[..] else { panic!("not one tournament") };
    sound.check(&audit, &crowd.clicks.borrow());

    type Falsehood = fn(&mut Tournament);
    let falsehoods: [(&str, Falsehood); 13] = [
        ("twice in a round", |it| it.pairings.push(it.pairings[2].clone())),
        ("a round too many", |it| last(it).round = 3),
        ("though knocked out", |it| {
            it.pairings[2] = Pairing { round: 2, ..it.pairings[1].clone() };
        }),
        ("a pairing is repeated", |it| {
            it.format = "swiss".into();
            it.pairings[2] = Pairing { round: 2, ..it.pairings[1].clone() };
        }),
        ("in no pairing", |it| last(it).second_game = None),
        ("claimed twice", |it| last(it).second_game = last(it).first_game),
        ("a game too many", |it| it.games = 1),
        ("a result is lost", |it| last(it).scored = 1),
        ("counts twice", |it| last(it).scored = 3),
        ("a wrong score", |it| last(it).south_half_points += 1),
        ("a wrong verdict", |it| last(it).verdict = Some("void".into())),
        ("0 last posts", |it| it.last_posts = Some(Vec::new())),
        ("2 last posts", |it| it.last_posts.as_mut().unwrap().extend_from_within(..)),
    ];
    for (finding, falsify) in falsehoods {
        let mut tournament = sound.clone();
        falsify(&mut tournament);
        let check = AssertUnwindSafe(|| tournament.check(&audit, &crowd.clicks.borrow()));
        let found = catch_unwind(check).expect_err(finding).downcast::<String>().unwrap();
        assert!(found.contains(finding), "{finding:?} is not in {found}");
    }
}
