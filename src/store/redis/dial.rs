//! Opening one connection.

use std::io;
use std::time::Duration;

use redis::aio::MultiplexedConnection as Connection;
use redis::{
    AsyncConnectionConfig, Client, ConnectionAddr, IntoConnectionInfo, ProtocolVersion, RedisResult,
};
use rustls::pki_types::ServerName;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;

use crate::store::OpenError;
use crate::store::location::Endpoint;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) struct Dialer {
    client: Client,
    /// `None` leaves any TLS to the `redis` crate.
    tls: Option<TlsConnector>,
    /// Whether the server may do without an append-only file.
    pub(super) may_forget: bool,
}

impl Dialer {
    pub(super) fn new(endpoint: &Endpoint) -> Result<Self, OpenError> {
        let Endpoint {
            url,
            tls,
            may_forget,
        } = endpoint;
        let info = url.as_str().into_connection_info()?;
        let settings = info.redis_settings().clone();
        let info = info.set_redis_settings(settings.set_protocol(ProtocolVersion::RESP3));
        Ok(Self {
            client: Client::open(info)?,
            tls: (!tls.is_empty()).then(|| tls.connector()).transpose()?,
            may_forget: *may_forget,
        })
    }

    pub(super) async fn dial(&self, config: AsyncConnectionConfig) -> RedisResult<Connection> {
        let config = config
            .set_connection_timeout(None)
            .set_response_timeout(Some(RESPONSE_TIMEOUT));
        let connection = timeout(CONNECT_TIMEOUT, self.connect(config)).await;
        connection.map_err(io::Error::from)?
    }

    async fn connect(&self, config: AsyncConnectionConfig) -> RedisResult<Connection> {
        let Self { client, tls, .. } = self;
        let info = client.get_connection_info();
        let (Some(tls), ConnectionAddr::TcpTls { host, port, .. }) = (tls, info.addr()) else {
            return client
                .get_multiplexed_async_connection_with_config(&config)
                .await;
        };
        let name = ServerName::try_from(host.clone()).map_err(io::Error::other)?;
        let stream = TcpStream::connect((host.as_str(), *port)).await?;
        stream.set_nodelay(true)?;
        let stream = tls.connect(name, stream).await?;
        let (connection, driver) =
            Connection::new_with_config(info.redis_settings(), stream, config).await?;
        // It ends when the last clone of the connection is dropped.
        tokio::spawn(driver);
        Ok(connection)
    }
}
