//! Groups: making one, joining it, its boards and its work.

mod boards;
mod days;
mod invitations;
mod join_page;
mod makers_link;
mod manage;
mod mine;
mod page;
mod panel;
mod requests;
mod saved;
mod send_work;
mod state;
mod work;

pub use invitations::Invitations;
pub use join_page::JoinPage;
pub use mine::MyGroups;
pub use page::GroupPage;
pub use saved::{INVITATIONS, SavedGroup};
pub use send_work::SendWork;
pub use state::{Groups, provide_groups};
