//! Plays school years against the server. Each year has every event, in a seeded random order, and
//! the rules are checked after each. A new kind of record joins by being in the registry.

mod events;
mod kinds;
mod rules;
mod world;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::support::App;
use events::{EVENTS, Event};
use world::World;

/// Each event comes with a number, by which it picks its student, class or teacher.
fn years() -> impl Strategy<Value = Vec<(Event, usize)>> {
    let twice = [EVENTS, EVENTS].concat();
    let picks = prop::collection::vec(0..60_usize, twice.len());
    (Just(twice).prop_shuffle(), picks)
        .prop_map(|(events, picks)| events.into_iter().zip(picks).collect())
}

#[test]
fn the_rules_hold_after_every_event_of_a_year() {
    let mut runner = TestRunner::new(Config {
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        cases: std::env::var("SCHOOL_YEARS").map_or(2, |it| it.parse().unwrap()),
        ..Config::default()
    });
    let outcome = runner.run(&years(), |year| {
        let app = App::start();
        let mut world = World::open(&app);
        for (event, pick) in year {
            println!("{event:?} {pick}");
            world.play(event, pick);
            world.check_rules();
        }
        Ok(())
    });
    assert!(outcome.is_ok(), "The last event printed broke a rule.");
}
