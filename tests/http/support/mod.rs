//! What the tests share: servers, databases, clients and a small gradebook.

mod administration;
mod app;
pub mod attendance;
mod client;
mod database;
mod gradebook;
mod kinds;
pub mod ops;
pub mod program;
pub mod provider;
mod replica;
pub mod samples;
pub mod second_factor;
pub mod secure_smtp;
pub mod smtp;
pub mod stripe;
pub mod translator;

use std::time::{Duration, Instant};

use serde_json::Value;

pub use app::App;
pub use client::{Answer, Client, PASSWORD};
pub use database::{Database, ROOMY, Remembered, contents};
pub use gradebook::Gradebook;
pub use kinds::Kinds;
pub use program::Server;
pub use replica::Replica;

/// Only a hung test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// One field of each object in a list.
#[track_caller]
pub fn each(list: &Value, field: &str) -> Value {
    let items = list.as_array().unwrap();
    items.iter().map(|item| item[field].clone()).collect()
}

/// Runs `work` on several threads that start together.
pub fn at_once<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let start = std::sync::Barrier::new(threads);
    let run = |number| {
        start.wait();
        work(number)
    };
    std::thread::scope(|scope| {
        let spawn = |number| scope.spawn(move || run(number));
        let running: Vec<_> = (0..threads).map(spawn).collect();
        running.into_iter().map(|it| it.join().unwrap()).collect()
    })
}
