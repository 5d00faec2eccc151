//! TLS with certificates that the operator names.
//!
//! The `redis` crate can take a CA, but then refuses the usual self-signed certificate: that one is
//! marked as a CA itself, and seldom names the host.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use redis::RedisError;
use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{CryptoProvider, ring};
use rustls::pki_types::pem::{self, PemObject};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_rustls::TlsConnector;

use crate::store::OpenError;

/// The paths of PEM files.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct TlsFiles {
    /// What to trust, in place of the system's root certificates.
    pub(crate) ca: Option<PathBuf>,
    /// A client certificate, and its key.
    pub(crate) identity: Option<(PathBuf, PathBuf)>,
}

impl TlsFiles {
    pub(in crate::store) fn is_empty(&self) -> bool {
        self.ca.is_none() && self.identity.is_none()
    }

    pub(super) fn connector(&self) -> Result<TlsConnector, OpenError> {
        #[allow(deprecated, reason = "the `redis` crate's own connections use it too")]
        let crypto = Arc::new(ring::default_provider());
        let trust = Trust::in_file(self.ca.as_deref(), Arc::clone(&crypto))?;
        let config = ClientConfig::builder_with_provider(crypto)
            .with_safe_default_protocol_versions()
            .expect("ring supports the default versions")
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(trust));
        let config = match &self.identity {
            None => config.with_no_client_auth(),
            Some((certificate, key)) => {
                let chain = certificates(certificate).map_err(blame("--store-cert"))?;
                let key =
                    PrivateKeyDer::from_pem_file(key).map_err(explain("unencrypted private key"));
                let config =
                    config.with_client_auth_cert(chain, key.map_err(blame("--store-key"))?);
                config.map_err(blame("--store-cert with --store-key"))?
            }
        };
        Ok(Arc::new(config).into())
    }
}

/// What to add to an error that a flag would mend.
pub(super) fn advice(error: &RedisError) -> &'static str {
    let error = error.to_string();
    if error.contains("invalid peer certificate") {
        "; if it is self-signed or from a private CA, give that certificate to --store-ca"
    } else if error.contains("CertificateRequired") {
        "; give a client certificate to --store-cert and --store-key"
    } else {
        ""
    }
}

fn certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>, String> {
    let found = CertificateDer::pem_file_iter(path).and_then(Result::<Vec<_>, _>::from_iter);
    match found {
        Ok(found) if found.is_empty() => Err(pem::Error::NoItemsFound),
        found => found,
    }
    .map_err(explain("certificate"))
}

fn explain(wanted: &str) -> impl Fn(pem::Error) -> String {
    move |error| match error {
        pem::Error::Io(error) => format!("cannot read the file: {error}"),
        _ => format!("the file holds no {wanted} in PEM format"),
    }
}

/// Names the flag and not its value, which by mistake may be the key itself.
fn blame<E: Display>(flag: &str) -> impl Fn(E) -> OpenError {
    move |error| OpenError::Failed(format!("{flag}: {error}").into())
}

/// Trusts a server that shows one of the named certificates itself, or a valid chain to a root.
/// Either way the server has to prove that it holds the certificate's key.
#[derive(Debug)]
struct Trust {
    named: Vec<CertificateDer<'static>>,
    chains: Arc<WebPkiServerVerifier>,
}

impl Trust {
    fn in_file(ca: Option<&Path>, crypto: Arc<CryptoProvider>) -> Result<Self, OpenError> {
        let named = ca
            .map(certificates)
            .transpose()
            .map_err(blame("--store-ca"))?;
        let system = || rustls_native_certs::load_native_certs().certs;
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(named.clone().unwrap_or_else(system));
        let chains = WebPkiServerVerifier::builder_with_provider(roots.into(), crypto).build();
        Ok(Self {
            named: named.unwrap_or_default(),
            chains: chains.map_err(blame("--store-ca"))?,
        })
    }
}

impl ServerCertVerifier for Trust {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.named.contains(shown) {
            return Ok(ServerCertVerified::assertion());
        }
        self.chains
            .verify_server_cert(shown, intermediates, name, ocsp, now)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.chains
            .verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.chains
            .verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.chains.supported_verify_schemes()
    }
}
