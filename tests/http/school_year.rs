//! Plays school years against the server. Each year has every event, in a seeded random order, and
//! the rules are checked after each. A new kind of record joins by being in the registry.

mod attendance;
mod events;
mod installation;
mod report_cards;
mod rules;
mod standards;
mod world;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::support::App;
use events::EVENTS;
use world::World;

/// Places among the events. Each comes with a number, by which it picks its student, class or teacher.
fn years() -> impl Strategy<Value = Vec<(usize, usize)>> {
    let twice = Vec::from_iter((0..EVENTS.len()).chain(0..EVENTS.len()));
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
        let mut world = World::open(App::start());
        for (event, pick) in year {
            let (name, play) = EVENTS[event];
            println!("{name}, {pick}");
            let cast = world.cast(pick);
            play(&mut world, cast);
            world.check_rules();
        }
        Ok(())
    });
    assert!(outcome.is_ok(), "The last event printed broke a rule.");
}
