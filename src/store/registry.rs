//! Values that exist for an id only while someone is using them.

use std::sync::Arc;

use dashmap::Entry;
use uuid::Uuid;

use super::ById;

/// Hands everyone who joins an id a clone of one value, and forgets the value
/// when the last of them leaves. Idle and unknown ids therefore cost nothing.
#[derive(Clone, Default)]
pub(crate) struct Registry<T>(Arc<ById<Shared<T>>>);

#[derive(Default)]
struct Shared<T> {
    value: T,
    members: usize,
}

/// Keeps an id's value in its [`Registry`].
pub(crate) struct Membership<T> {
    registry: Registry<T>,
    id: Uuid,
}

impl<T: Clone + Default> Registry<T> {
    pub(crate) fn join(&self, id: Uuid) -> (T, Membership<T>) {
        let mut shared = self.0.entry(id).or_default();
        shared.members += 1;
        let registry = self.clone();
        (shared.value.clone(), Membership { registry, id })
    }

    pub(super) fn get(&self, id: Uuid) -> Option<T> {
        self.0.get(&id).map(|shared| shared.value.clone())
    }

    pub(super) fn values(&self) -> Vec<T> {
        self.0.iter().map(|shared| shared.value.clone()).collect()
    }
}

impl<T> Drop for Membership<T> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut shared) = self.registry.0.entry(self.id) {
            shared.get_mut().members -= 1;
            if shared.get().members == 0 {
                shared.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_lasts_until_its_last_member_leaves() {
        let registry = Registry::<Arc<u8>>::default();
        let (first_value, first) = registry.join(Uuid::nil());
        let (second_value, second) = registry.join(Uuid::nil());
        assert!(Arc::ptr_eq(&first_value, &second_value));

        drop(first);
        assert!(registry.get(Uuid::nil()).is_some());
        drop(second);
        assert!(registry.0.is_empty());
    }
}
