//! What a backend is asked to write.

use std::sync::Arc;

use uuid::Uuid;

use super::Receipt;

/// One atomic write: a creation, an update or a deletion, with its receipt.
///
/// It conflicts, and changes nothing, unless the stored record is still
/// `before` and the receipt's key is free.
pub(super) struct Change<R> {
    pub(super) id: Uuid,
    pub(super) before: Option<Arc<R>>,
    pub(super) after: Option<Arc<R>>,
    pub(super) receipt: Option<Receipt>,
}
