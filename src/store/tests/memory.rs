use super::*;

contract_tests!((Location::Memory, ()));
board_tests!((Location::Memory, ()));

async fn with_room_for(max_live: usize) -> Store<Toy> {
    let options = Options {
        max_live,
        ..OPTIONS
    };
    Store::open(&Location::Memory, options, ()).await.unwrap()
}

#[tokio::test]
async fn a_full_store_refuses_only_new_records() {
    let store = with_room_for(1).await;
    let id = store.add().await;
    let refused = store.create(new_id(), Toy::new(1), receipt(1)).await;
    assert_eq!(refused, Err(StoreError::Full));
    assert!(!store.has_receipt(1).await);

    store.bump(id, None).await.unwrap();
    store.delete(id).await;
    store.add().await;
}

#[tokio::test]
async fn an_edit_that_does_not_fit_undoes_those_before_it() {
    let store = with_room_for(2).await;
    let id = store.add().await;
    let mut edits = vec![store.lease(id).await.unwrap().put(Toy::new(2))];
    for _ in 0..2 {
        edits.push(store.lease_new().await.put(Toy::new(1)));
    }
    assert_eq!(store.commit(edits, None).await, Err(StoreError::Full));
    assert_eq!((store.version(id).await, store.live()), (Some(1), 1));
}

#[tokio::test]
async fn heavy_records_fill_the_store_but_ordinary_ones_play_on() {
    let store = open(&Location::Memory).await;
    let (ordinary, growing) = (store.add().await, store.add().await);
    for bytes in [100_000, 10_000, 0] {
        while store
            .create(new_id(), Toy::weighing(1, bytes), None)
            .await
            .is_ok()
        {}
    }
    assert!(store.live() < 50);

    store.grow(growing, 100_000).await.unwrap();
    assert_eq!(store.grow(growing, 300_000).await, Err(StoreError::Full));
    assert_eq!(store.version(growing).await, Some(2));
    store.grow(ordinary, 1300).await.unwrap();

    store.upkeep_after(3 * HOUR).await;
    for _ in 0..OPTIONS.max_live {
        store.add().await;
    }
}

#[tokio::test]
async fn only_expiry_removes_records_and_receipts() {
    let store = with_room_for(1).await;
    let id = new_id();
    store.create(id, Toy::new(1), receipt(1)).await.unwrap();
    store.upkeep_after(OPTIONS.idle).await;
    assert_eq!(store.live(), 1);

    store.upkeep_after(23 * HOUR).await;
    assert_eq!((store.live(), store.has_receipt(1).await), (0, true));
    store.upkeep_after(25 * HOUR).await;
    assert!(!store.has_receipt(1).await);
}

#[tokio::test]
async fn the_oldest_receipts_make_way_for_new_ones() {
    let store = with_room_for(1).await;
    let id = store.add().await;
    for byte in 0..20 {
        let answer = vec![0; 100_000];
        let large = receipt(byte).map(|small| Receipt { answer, ..small });
        store.bump(id, large).await.unwrap();
    }
    assert_eq!(store.receipt(&[0; 32]).await, Ok(None));
    assert!(store.receipt(&[19; 32]).await.unwrap().is_some());
}

#[tokio::test]
async fn a_lease_does_not_revive_a_record_that_expired_under_it() {
    let store = with_room_for(1).await;
    let id = store.add().await;
    let lease = store.lease(id).await.unwrap();
    store.upkeep_after(3 * HOUR).await;
    let late = store.put(lease, Toy::new(2), None).await;
    assert_eq!((late, store.live()), (Err(StoreError::Conflict), 0));
}

#[tokio::test]
async fn an_expired_board_leaves_memory() {
    let (store, owner) = boards::with_owner(&Location::Memory, 1).await;
    let place = boards::place(owner, 0, 0);
    store.seat(new_id(), place).await.unwrap();
    for (hours, rows) in [(1, 1), (3, 0)] {
        store.upkeep_after(hours * HOUR).await;
        assert_eq!(store.page(owner, 0..1).await.unwrap().rows.len(), rows);
    }
}
