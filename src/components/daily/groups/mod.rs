//! Groups: making one, joining it, and its boards.

mod boards;
mod kept;
mod manage;
mod mine;
mod page;
mod panel;
mod qr;
mod requests;

pub use kept::KeptGroup;
pub use mine::MyGroups;
pub use page::GroupPage;
