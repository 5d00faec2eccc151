//! What SQLite and Redis promise beyond the contract.

use super::*;

macro_rules! durable_tests {
    ($place:expr) => {
        run_suite!($place, durable:
            everything_survives_reopening,
            an_idle_record_leaves_memory_and_comes_back,
            a_crowded_store_evicts_the_least_recently_used,
            heavy_records_are_evicted_sooner,
            a_record_that_outgrows_memory_is_not_served_stale,
            eviction_under_a_lease_loses_nothing,
            a_record_that_cannot_be_decoded_is_damaged,
            a_closed_store_is_unavailable,
        );
    };
}

pub(super) async fn everything_survives_reopening(location: &Location) {
    let store = open(location).await;
    let (kept, deleted) = (store.add().await, store.add().await);
    store.bump(kept, receipt(1)).await.unwrap();
    store.delete(deleted).await;
    let key = store.deployment_key().await.unwrap();
    for bytes in ["first", "second"] {
        store.attach([2; 32], || bytes.into()).await.unwrap();
    }
    store.close().await;

    let store = open(location).await;
    assert_eq!(store.live(), 0);
    assert_eq!(store.version(kept).await, Some(2));
    assert_eq!(store.version(deleted).await, None);
    assert!(store.has_receipt(1).await);
    assert_eq!(store.deployment_key().await, Ok(key));
    store.upkeep_after(1_000_000 * HOUR).await;
    assert_eq!(store.attachment(&[2; 32]).await, Ok(Some("first".into())));
}

pub(super) async fn an_idle_record_leaves_memory_and_comes_back(location: &Location) {
    let store = open(location).await;
    let id = store.add().await;
    store.upkeep_after(OPTIONS.idle / 2).await;
    assert_eq!(store.live(), 1);
    store.upkeep_after(OPTIONS.idle).await;
    assert_eq!(store.live(), 0);

    let first = store.get(id).await.unwrap().unwrap();
    let second = store.get(id).await.unwrap().unwrap();
    assert!(Arc::ptr_eq(&first, &second));
}

pub(super) async fn a_crowded_store_evicts_the_least_recently_used(location: &Location) {
    let options = Options {
        max_live: 4,
        ..OPTIONS
    };
    let store = Store::open(location, options, ()).await.unwrap();
    let mut ids = Vec::new();
    for _ in 0..4 {
        ids.push(store.add().await);
    }
    store.version(ids[0]).await;
    ids.push(store.add().await);
    eventually(async || !store.0.live.contains(ids[1])).await;
    assert!(store.0.live.contains(ids[0]));

    for id in ids {
        store.bump(id, None).await.unwrap();
        assert_eq!(store.version(id).await, Some(2));
        assert!(store.live() <= 4);
    }
}

pub(super) async fn heavy_records_are_evicted_sooner(location: &Location) {
    let store = open(location).await;
    let ids = [(); 20].map(|()| new_id());
    for id in ids {
        store
            .create(id, Toy::weighing(1, 300_000), None)
            .await
            .unwrap();
        assert!(store.live() <= 10);
    }
    eventually(async || !store.0.live.contains(ids[0])).await;
    for id in ids {
        assert_eq!(store.version(id).await, Some(1));
    }
}

pub(super) async fn a_record_that_outgrows_memory_is_not_served_stale(location: &Location) {
    let store = open(location).await;
    let id = store.add().await;
    store.grow(id, 3_000_000).await.unwrap();
    assert_eq!((store.version(id).await, store.live()), (Some(2), 0));
}

pub(super) async fn eviction_under_a_lease_loses_nothing(location: &Location) {
    let store = open(location).await;
    let id = store.add().await;
    let lease = store.lease(id).await.unwrap();
    store.upkeep_after(OPTIONS.idle).await;
    assert_eq!(store.version(id).await, Some(1));
    store.put(lease, Toy::new(2), None).await.unwrap();
    assert_eq!(store.version(id).await, Some(2));
}

pub(super) async fn a_record_that_cannot_be_decoded_is_damaged(location: &Location) {
    struct Gibberish;

    impl Record for Gibberish {
        type Context = ();

        fn version(&self) -> u64 {
            1
        }

        fn expires_at(&self) -> Timestamp {
            Timestamp::MAX
        }

        fn bytes(&self) -> usize {
            0
        }

        fn encode(&self) -> Vec<u8> {
            vec![0xff]
        }

        fn decode(_: &[u8], (): &()) -> Result<Self, StoreError> {
            Err(StoreError::Damaged)
        }
    }

    let (store, id) = (Store::open(location, OPTIONS, ()).await.unwrap(), new_id());
    store.create(id, Arc::new(Gibberish), None).await.unwrap();
    store.close().await;

    let store = open(location).await;
    assert_eq!(store.get(id).await, Err(StoreError::Damaged));
    assert_eq!(store.lease(id).await.err(), Some(StoreError::Damaged));
}

pub(super) async fn a_closed_store_is_unavailable(location: &Location) {
    let store = open(location).await;
    let id = store.add().await;
    store.close().await;
    store.close().await;
    assert_unavailable(store.check().await);
    assert_unavailable(store.bump(id, None).await);
}
