//! What every store promises.

use futures_util::FutureExt;
use tokio::task::JoinSet;

use super::*;

/// Makes a test of each named function in a suite. `$place` gives a fresh
/// location, and whatever must stay alive while it is used.
macro_rules! run_suite {
    ($place:expr, $suite:ident: $($test:ident),+ $(,)?) => {$(
        #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
        async fn $test() {
            let (location, _guard) = $place;
            $suite::$test(&location).await;
        }
    )+};
}

macro_rules! contract_tests {
    ($place:expr) => {
        run_suite!($place, contract:
            a_record_is_created_changed_and_deleted,
            an_unknown_id_leaves_no_trace,
            several_edits_are_made_all_or_none,
            a_receipt_key_is_taken_once,
            a_receipt_needs_no_new_version_and_outlives_its_record,
            racing_for_a_receipt_key_has_one_winner,
            an_expired_record_is_gone,
            leases_queue_in_order_and_let_readers_by,
            concurrent_changes_all_count,
            a_dropped_commit_happens_wholly_or_not_at_all,
            a_watch_hears_of_changes_and_deletion,
            the_deployment_key_is_stable,
        );
    };
}

pub(super) async fn a_record_is_created_changed_and_deleted(location: &Location) {
    let store = open(location).await;
    assert_eq!(store.check().await, Ok(()));
    let (id, toy) = (new_id(), Toy::new(1));
    store.create(id, Arc::clone(&toy), None).await.unwrap();
    let found = store.get(id).await.unwrap().unwrap();
    assert!(Arc::ptr_eq(&found, &toy), "a current record is not rebuilt");

    store.bump(id, None).await.unwrap();
    assert_eq!((store.version(id).await, store.live()), (Some(2), 1));

    store.delete(id).await;
    assert_eq!((store.version(id).await, store.live()), (None, 0));
}

pub(super) async fn an_unknown_id_leaves_no_trace(location: &Location) {
    let store = open(location).await;
    assert_eq!(store.get(new_id()).await, Ok(None));
    assert!(store.lease(new_id()).await.unwrap().record().is_none());
    assert_eq!(store.live(), 0);
}

pub(super) async fn several_edits_are_made_all_or_none(location: &Location) {
    let store = open(location).await;
    let (changed, deleted) = (store.add().await, store.add().await);
    store.commit(Vec::new(), receipt(1)).await.unwrap();
    for (key, outcome, versions) in [
        (1, Err(StoreError::Conflict), [None, Some(1), Some(1)]),
        (2, Ok(()), [Some(1), Some(2), None]),
    ] {
        let new = store.lease_new().await;
        let ids = [new.id(), changed, deleted];
        let edits = vec![
            new.put(Toy::new(1)),
            store.lease(changed).await.unwrap().put(Toy::new(2)),
            store.lease(deleted).await.unwrap().delete(),
        ];
        assert_eq!(store.commit(edits, receipt(key)).await, outcome);
        for (id, version) in ids.into_iter().zip(versions) {
            assert_eq!(store.version(id).await, version);
        }
    }
}

pub(super) async fn a_receipt_key_is_taken_once(location: &Location) {
    let store = open(location).await;
    let (first, second) = (new_id(), new_id());
    store.create(first, Toy::new(1), receipt(1)).await.unwrap();
    assert!(store.has_receipt(1).await);

    let created = store.create(second, Toy::new(1), receipt(1)).await;
    assert_eq!(created, Err(StoreError::Conflict));
    assert_eq!(store.version(second).await, None);

    let changed = store.bump(first, receipt(1)).await;
    assert_eq!(changed, Err(StoreError::Conflict));
    assert_eq!(store.version(first).await, Some(1));
}

pub(super) async fn a_receipt_needs_no_new_version_and_outlives_its_record(location: &Location) {
    let store = open(location).await;
    let id = store.add().await;
    store.commit(Vec::new(), receipt(1)).await.unwrap();
    assert_eq!(store.version(id).await, Some(1));

    store.delete(id).await;
    assert!(store.has_receipt(1).await);
}

pub(super) async fn racing_for_a_receipt_key_has_one_winner(location: &Location) {
    let store = open(location).await;
    let mut racers = JoinSet::new();
    for _ in 0..32 {
        let store = store.clone();
        racers.spawn(async move { store.create(new_id(), Toy::new(1), receipt(1)).await });
    }
    let winners = racers.join_all().await.into_iter().flatten().count();
    assert_eq!((winners, store.live()), (1, 1));
}

pub(super) async fn an_expired_record_is_gone(location: &Location) {
    let store = open(location).await;
    let id = store.add().await;
    let lease = store.lease(id).await.unwrap();
    let expired = Toy::expiring(2, Timestamp::now() - HOUR);
    store.put(lease, expired, None).await.unwrap();

    assert_eq!(store.version(id).await, None);
    assert!(store.lease(id).await.unwrap().record().is_none());
    store.upkeep_after(Duration::ZERO).await;
    assert_eq!(store.live(), 0);
}

pub(super) async fn leases_queue_in_order_and_let_readers_by(location: &Location) {
    let store = open(location).await;
    let id = store.add().await;
    let held = store.lease(id).await.unwrap();
    let [mut quitter, mut second, mut third] = [(); 3].map(|()| Box::pin(store.lease(id)));
    for waiter in [&mut quitter, &mut second, &mut third] {
        assert!(waiter.now_or_never().is_none());
    }
    assert_eq!(store.version(id).await, Some(1));

    drop(quitter);
    store.put(held, Toy::new(2), None).await.unwrap();
    assert!((&mut third).now_or_never().is_none());
    assert_eq!(second.await.unwrap().record().unwrap().version, 2);
    assert!(third.await.unwrap().record().is_some());
}

pub(super) async fn concurrent_changes_all_count(location: &Location) {
    let store = open(location).await;
    let id = store.add().await;
    let mut players = JoinSet::new();
    for _ in 0..50 {
        let store = store.clone();
        players.spawn(async move { store.bump(id, None).await.unwrap() });
    }
    players.join_all().await;
    assert_eq!(store.version(id).await, Some(51));
}

pub(super) async fn a_dropped_commit_happens_wholly_or_not_at_all(location: &Location) {
    let store = open(location).await;
    let id = store.add().await;
    for round in 0..20 {
        let lease = store.lease(id).await.unwrap();
        let next = lease.record().unwrap().version + 1;
        let _ = store
            .put(lease, Toy::new(next), receipt(round))
            .now_or_never();

        let seen = store.lease(id).await.unwrap().record().unwrap().version;
        assert_eq!(store.has_receipt(round).await, seen == next);
    }
}

pub(super) async fn a_watch_hears_of_changes_and_deletion(location: &Location) {
    let store = open(location).await;
    let (id, other) = (store.add().await, store.add().await);
    // Hints may trail their writes, but a read comes back after them.
    store.version(id).await;
    let mut watch = store.watch(id);
    let more = [id, other].map(|id| store.watch(id));
    assert_eq!(watch.listeners(), 2);
    drop(more);
    assert_eq!(watch.listeners(), 1);
    store.bump(other, None).await.unwrap();
    assert!(watch.changed().now_or_never().is_none());

    store.bump(id, None).await.unwrap();
    store.bump(id, None).await.unwrap();
    store.version(id).await;
    watch.changed().await;
    assert!(watch.changed().now_or_never().is_none(), "hints merge");

    store.delete(id).await;
    watch.changed().await;
}

pub(super) async fn the_deployment_key_is_stable(location: &Location) {
    let store = open(location).await;
    let key = store.deployment_key().await.unwrap();
    assert_ne!(key, [0; 32]);
    assert_eq!(store.deployment_key().await, Ok(key));
    store.close().await;
}
