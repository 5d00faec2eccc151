//! Telling listeners that a record may have changed.

use tokio::sync::watch::{Receiver, Sender};
use uuid::Uuid;

use super::registry::{Membership, Registry};

#[derive(Clone, Default)]
pub(super) struct Watchers(Registry<Sender<()>>);

/// Signals that a record is worth reading again.
///
/// Signals carry no data and merge, so a slow listener costs no memory. Expiry
/// sends none: the listener knows when the record is due.
pub(crate) struct Watch {
    signals: Receiver<()>,
    sender: Sender<()>,
    _membership: Membership<Sender<()>>,
}

impl Watchers {
    pub(super) fn watch(&self, id: Uuid) -> Watch {
        let (sender, _membership) = self.0.join(id);
        Watch {
            signals: sender.subscribe(),
            sender,
            _membership,
        }
    }

    pub(super) fn notify(&self, id: Uuid) {
        if let Some(sender) = self.0.get(id) {
            sender.send_replace(());
        }
    }

    pub(super) fn notify_all(&self) {
        for sender in self.0.values() {
            sender.send_replace(());
        }
    }
}

impl Watch {
    /// How many listen for the same changes in this process, this one included.
    pub(crate) fn listeners(&self) -> usize {
        self.sender.receiver_count()
    }

    /// Resolves once the record may have been changed or deleted since this
    /// last resolved, or since the watch began. Cancelling it loses no signal.
    pub(crate) async fn changed(&mut self) {
        self.signals
            .changed()
            .await
            .expect("the watch keeps its sender alive");
    }
}
