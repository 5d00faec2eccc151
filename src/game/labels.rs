//! What the creator of a game or a duel has attached to it. None of it bears on play.

use std::sync::Arc;

use serde_json::value::RawValue;

/// Takes only a pointer's space when empty, and is shared by all versions of a record.
#[derive(Clone, Debug, Default)]
pub(crate) struct Labels(Option<Arc<Attached>>);

#[derive(Debug)]
struct Attached {
    owner: Option<Box<str>>,
    reusable_id: bool,
    metadata: Option<Box<RawValue>>,
}

impl Labels {
    pub(crate) fn new(
        owner: Option<&str>,
        reusable_id: bool,
        metadata: Option<Box<RawValue>>,
    ) -> Self {
        let any = owner.is_some() || reusable_id || metadata.is_some();
        Self(any.then(|| {
            Arc::new(Attached {
                owner: owner.map(Box::from),
                reusable_id,
                metadata,
            })
        }))
    }

    /// The name of the API key that created it.
    pub(crate) fn owner(&self) -> Option<&str> {
        self.0.as_ref()?.owner.as_deref()
    }

    /// Whether the id follows from a name or an earlier duel, so that a later record may have it too.
    pub(crate) fn reusable_id(&self) -> bool {
        self.0.as_ref().is_some_and(|labels| labels.reusable_id)
    }

    pub(super) fn heap_bytes(&self) -> usize {
        let texts = [self.owner(), self.metadata().map(RawValue::get)];
        let texts: usize = texts.into_iter().flatten().map(str::len).sum();
        self.0.as_ref().map_or(0, |_| size_of::<Attached>() + texts)
    }

    pub(crate) fn metadata(&self) -> Option<&RawValue> {
        self.0.as_ref()?.metadata.as_deref()
    }
}
