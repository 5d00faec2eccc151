//! Stopping without losing a request.

use rustix::process::Signal;
use serde_json::json;

use crate::check::{eventually, mentions};
use crate::site::{Store, serve};

/// A request that the server has taken up, and whose two bytes of body it then waits for.
const UNFINISHED: &str =
    "POST /games HTTP/1.1\r\nhost: localhost\r\nexpect: 100-continue\r\ncontent-length: 2\r\n\r\n";

#[test]
fn a_request_in_progress_is_finished_and_kept_before_stopping() {
    let store = Store::sqlite();
    for signal in [Signal::TERM, Signal::INT] {
        let mut site = store.start();
        let (events, mut request) = (site.game(json!({})).events(), site.dial(UNFINISHED));
        assert_eq!(request.reply().status, 100);
        let server = site.servers.remove(0);
        server.signal(signal);
        // Streams end when the draining starts.
        assert_eq!(events.count(), 1);
        request.write("{}");
        let game = request.reply().ok();
        let (status, log) = server.wait();
        assert!(status.success() && !log.contains("WARN"), "{status}: {log}");
        assert_eq!(store.start().find(&game).read(), game);
    }
}

#[test]
fn a_stalled_request_cannot_keep_the_server_from_stopping() {
    let site = serve(&[("--drain-timeout", "1"), ("--body-timeout", "60")]);
    let mut request = site.dial(UNFINISHED);
    assert_eq!(request.reply().status, 100);
    mentions(&site.stop(), "did not finish");
}

#[test]
fn a_balancer_is_warned_while_requests_are_still_served() {
    let site = serve(&[("--shutdown-delay", "600")]);
    let game = site.game(json!({}));
    site.servers[0].signal(Signal::TERM);
    eventually(|| site.get("/readyz").status != 200);
    has!(site.get("/readyz").refused("busy"), {"reason": "shutting_down"});
    site.get("/livez").ok();
    let reply = game.guess("0123");
    assert_eq!((reply.status, reply.header("connection")), (200, "close"));
    // The second signal ends the delay.
    mentions(&site.stop(), "stopped");
}

#[test]
fn a_connection_made_before_the_drain_gets_its_answer() {
    let mut site = serve(&[]);
    let server = &site.servers[0];
    // A process that is suspended accepts nothing, so these wait in the kernel's queue.
    server.signal(Signal::STOP);
    let request = "GET /presets HTTP/1.1\r\nhost: localhost\r\n\r\n";
    let mut queued = [(); 40].map(|()| site.dial(request));
    server.signal(Signal::INT);
    server.signal(Signal::CONT);
    for connection in &mut queued {
        connection.reply().ok();
    }
    assert!(site.servers.remove(0).wait().0.success());
}
