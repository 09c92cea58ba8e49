//! Groups: making one, joining it, and its boards.

mod boards;
mod invitations;
mod makers_link;
mod manage;
mod mine;
mod page;
mod panel;
mod qr;
mod ranking;
mod requests;
mod saved;
mod state;

pub use invitations::Invitations;
pub use mine::MyGroups;
pub use page::GroupPage;
pub use saved::{INVITATIONS, SavedGroup};
pub use state::{Groups, provide_groups};
