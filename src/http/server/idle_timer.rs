//! Separate time limits for an idle connection and for a request's headers.
//!
//! hyper has one limit for both, which runs from the end of the last response. So it is given the
//! limit for idling, and a timer that moves the deadline when the next request begins to arrive.

use std::{
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    task::{Context, Poll},
    time::{Duration, Instant},
};

use hyper::rt::{Sleep, Timer};
use tokio::time;

/// The timer of one connection.
#[derive(Clone)]
pub(super) struct Patience(Arc<Shared>);

struct Shared {
    for_headers: Duration,
    is_new: AtomicBool,
    /// Whether bytes have come since hyper began to wait.
    has_heard: AtomicBool,
}

impl Patience {
    pub(super) fn new(for_headers: Duration) -> Self {
        Self(Arc::new(Shared {
            for_headers,
            is_new: true.into(),
            has_heard: false.into(),
        }))
    }

    fn begin_to_wait(&self) -> Arc<Shared> {
        // A new connection is not idle: its first request is due at once.
        let is_new = self.0.is_new.swap(false, Relaxed);
        self.0.has_heard.store(is_new, Relaxed);
        self.0.clone()
    }

    /// To be called whenever the connection has been read from.
    pub(super) fn hear(&self) {
        self.0.has_heard.store(true, Relaxed);
    }
}

impl Timer for Patience {
    fn sleep(&self, duration: Duration) -> Pin<Box<dyn Sleep>> {
        self.sleep_until(Instant::now() + duration)
    }

    fn sleep_until(&self, deadline: Instant) -> Pin<Box<dyn Sleep>> {
        Box::pin(Wait {
            sleep: Box::pin(time::sleep_until(deadline.into())),
            while_idle: Some(self.begin_to_wait()),
        })
    }

    /// Moving a timer on costs far less than making a new one for each request.
    fn reset(&self, sleep: &mut Pin<Box<dyn Sleep>>, deadline: Instant) {
        if let Some(mut wait) = sleep.as_mut().downcast_mut_pin::<Wait>() {
            wait.sleep.as_mut().reset(deadline.into());
            wait.while_idle = Some(self.begin_to_wait());
        }
    }
}

struct Wait {
    sleep: Pin<Box<time::Sleep>>,
    while_idle: Option<Arc<Shared>>,
}

impl Sleep for Wait {}

impl Future for Wait {
    type Output = ();

    /// hyper polls this after each read that leaves the headers unfinished.
    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<()> {
        if let Some(shared) = self
            .while_idle
            .take_if(|shared| shared.has_heard.load(Relaxed))
        {
            let deadline = time::Instant::now() + shared.for_headers;
            self.sleep.as_mut().reset(deadline);
        }
        self.sleep.as_mut().poll(context)
    }
}
