//! What every store promises of boards.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

use super::*;
use crate::store::{Edit, Tally};

macro_rules! board_tests {
    ($place:expr) => {
        run_suite!($place, boards:
            a_board_is_always_the_sorted_list_of_its_members,
            a_member_is_refused_by_a_full_board_or_a_changed_owner,
            nothing_of_a_board_outlasts_its_members,
        );
    };
}

/// Opens a store with an owner in it, at version 1.
pub(super) async fn with_owner(location: &Location, capacity: u32) -> (Store<Toy>, Uuid) {
    let (store, owner) = (open(location).await, new_id());
    let toy = Toy {
        capacity: Some(capacity),
        ..*Toy::new(1)
    };
    store.create(owner, Arc::new(toy), None).await.unwrap();
    (store, owner)
}

/// Odd scores are open.
pub(super) fn place(owner: Uuid, score: u64, arrival: u64) -> Place {
    Place {
        owner,
        owner_version: 1,
        score,
        arrival,
        is_open: score % 2 == 1,
    }
}

impl Store<Toy> {
    async fn seating(&self, id: Uuid, place: Place) -> Edit<Toy> {
        let lease = self.lease(id).await.unwrap();
        let version = lease.record().map_or(1, |toy| toy.version + 1);
        lease.put(Arc::new(Toy {
            place: Some(place),
            ..*Toy::new(version)
        }))
    }

    pub(super) async fn seat(&self, id: Uuid, place: Place) -> Result<(), StoreError> {
        self.commit(vec![self.seating(id, place).await], None).await
    }
}

pub(super) async fn a_board_is_always_the_sorted_list_of_its_members(location: &Location) {
    let ((store, owner), mut rng) = (with_owner(location, 60).await, Rng::seed_from_u64(1));
    let ids = [(); 60].map(|()| new_id());
    let mut scores = [None; 60];
    for changes in 1..=200 {
        let member = rng.random_range(0..ids.len());
        if scores[member].is_some() && rng.random_bool(0.2) {
            store.delete(ids[member]).await;
            scores[member] = None;
        } else {
            let score = *scores[member].insert(rng.random_range(0..12));
            store
                .seat(ids[member], place(owner, score, member as u64))
                .await
                .unwrap();
        }

        let mut sorted = Vec::from_iter(
            (0..)
                .zip(scores)
                .filter_map(|(at, score)| Some((score?, at))),
        );
        sorted.sort();
        let count =
            |counts: &dyn Fn(u64) -> bool| sorted.iter().filter(|it| counts(it.0)).count() as u32;
        let (start, length, score) = (
            rng.random_range(0..50),
            rng.random_range(0..20),
            rng.random_range(0..13),
        );
        let page = store.page(owner, start..start + length).await.unwrap();
        let tally = Tally {
            places: count(&|_| true),
            open: count(&|score| score % 2 == 1),
            changes,
        };
        assert_eq!(page.tally, tally);
        assert_eq!(
            store.ahead_of(owner, score).await,
            Ok(count(&|other| other < score))
        );
        let mut expected = Vec::new();
        for &(score, member) in sorted.iter().skip(start as usize).take(length as usize) {
            expected.push((score, store.get(ids[member]).await.unwrap().unwrap().row()));
        }
        let rows = page.rows.into_iter().map(|row| (row.score(), row.bytes));
        assert_eq!(Vec::from_iter(rows), expected);
    }
}

pub(super) async fn a_member_is_refused_by_a_full_board_or_a_changed_owner(location: &Location) {
    let ((store, owner), [first, second]) = (with_owner(location, 1).await, [new_id(), new_id()]);
    store.seat(first, place(owner, 1, 0)).await.unwrap();
    assert_eq!(
        store.seat(second, place(owner, 1, 1)).await,
        Err(StoreError::Conflict)
    );

    let late = store.seating(first, place(owner, 0, 0)).await;
    let lease = store.lease(owner).await.unwrap();
    let next = Toy {
        version: 2,
        ..**lease.record().unwrap()
    };
    store.put(lease, Arc::new(next), None).await.unwrap();
    assert_eq!(
        store.commit(vec![late], receipt(1)).await,
        Err(StoreError::Conflict)
    );

    let page = store.page(owner, 0..9).await.unwrap();
    assert_eq!(
        (page.tally.changes, page.rows.len(), page.rows[0].score()),
        (1, 1, 1)
    );
    assert_eq!(
        (store.version(first).await, store.version(second).await),
        (Some(1), None)
    );
    assert!(!store.has_receipt(1).await);
}

pub(super) async fn nothing_of_a_board_outlasts_its_members(location: &Location) {
    let ((store, owner), ids) = (with_owner(location, 99).await, [(); 20].map(|()| new_id()));
    for id in ids {
        store.seat(id, place(owner, 1, 0)).await.unwrap();
    }
    store.delete(owner).await;
    assert_eq!(
        store.seat(new_id(), place(owner, 1, 0)).await,
        Err(StoreError::Conflict)
    );
    store.delete_members(owner).await.unwrap();
    for id in ids {
        assert_eq!(store.version(id).await, None);
    }
    let page = store.page(owner, 0..99).await.unwrap();
    assert_eq!((page.tally, page.rows.len()), (Tally::default(), 0));
}
