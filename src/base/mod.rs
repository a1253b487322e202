//! The lowest layer: errors, ids, the database, mail, the audit log and grade arithmetic.

pub mod audit;
pub mod checks;
pub mod clock;
pub mod config;
pub mod db;
pub mod disk;
pub mod error;
pub mod grading;
pub mod http;
pub mod ids;
pub mod image;
pub mod installation;
pub mod language;
pub mod live;
pub mod mail;
pub mod spaces;
pub mod text;
