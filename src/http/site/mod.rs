//! What is served besides the API: the play page, and the API's own docs.

pub(super) mod docs;
pub(super) mod page;
