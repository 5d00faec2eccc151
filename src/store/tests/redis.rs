#[path = "../../../tests/support/redis.rs"]
mod server;

use std::net::TcpListener;

use ::redis::Client;

use self::server::RedisServer;
use super::*;

contract_tests!(place());
board_tests!(place());
durable_tests!(place());

fn place() -> (Location, RedisServer) {
    let server = RedisServer::start();
    (at(server.url()), server)
}

fn at(url: String) -> Location {
    url.parse().unwrap()
}

async fn refusal(location: &Location) -> String {
    let opened = Store::<Toy>::open(location, OPTIONS, ()).await;
    opened.err().expect("the server is refused").to_string()
}

async fn ready(store: &Store<Toy>) {
    eventually(async || store.check().await.is_ok()).await;
}

#[tokio::test]
async fn replicas_see_and_hear_each_other() {
    let (location, _server) = place();
    let (here, there) = (open(&location).await, open(&location).await);
    let (our_key, their_key) = tokio::join!(here.deployment_key(), there.deployment_key());
    assert_eq!(our_key.unwrap(), their_key.unwrap());

    let id = here.add().await;
    assert_eq!(there.version(id).await, Some(1));
    let mut watch = there.watch(id);
    here.bump(id, receipt(1)).await.unwrap();
    watch.changed().await;
    assert_eq!(there.version(id).await, Some(2));
    assert!(there.has_receipt(1).await);

    here.delete(id).await;
    watch.changed().await;
    assert_eq!((there.version(id).await, there.live()), (None, 0));
}

#[tokio::test]
async fn the_slower_replica_gets_a_conflict() {
    let (location, _server) = place();
    let (slow, fast) = (open(&location).await, open(&location).await);
    let id = slow.add().await;

    let lease = slow.lease(id).await.unwrap();
    fast.bump(id, None).await.unwrap();
    let new = slow.lease_new().await;
    let new_id = new.id();
    let edits = vec![new.put(Toy::new(1)), lease.put(Toy::new(2))];
    let changed = slow.commit(edits, receipt(1)).await;
    assert_eq!(changed, Err(StoreError::Conflict));
    assert_eq!(slow.version(new_id).await, None);
    assert!(!slow.has_receipt(1).await);

    let lease = slow.lease(id).await.unwrap();
    fast.bump(id, None).await.unwrap();
    assert_eq!(
        slow.commit(vec![lease.delete()], None).await,
        Err(StoreError::Conflict)
    );

    let lease = slow.lease(id).await.unwrap();
    fast.delete(id).await;
    let revived = slow.put(lease, Toy::new(4), None).await;
    assert_eq!(revived, Err(StoreError::Conflict));
}

#[tokio::test]
async fn records_and_receipts_carry_their_expiry() {
    let (location, server) = place();
    let (store, id) = (open(&location).await, new_id());
    store.create(id, Toy::new(1), receipt(1)).await.unwrap();
    let hours_left = |key: String| server.run::<u64>(&format!("TTL {key}")).div_ceil(3600);
    assert_eq!(hours_left(format!("oxherd:record:{id}")), 2);
    let receipt_key = format!("oxherd:receipt:{}", "01".repeat(32));
    assert_eq!(hours_left(receipt_key), 24);
}

#[tokio::test]
async fn a_restart_is_ridden_out() {
    let (location, mut server) = place();
    let store = open(&location).await;
    let id = store.add().await;
    let lease = store.lease(id).await.unwrap();
    let mut watch = store.watch(id);

    server.kill();
    assert_unavailable(store.check().await);
    assert_unavailable(store.get(id).await);
    assert_unavailable(store.put(lease, Toy::new(2), None).await);

    server.restart();
    watch.changed().await;
    ready(&store).await;
    store.bump(id, None).await.unwrap();
    assert_eq!(store.version(id).await, Some(2));

    open(&location).await.delete(id).await;
    eventually(async || {
        watch.changed().await;
        store.version(id).await.is_none()
    })
    .await;
}

#[tokio::test]
async fn a_write_that_times_out_is_not_sent_again() {
    let (location, server) = place();
    let store = open(&location).await;
    let id = store.add().await;
    let lease = store.lease(id).await.unwrap();

    server.run::<()>("CLIENT PAUSE 600000 WRITE");
    assert_unavailable(store.put(lease, Toy::new(2), receipt(1)).await);
    server.run::<()>("CLIENT UNPAUSE");

    eventually(async || store.bump(id, receipt(2)).await.is_ok()).await;
    let landed = store.has_receipt(1).await;
    assert_eq!(store.version(id).await, Some(2 + u64::from(landed)));
}

#[tokio::test]
async fn a_server_out_of_memory_is_read_but_not_ready() {
    let (location, server) = place();
    let store = open(&location).await;
    let id = store.add().await;

    server.run::<()>("CONFIG SET maxmemory 1");
    let error = store.bump(id, receipt(1)).await.unwrap_err();
    assert!(!error.to_string().contains(&id.to_string()));
    assert_unavailable(store.check().await);
    assert_eq!(store.version(id).await, Some(1));
    assert!(!store.has_receipt(1).await);

    server.run::<()>("CONFIG SET maxmemory 0");
    assert_eq!(store.check().await, Ok(()));
    store.bump(id, receipt(1)).await.unwrap();
}

#[tokio::test]
async fn a_newer_format_is_refused_even_by_a_running_replica() {
    let (location, server) = place();
    let running = open(&location).await;
    server.run::<()>("SET oxherd:format 4");

    let refusal = Store::<Toy>::open(&location, OPTIONS, ()).await.err();
    assert!(matches!(refusal, Some(OpenError::Newer { found: 4, .. })));
    eventually(async || running.check().await.is_err()).await;
    assert_eq!(server.run::<u32>("GET oxherd:format"), 4);
}

/// The subscriber stands in for a replica of the earlier release.
#[tokio::test]
async fn a_migration_waits_for_earlier_replicas_to_let_go() {
    let (location, server) = place();
    server.run::<()>("SET oxherd:format 1");
    let mut earlier = Client::open(server.url())
        .unwrap()
        .get_connection()
        .unwrap();
    let mut subscription = earlier.as_pubsub();
    subscription.subscribe("oxherd:changes").unwrap();

    let start = || {
        let location = location.clone();
        tokio::spawn(async move { open(&location).await })
    };
    let first = start();
    eventually(async || server.run::<u32>("GET oxherd:format") == 3).await;
    // Without its expiry, only the subscriber's leaving can end the handover.
    assert!(server.run::<bool>("PERSIST oxherd:handover"));
    let second = start();
    tokio::time::sleep(Duration::from_millis(300)).await;
    assert!(!first.is_finished() && !second.is_finished());

    drop(subscription);
    let id = first.await.unwrap().add().await;
    assert_eq!(second.await.unwrap().version(id).await, Some(1));
}

#[tokio::test]
async fn a_password_is_used_and_never_shown() {
    let (_, server) = place();
    server.run::<()>("CONFIG SET requirepass sesame");
    let with = |password| at(server.url().replace("//", &format!("//:{password}@")));
    open(&with("sesame")).await.add().await;

    assert_eq!(refusal(&with("barley")).await, "Redis answered WRONGPASS");
}

#[tokio::test]
async fn a_database_that_is_not_there_is_named_as_the_cause() {
    let (_, server) = place();
    let said = refusal(&at(format!("{}/99", server.url()))).await;
    assert!(said.contains("the database that the URL"), "{said}");
}

#[tokio::test]
async fn a_server_out_of_memory_can_be_opened_and_emptied() {
    let (location, server) = place();
    let id = open(&location).await.add().await;
    server.run::<()>("CONFIG SET maxmemory 1");

    let store = open(&location).await;
    assert_unavailable(store.check().await);
    store.delete(id).await;
}

#[tokio::test]
async fn a_server_that_would_take_no_change_is_refused_before_it_is_migrated() {
    for (trouble, cause) in [
        ("ACL SETUSER default -@scripting", "NOPERM"),
        ("ACL SETUSER default -evalsha", "evalsha"),
        ("ACL SETUSER default -publish", "PUBLISH"),
        ("ACL SETUSER default resetchannels", "PUBLISH"),
        ("ACL SETUSER default -del", "DEL"),
    ] {
        let (location, server) = place();
        server.run::<()>("SET oxherd:format 1");
        server.run::<()>(trouble);
        let refusal = refusal(&location).await;
        assert!(refusal.contains(cause), "{trouble}: {refusal}");
        assert_eq!(server.run::<u32>("GET oxherd:format"), 1);
    }
}

#[tokio::test]
async fn a_cluster_of_one_shard_is_refused() {
    // Its bus would take its port plus 10,000, which may be out of range.
    let bus = TcpListener::bind("127.0.0.1:0").and_then(|listener| listener.local_addr());
    let bus = bus.unwrap().port();
    let server = RedisServer::start_with(&format!("--cluster-enabled yes --cluster-port {bus}"));
    server.run::<()>("CLUSTER ADDSLOTSRANGE 0 16383");
    eventually(async || {
        server
            .run::<String>("CLUSTER INFO")
            .contains("cluster_state:ok")
    })
    .await;
    let refusal = refusal(&at(server.url())).await;
    assert!(refusal.contains("Cluster is not supported"), "{refusal}");
}

#[tokio::test]
async fn a_change_that_may_not_be_published_is_not_stored() {
    let (location, server) = place();
    let store = open(&location).await;
    let id = store.add().await;

    server.run::<()>("ACL SETUSER default -publish");
    assert_unavailable(store.bump(id, receipt(1)).await);
    assert_unavailable(store.check().await);
    assert_eq!(store.version(id).await, Some(1));
    assert!(!store.has_receipt(1).await);

    server.run::<()>("ACL SETUSER default +publish");
    ready(&store).await;
    store.bump(id, receipt(1)).await.unwrap();
}

/// Reads without a pause until the store has tried a few times to connect afresh.
async fn read_through_reconnections(store: &Store<Toy>, id: Uuid, server: &RedisServer) {
    let key = store.deployment_key().await.unwrap();
    let newest_connection = || server.run::<u64>("CLIENT ID");
    let mut enough = newest_connection() + 2;
    eventually(async || {
        for _ in 0..20 {
            assert_eq!(store.version(id).await, Some(1));
        }
        // Asking takes a connection too.
        enough += 1;
        newest_connection() >= enough
    })
    .await;
    assert_eq!(store.deployment_key().await, Ok(key));
}

#[tokio::test]
async fn a_demoted_primary_is_read_until_it_is_promoted_again() {
    let (location, server) = place();
    let store = open(&location).await;
    let id = store.add().await;
    store.deployment_key().await.unwrap();

    // Its new primary never answers, so it keeps its data.
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = silent.local_addr().unwrap().port();
    server.run::<()>(&format!("REPLICAOF 127.0.0.1 {port}"));
    read_through_reconnections(&store, id, &server).await;
    assert_unavailable(store.check().await);
    assert!(refusal(&location).await.contains("READONLY"));
    server.run::<()>("CONFIG SET replica-read-only no");
    assert!(refusal(&location).await.contains("is a replica"));

    server.run::<()>("REPLICAOF NO ONE");
    ready(&store).await;
    store.bump(id, None).await.unwrap();
}

#[tokio::test]
async fn a_primary_that_holds_writes_back_is_still_read() {
    let (location, server) = place();
    let store = open(&location).await;
    let id = store.add().await;
    store.deployment_key().await.unwrap();

    server.run::<()>("CLIENT PAUSE 600000 WRITE");
    let (check, ()) = tokio::join!(
        store.check(),
        read_through_reconnections(&store, id, &server)
    );
    assert_unavailable(check);

    server.run::<()>("CLIENT UNPAUSE");
    ready(&store).await;
    store.bump(id, None).await.unwrap();
}
