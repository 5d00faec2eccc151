//! A Redis that is reached over TLS, as hosted ones are. These tests need `openssl`.

use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::check::mentions;
use crate::operations::cli::{complaint, printed};
use crate::redis::RedisServer;
use crate::server::{Server, oxherd};
use crate::site::Site;

/// Each `NAME.pem` has its `NAME.key`.
const MAKE_CERTIFICATES: &str = r#"
    make() {
        name=$1; shift
        openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj "/CN=$name" \
            -keyout "$name.key" -out "$name.pem" "$@"
    }
    make ca
    make self-signed
    issued='-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE'
    make server $issued -addext subjectAltName=IP:127.0.0.1
    make stranger $issued -addext subjectAltName=DNS:stranger.invalid
    make client $issued
"#;

struct Hosted {
    redis: RedisServer,
    folder: TempDir,
}

impl Hosted {
    fn start(certificate: &str, wants_clients_certificate: &str) -> Self {
        let folder = TempDir::new().unwrap();
        printed(
            Command::new("sh")
                .args(["-ec", MAKE_CERTIFICATES])
                .current_dir(&folder),
        );
        let dir = folder.path().display();
        let redis = RedisServer::start_with(&format!(
            "--port 0 --tls-port PORT --tls-auth-clients {wants_clients_certificate} \
             --tls-cert-file {dir}/{certificate}.pem --tls-key-file {dir}/{certificate}.key \
             --tls-ca-cert-file {dir}/ca.pem"
        ));
        Self { redis, folder }
    }

    fn command(&self, variables: &[(&str, &str)]) -> Command {
        let mut command = oxherd();
        let url = format!("valkeys://127.0.0.1:{}", self.redis.port());
        command.current_dir(&self.folder).args(["--store", &url]);
        command.envs(variables.iter().copied());
        command
    }

    #[track_caller]
    fn plays(&self, variables: &[(&str, &str)]) {
        let site = Site::new(vec![Server::builder_from(self.command(variables)).start()]);
        let game = site.game(json!({"secret": "5234"}));
        has!(game.guess("5234").ok(), {"status": "solved"});
    }

    #[track_caller]
    fn refusal(&self, variables: &[(&str, &str)]) -> String {
        complaint(self.command(variables).args(["--listen", "127.0.0.1:0"]))
    }
}

const CA: (&str, &str) = ("OXHERD_STORE_CA", "ca.pem");
const SYSTEM_CA: (&str, &str) = ("SSL_CERT_FILE", "ca.pem");

#[test]
fn a_self_signed_certificate_is_trusted_only_if_it_is_named() {
    let hosted = Hosted::start("self-signed", "no");
    hosted.plays(&[("OXHERD_STORE_CA", "self-signed.pem")]);
    mentions(&hosted.refusal(&[SYSTEM_CA]), "--store-ca");
    mentions(&hosted.refusal(&[CA]), "invalid peer certificate");
    mentions(
        &hosted.refusal(&[("OXHERD_STORE_CA", "ca.key")]),
        "no certificate",
    );
}

#[test]
fn a_private_ca_vouches_only_for_the_host_that_it_named() {
    Hosted::start("server", "no").plays(&[CA]);
    mentions(
        &Hosted::start("stranger", "no").refusal(&[CA]),
        "not valid for name",
    );
}

#[test]
fn a_client_certificate_is_shown() {
    let hosted = Hosted::start("server", "yes");
    let certificate = ("OXHERD_STORE_CERT", "client.pem");
    for ca in [CA, SYSTEM_CA] {
        hosted.plays(&[ca, certificate, ("OXHERD_STORE_KEY", "client.key")]);
    }
    mentions(&hosted.refusal(&[CA]), "cannot reach Redis");
    let mismatched = hosted.refusal(&[CA, certificate, ("OXHERD_STORE_KEY", "ca.key")]);
    mentions(&mismatched, "--store-cert with --store-key");
}

#[test]
fn a_valkey_url_needs_no_tls() {
    let redis = RedisServer::start();
    let url = redis.url().replace("redis:", "valkey:");
    Server::builder()
        .flag("--store", url)
        .start()
        .get("/readyz")
        .ok();
}
