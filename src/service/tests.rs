//! The service on the memory store, called as a handler calls it.

use std::time::Duration;

use oxherd_engine::{
    Approach, Kernel, Strategy,
    rules::{Code, Rules},
};
use serde_json::value::RawValue;

use super::*;
use crate::{
    game::{Duel, Game, Origin, Pass, Phase, PlayError, Status, ThinkTime},
    store::{Location, Options},
};

async fn service() -> Arc<Service> {
    let options = Options {
        max_live: 100,
        idle: Duration::MAX,
    };
    let config = Config {
        game_ttl: SignedDuration::from_hours(1),
        daily_key: None,
        solver_jobs: 2,
    };
    let store = Store::open(&Location::Memory, options, WordLists::default())
        .await
        .unwrap();
    let engine = Engine::new(Kernel::default(), 64 << 20, 1);
    Arc::new(Service::new(config, engine, store).unwrap())
}

fn rules() -> Rules {
    "numeron".parse().unwrap()
}

fn code(text: &str) -> Code {
    rules().parse_secret(text).unwrap()
}

/// A game whose secret is 123.
fn settings() -> GameSettings {
    GameSettings {
        rules: rules(),
        approach: Approach::from(Strategy::Optimal),
        think: ThinkTime::default(),
        origin: Origin::Friend(code("123")),
        help: true,
        metadata: RawValue::from_string(r#"{"room":7}"#.into()).ok(),
    }
}

fn guess(text: &'static str) -> impl Input<(Code, Option<String>)> {
    move |_: &Rules| Ok((code(text), None))
}

fn entrant(secret: &str) -> Entrant {
    Entrant {
        secret: code(secret),
        name: None,
    }
}

fn challenge(server: Option<Strategy>, turn_seconds: Option<u32>) -> Challenge {
    Challenge {
        rules: rules(),
        creator: entrant("123"),
        server,
        turn_seconds,
    }
}

fn with_key(operation: &str) -> Caller {
    let retry_key = RetryKey {
        key: "8e03978e-40d5-43e8-bc93-6894a57f9324".into(),
        operation: operation.into(),
        input: [0; 16],
    };
    Caller {
        retry_key: Some(retry_key),
        ..Caller::default()
    }
}

fn holder_of(seat: &Seat) -> Caller {
    Caller {
        token: Some(Pass::of(&seat.token)),
        ..Caller::default()
    }
}

#[tokio::test]
async fn a_refused_move_changes_nothing_and_a_follower_hears_of_the_others() {
    let (service, anyone) = (service().await, Caller::default());
    let id = service
        .create_game(&anyone, &|| Ok(settings()))
        .await
        .unwrap()
        .id;
    let mut follower = service.follow::<Game>(&anyone, id).await.unwrap();

    let stale = Caller {
        expected: Some(Versions::Listed(vec![(2, None)])),
        ..Caller::default()
    };
    let refused = service.guess(&stale, id, guess("123")).await;
    assert!(matches!(refused, Err(ServiceError::VersionMismatch(1))));
    let unreadable = |_: &Rules| Err(ServiceError::Input("no code".into()));
    let refused = service.guess(&anyone, id, unreadable).await;
    assert!(matches!(refused, Err(ServiceError::Input(own)) if own.to_string() == "no code"));
    assert_eq!(follower.next(Duration::ZERO).await, Update::Unchanged);

    service.guess(&anyone, id, guess("123")).await.unwrap();
    assert_eq!(follower.next(Duration::MAX).await, Update::Changed);
    assert_eq!(follower.latest.status(), Status::Solved);
    service.delete_game(&anyone, id).await.unwrap();
    assert_eq!(follower.next(Duration::MAX).await, Update::Gone);
}

#[tokio::test]
async fn a_retry_has_a_games_metadata_only_until_the_game_is_deleted() {
    let (service, caller) = (service().await, with_key("create"));
    let create = async || {
        service
            .create_game(&caller, &|| Ok(settings()))
            .await
            .unwrap()
    };
    let (first, again) = (create().await, create().await);
    assert_eq!(again.id, first.id);
    assert_eq!(again.labels.metadata().unwrap().get(), r#"{"room":7}"#);

    service
        .delete_game(&with_key("delete"), first.id)
        .await
        .unwrap();
    let late = create().await;
    assert!(late.id == first.id && late.labels.metadata().is_none());
}

#[tokio::test]
async fn a_name_lasts_as_long_as_its_latest_game_and_counts_as_no_game() {
    let service = service().await;
    let bot = Caller {
        host: Some("bot".into()),
        ..Caller::default()
    };
    let next_game = async || {
        let obtained = service.get_or_create_game(&bot, "general", true, &|| Ok(settings()));
        obtained.await.unwrap().0
    };
    let first = next_game().await;
    let name = async || {
        service
            .store
            .get(first.labels.name_id().unwrap())
            .await
            .unwrap()
    };

    tokio::time::sleep(Duration::from_millis(2)).await;
    let solved = service.guess(&bot, first.id, guess("123")).await.unwrap();
    assert!(solved.stamp.expires_at > first.stamp.expires_at);
    assert_eq!(
        name().await.unwrap().stamp().expires_at,
        solved.stamp.expires_at
    );

    let second = next_game().await;
    assert_eq!(service.store.live(), 2);
    service.delete_game(&bot, first.id).await.unwrap();
    assert_eq!(
        service.find_game(&bot, "general").await.unwrap().id,
        second.id
    );
    service.delete_game(&bot, second.id).await.unwrap();
    assert!(name().await.is_none());
}

#[tokio::test]
async fn the_same_key_gives_other_tokens_in_another_deployment() {
    let retry = idempotency::Retry::creating(&with_key("duel")).unwrap();
    let token = async |service: &Service| {
        service
            .mint(&retry)
            .await
            .unwrap()
            .token(Default::default())
    };
    let (here, there) = (service().await, service().await);
    assert_eq!(token(&here).await, token(&here).await);
    assert_ne!(token(&here).await, token(&there).await);
}

#[tokio::test]
async fn a_rematch_is_stored_together_with_the_link_to_it() {
    let (service, anyone) = (service().await, Caller::default());
    let host = service
        .create_duel(&anyone, &|| Ok(challenge(None, None)))
        .await
        .unwrap();
    let (id, invite) = (host.duel.id, Pass::of(host.invite.as_ref().unwrap()));
    let input = |_: &Rules| Ok(entrant("456"));
    let guest = service.join(&anyone, id, invite, input).await.unwrap();
    let early = service.rematch(&holder_of(&host), id, &input).await;
    assert!(matches!(
        early,
        Err(ServiceError::Play(PlayError::DuelInProgress))
    ));

    service.resign_duel(&holder_of(&host), id).await.unwrap();
    let offer = service
        .rematch(&holder_of(&guest), id, &input)
        .await
        .unwrap();
    let old = service.read::<Duel>(&anyone, id).await.unwrap();
    assert_eq!((old.rematch, offer.side), (Some(offer.duel.id), 0));
    let answer = service
        .rematch(&holder_of(&host), id, &input)
        .await
        .unwrap();
    assert_eq!(answer.duel.id, offer.duel.id);
    assert_eq!(answer.duel.phase(), Phase::Playing { to_move: 0 });
}

#[tokio::test]
async fn only_a_timed_move_goes_ahead_with_no_solver_time_left() {
    let quotas = Quotas::new(Some(Quota {
        requests_a_second: 1,
        solver_ms_a_second: 1,
        connections: 1,
        jobs: 1,
        large_bodies: 1,
    }));
    let (service, client) = (
        service().await,
        quotas.client(Identity::KeyName("bot".into())),
    );
    client.charge_job(Duration::from_hours(1));
    let play = async |turn_seconds| {
        // No book has this strategy's guesses, so its reply takes a search.
        let challenge = || Ok(challenge(Some(Strategy::Entropy), turn_seconds));
        let seat = service
            .create_duel(&Caller::default(), &challenge)
            .await
            .unwrap();
        let caller = Caller {
            client: client.clone(),
            ..holder_of(&seat)
        };
        service
            .guess_in_duel(&caller, seat.duel.id, |_: &Rules| Ok(code("456")))
            .await
    };
    let untimed = play(None).await;
    assert!(matches!(
        untimed,
        Err(ServiceError::TooMuchSolverTime { .. })
    ));
    assert_eq!(play(Some(600)).await.unwrap().logs[1].entries().len(), 1);
}
