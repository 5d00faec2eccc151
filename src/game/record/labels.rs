//! What the creator of a game, a duel or a room has attached to it. None of it bears on play.

use std::sync::Arc;

use serde_json::value::RawValue;
use uuid::Uuid;

/// Takes only a pointer's space when empty, and is shared by all versions of a record.
#[derive(Clone, Debug, Default)]
pub(crate) struct Labels(Option<Arc<Attached>>);

#[derive(Debug)]
struct Attached {
    owner: Option<Box<str>>,
    name_id: Option<Uuid>,
    metadata: Option<Box<RawValue>>,
}

impl Labels {
    pub(in crate::game) const NONE: Self = Self(None);

    pub(crate) fn new(
        owner: Option<&str>,
        name_id: Option<Uuid>,
        metadata: Option<Box<RawValue>>,
    ) -> Self {
        let any = owner.is_some() || name_id.is_some() || metadata.is_some();
        Self(any.then(|| {
            Arc::new(Attached {
                owner: owner.map(Box::from),
                name_id,
                metadata,
            })
        }))
    }

    /// The name of the API key that created it.
    pub(crate) fn owner(&self) -> Option<&str> {
        self.0.as_ref()?.owner.as_deref()
    }

    /// The id of the [`Record::Name`](super::Record::Name) that it was created under.
    pub(crate) fn name_id(&self) -> Option<Uuid> {
        self.0.as_ref()?.name_id
    }

    pub(in crate::game) fn heap_bytes(&self) -> usize {
        let texts = [self.owner(), self.metadata().map(RawValue::get)];
        let texts: usize = texts.into_iter().flatten().map(str::len).sum();
        self.0.as_ref().map_or(0, |_| size_of::<Attached>() + texts)
    }

    pub(crate) fn metadata(&self) -> Option<&RawValue> {
        self.0.as_ref()?.metadata.as_deref()
    }
}
