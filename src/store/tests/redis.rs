#[path = "../../../tests/support/redis.rs"]
mod server;

use ::redis::{Client, FromRedisValue, cmd};

use self::server::RedisServer;
use super::*;

contract_tests!(place());
durable_tests!(place());

fn place() -> (Location, RedisServer) {
    let server = RedisServer::start();
    (Location::Redis(server.url()), server)
}

/// Runs a command from outside, as an operator would.
fn run<T: FromRedisValue>(server: &RedisServer, command: &str) -> T {
    let mut client = Client::open(server.url()).unwrap();
    let words: Vec<_> = command.split(' ').collect();
    cmd(words[0]).arg(&words[1..]).query(&mut client).unwrap()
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

    let lease = slow.lease(id).await.unwrap().unwrap();
    fast.bump(id, None).await.unwrap();
    let changed = lease.commit(Toy::new(2), receipt(1)).await;
    assert_eq!(changed, Err(StoreError::Conflict));
    assert!(!slow.has_receipt(1).await);

    let lease = slow.lease(id).await.unwrap().unwrap();
    fast.bump(id, None).await.unwrap();
    assert_eq!(lease.delete(None).await, Err(StoreError::Conflict));

    let lease = slow.lease(id).await.unwrap().unwrap();
    fast.delete(id).await;
    let revived = lease.commit(Toy::new(4), None).await;
    assert_eq!(revived, Err(StoreError::Conflict));
}

#[tokio::test]
async fn records_and_receipts_carry_their_expiry() {
    let (location, server) = place();
    let (store, id) = (open(&location).await, new_id());
    store.create(id, Toy::new(1), receipt(1)).await.unwrap();
    let hours_left = |key: String| run::<u64>(&server, &format!("TTL {key}")).div_ceil(3600);
    assert_eq!(hours_left(format!("oxherd:record:{id}")), 2);
    let receipt_key = format!("oxherd:receipt:{}", "01".repeat(32));
    assert_eq!(hours_left(receipt_key), 24);
}

#[tokio::test]
async fn a_restart_is_ridden_out() {
    let (location, mut server) = place();
    let store = open(&location).await;
    let id = store.add().await;
    let lease = store.lease(id).await.unwrap().unwrap();
    let mut watch = store.watch(id);

    server.kill();
    assert_unavailable(store.check().await);
    assert_unavailable(store.get(id).await);
    assert_unavailable(lease.commit(Toy::new(2), None).await);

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
    let lease = store.lease(id).await.unwrap().unwrap();

    run::<()>(&server, "CLIENT PAUSE 600000 WRITE");
    assert_unavailable(lease.commit(Toy::new(2), receipt(1)).await);
    run::<()>(&server, "CLIENT UNPAUSE");

    eventually(async || store.bump(id, receipt(2)).await.is_ok()).await;
    let landed = store.has_receipt(1).await;
    assert_eq!(store.version(id).await, Some(2 + u64::from(landed)));
}

#[tokio::test]
async fn a_server_out_of_memory_is_read_but_not_ready() {
    let (location, server) = place();
    let store = open(&location).await;
    let id = store.add().await;

    run::<()>(&server, "CONFIG SET maxmemory 1");
    let error = store.bump(id, receipt(1)).await.unwrap_err();
    assert!(!error.to_string().contains(&id.to_string()));
    assert_unavailable(store.check().await);
    assert_eq!(store.version(id).await, Some(1));
    assert!(!store.has_receipt(1).await);

    run::<()>(&server, "CONFIG SET maxmemory 0");
    assert_eq!(store.check().await, Ok(()));
    store.bump(id, receipt(1)).await.unwrap();
}

#[tokio::test]
async fn a_newer_format_is_refused_even_by_a_running_replica() {
    let (location, server) = place();
    let running = open(&location).await;
    run::<()>(&server, "SET oxherd:format 3");

    let refusal = Store::<Toy>::open(&location, OPTIONS).await.err();
    assert!(matches!(refusal, Some(OpenError::Newer { found: 3, .. })));
    eventually(async || running.check().await.is_err()).await;
    assert_eq!(run::<u32>(&server, "GET oxherd:format"), 3);
}

/// The subscriber stands in for a replica of the earlier release.
#[tokio::test]
async fn a_migration_waits_for_earlier_replicas_to_let_go() {
    let (location, server) = place();
    run::<()>(&server, "SET oxherd:format 1");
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
    eventually(async || run::<u32>(&server, "GET oxherd:format") == 2).await;
    // Without its expiry, only the subscriber's leaving can end the handover.
    assert!(run::<bool>(&server, "PERSIST oxherd:handover"));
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
    run::<()>(&server, "CONFIG SET requirepass sesame");
    let with = |password| Location::Redis(server.url().replace("//", &format!("//:{password}@")));
    open(&with("sesame")).await.add().await;

    let refusal = Store::<Toy>::open(&with("barley"), OPTIONS).await.err();
    let message = refusal.unwrap().to_string();
    assert_eq!(message, "Redis answered WRONGPASS");
}
