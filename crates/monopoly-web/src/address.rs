//! The addresses that a server answers to, and the one that it tells people to share.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;

/// The address that a reverse proxy gives the server, such as `https://games.example.org`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    origin: String,
    host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "write a scheme and a host with no path, as in https://example.org";
        let url: Uri = text.to_ascii_lowercase().parse().map_err(|_| EXPECTED)?;
        let (Some(scheme @ ("http" | "https")), Some(host), "/", None) =
            (url.scheme_str(), url.host(), url.path(), url.query())
        else {
            return Err(EXPECTED);
        };
        // Browsers leave the usual port out of an origin.
        let usual = if scheme == "https" { 443 } else { 80 };
        let port = url.port_u16().filter(|&port| port != usual).map(|port| format!(":{port}"));
        let origin = format!("{scheme}://{host}{}", port.unwrap_or_default());
        Ok(Self { origin, host: host.into() })
    }
}

/// Where a server can be reached.
#[derive(Clone, Debug)]
pub struct Addresses {
    listening: SocketAddr,
    on_network: Vec<IpAddr>,
    public: Option<PublicUrl>,
}

impl Addresses {
    pub(crate) fn new(listening: SocketAddr, public: Option<PublicUrl>) -> Self {
        let mut on_network = vec![listening.ip()];
        if listening.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            on_network = interfaces.filter(|it| it.is_oper_up()).map(|it| it.ip()).collect();
            on_network.retain(IpAddr::is_ipv4);
        }
        Self::with_network(listening, on_network, public)
    }

    fn with_network(
        listening: SocketAddr,
        mut on_network: Vec<IpAddr>,
        public: Option<PublicUrl>,
    ) -> Self {
        on_network.retain(|ip| !ip.is_loopback());
        // Home routers give out 192.168.x.x. Other addresses often belong to containers and VPNs.
        on_network
            .sort_by_key(|ip| !matches!(ip, IpAddr::V4(ip) if ip.octets()[..2] == [192, 168]));
        Self { listening, on_network, public }
    }

    /// The socket to connect to from this machine.
    pub fn socket(&self) -> SocketAddr {
        match self.listening.ip().is_unspecified() {
            true => (Ipv4Addr::LOCALHOST, self.listening.port()).into(),
            false => self.listening,
        }
    }

    /// The address to open on this machine.
    pub fn local(&self) -> String {
        format!("http://{}", self.socket())
    }

    /// The addresses for other devices, the likeliest first. There are none on loopback.
    pub fn for_others(&self) -> Vec<String> {
        let on_network =
            self.on_network.iter().map(|&ip| SocketAddr::new(ip, self.listening.port()));
        let public = self.public.iter().map(|url| url.origin.clone());
        public.chain(on_network.map(|socket| format!("http://{socket}"))).collect()
    }

    /// Whether a request's `host` is this server. Another site can point a name of its own at this
    /// machine, so only numbers, `localhost` and the public name count.
    pub(crate) fn is_own_host(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host().to_ascii_lowercase();
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || name == "localhost"
            || self.public.as_ref().is_some_and(|url| url.host == name)
    }

    /// Whether a request to `host` comes from this server's own page.
    pub(crate) fn is_own_origin(&self, origin: &str, host: &str) -> bool {
        origin.strip_prefix("http://").is_some_and(|rest| rest.eq_ignore_ascii_case(host))
            || self.public.as_ref().is_some_and(|url| url.origin == origin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_address_is_shared_first_and_then_the_home_network() {
        let found = ["127.0.0.1", "172.17.0.1", "192.168.1.20"].map(|ip| ip.parse().unwrap());
        let public = "HTTPS://Games.example.org:443/".parse().ok();
        let addresses =
            Addresses::with_network("0.0.0.0:80".parse().unwrap(), found.into(), public);
        assert_eq!(addresses.local(), "http://127.0.0.1:80");
        assert_eq!(
            addresses.for_others(),
            ["https://games.example.org", "http://192.168.1.20:80", "http://172.17.0.1:80"]
        );
    }

    #[test]
    fn a_public_url_is_a_scheme_and_a_host() {
        for bad in ["example.org", "ftp://example.org", "https://example.org/games", ""] {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
