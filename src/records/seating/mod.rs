//! Where students sit, and whose turn it is.

mod chart;
mod desks;
mod place;
mod room_layout;

pub use chart::SeatingChart;
pub use place::SeatPlace;
pub use room_layout::RoomLayout;
