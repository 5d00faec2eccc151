//! The word lists that rules can name.
//!
//! A record holds only its list's name and digest. So that a game outlives the operator's file, the
//! list is attached to the store when a game first uses it, and read back by a server that lacks it.

use std::{cell::Cell, collections::HashMap, sync::Arc};

use oxherd_engine::{
    rules::{Code, Preset, Rules, WordList},
    sign,
};
use parking_lot::RwLock;
use tokio::{sync::Mutex, task::spawn_blocking};
use uuid::Uuid;

use super::{Result, Service, ServiceError};
use crate::{game::Record, store::StoreError};

#[derive(Default)]
pub(crate) struct WordLists {
    /// The operator's lists, as they are today.
    current: Vec<WordList>,
    /// Those read back from the store, by their keys. Only operators have ever added to them.
    recalled: RwLock<HashMap<[u8; 32], WordList>>,
    /// Held while one is read back, so that many requests do not each build it.
    recalling: Mutex<()>,
}

impl WordLists {
    pub(crate) fn new(current: Vec<WordList>) -> Self {
        Self {
            current,
            ..Self::default()
        }
    }

    /// The lists to offer games from: the presets', and then the operator's.
    pub(crate) fn all(&self) -> Vec<WordList> {
        let built_in = (Preset::ALL.iter()).filter_map(|preset| preset.rules().words().cloned());
        built_in.chain(self.current.iter().cloned()).collect()
    }

    /// Today's list of this name, or the version of it that has this digest.
    pub(crate) fn find(&self, name: &str, digest: Option<&[u8; 32]>) -> Option<WordList> {
        let operators = || self.current.iter().find(|list| list.name() == Some(name));
        let today = WordList::built_in(name).or_else(|| operators().cloned());
        today
            .filter(|list| digest.is_none_or(|digest| list.digest() == digest))
            .or_else(|| self.recalled.read().get(&key_of(name, digest?)).cloned())
    }

    /// Reads a record, or says which attachment it needs first.
    pub(super) fn decode(&self, bytes: &[u8]) -> Result<Record, StoreError> {
        let needed = Cell::new(None);
        let record = Record::from_bytes(bytes, &|name, digest| {
            let list = self.find(name, Some(digest));
            needed.set(list.is_none().then(|| key_of(name, digest)));
            list
        });
        record.ok_or_else(|| needed.get().map_or(StoreError::Damaged, StoreError::Needs))
    }
}

impl Service {
    pub(crate) fn word_lists(&self) -> &WordLists {
        self.store.context()
    }

    /// Lets [`WordLists::find`] find this version of a list, if any game has used it.
    pub(crate) async fn recall_words(&self, name: &str, digest: &[u8; 32]) -> Result<()> {
        if self.word_lists().find(name, Some(digest)).is_none() {
            self.recall(key_of(name, digest)).await?;
        }
        Ok(())
    }

    /// The record as it was last committed.
    pub(super) async fn stored(&self, id: Uuid) -> Result<Option<Arc<Record>>> {
        self.with_words(|| self.store.get(id)).await
    }

    /// Reads a record from the store, and first the list that it names if this server lacks that.
    pub(super) async fn with_words<T, F: Future<Output = Result<T, StoreError>>>(
        &self,
        read: impl Fn() -> F,
    ) -> Result<T> {
        let key = match read().await {
            Err(StoreError::Needs(key)) => key,
            outcome => return Ok(outcome?),
        };
        Box::pin(self.recall(key)).await?;
        Ok(Box::pin(read()).await?)
    }

    /// Call this before storing a game with new rules. Built-in lists never change, so they need no copy.
    pub(super) async fn keep_words(&self, rules: &Rules) -> Result<()> {
        let named = rules.words().and_then(|list| Some((list, list.name()?)));
        if let Some((list, name)) = named.filter(|(_, name)| !WordList::BUILT_IN.contains(name)) {
            let key = key_of(name, list.digest());
            Box::pin(self.store.attach(key, || write(name, list))).await?;
        }
        Ok(())
    }

    async fn recall(&self, key: [u8; 32]) -> Result<()> {
        let lists = self.word_lists();
        let _alone = lists.recalling.lock().await;
        if lists.recalled.read().contains_key(&key) {
            return Ok(());
        }
        if let Some(bytes) = self.store.attachment(&key).await? {
            let list = spawn_blocking(move || read(&bytes, key)).await;
            let list = list
                .or(Err(ServiceError::Panicked))?
                .ok_or(StoreError::Damaged)?;
            lists.recalled.write().insert(key, list);
        }
        Ok(())
    }
}

/// Stored lists are found by this mapping, so it must never change.
fn key_of(name: &str, digest: &[u8; 32]) -> [u8; 32] {
    sign(digest, format!("oxherd words\n{name}").as_bytes())
}

/// The name, the secrets and the guesses, in postcard's encoding. That must never change either.
fn write(name: &str, list: &WordList) -> Vec<u8> {
    let lines = |words: &[Code]| {
        String::from_iter(words.iter().map(|&word| format!("{}\n", list.show(word))))
    };
    let stored = (name, lines(list.secrets()), lines(list.guesses()));
    postcard::to_stdvec(&stored).expect("a vector takes any bytes")
}

fn read(bytes: &[u8], key: [u8; 32]) -> Option<WordList> {
    let (name, secrets, guesses): (&str, &str, &str) = postcard::from_bytes(bytes).ok()?;
    let [secrets, guesses] = [secrets, guesses].map(|words| Vec::from_iter(words.lines()));
    let list = WordList::new(Some(name), &secrets, &guesses).ok()?;
    (key_of(name, list.digest()) == key).then_some(list)
}
