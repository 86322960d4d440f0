//! The addresses that a server answers to, and the one that it tells people to share.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;

/// How the names begin of the networks of containers, virtual machines and VPNs.
const VIRTUAL_NETWORKS: [&str; 14] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
    "vboxnet",
    "lxc",
    "tailscale",
    "tun",
    "utun",
    "wg",
];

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
        let mut on_network = vec![(String::new(), listening.ip())];
        if listening.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            let usable = interfaces.filter(|it| it.is_oper_up() && it.ip().is_ipv4());
            on_network = usable.map(|it| (it.name.to_lowercase(), it.ip())).collect();
        }
        Self::with_network(listening, on_network, outward_address(), public)
    }

    /// `interfaces` are this machine's, by name, and `outward` is the one that faces its router.
    fn with_network(
        listening: SocketAddr,
        mut interfaces: Vec<(String, IpAddr)>,
        outward: Option<IpAddr>,
        public: Option<PublicUrl>,
    ) -> Self {
        interfaces.retain(|(_, ip)| !ip.is_loopback());
        interfaces.sort_by_key(|&(ref name, ip)| {
            let is_virtual = VIRTUAL_NETWORKS.iter().any(|start| name.starts_with(start));
            let is_from_home_router =
                matches!(ip, IpAddr::V4(ip) if ip.octets()[..2] == [192, 168]);
            (is_virtual, Some(ip) != outward, !is_from_home_router)
        });
        Self { listening, on_network: interfaces.into_iter().map(|(_, ip)| ip).collect(), public }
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

    /// As [`Addresses::for_others`], for someone who has reached the server at `host`. That address
    /// is known to work, so only the public one comes before it. With no other, it is this machine's own.
    pub(crate) fn to_share(&self, host: &str) -> Vec<String> {
        let (mut all, reached) = (self.for_others(), format!("http://{host}"));
        all[usize::from(self.public.is_some())..].sort_by_key(|address| *address != reached);
        all.extend(all.is_empty().then(|| self.local()));
        all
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

/// The address that this machine would use to reach the internet. To connect a UDP socket only
/// looks the route up, and sends nothing. The address to reach is one that is kept for examples.
fn outward_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect("192.0.2.1:9").ok()?;
    Some(socket.local_addr().ok()?.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn addresses(interfaces: &[(&str, &str)], outward: &str, public: &str) -> Addresses {
        let found = interfaces.iter().map(|(name, ip)| (name.to_string(), ip.parse().unwrap()));
        let listening = "0.0.0.0:80".parse().unwrap();
        Addresses::with_network(
            listening,
            found.collect(),
            outward.parse().ok(),
            public.parse().ok(),
        )
    }

    #[test]
    fn the_public_address_is_shared_first_and_then_the_home_network() {
        let found = [("lo", "127.0.0.1"), ("eth1", "172.17.0.1"), ("wlan0", "192.168.1.20")];
        let addresses = addresses(&found, "", "HTTPS://Games.example.org:443/");
        assert_eq!(addresses.local(), "http://127.0.0.1:80");
        assert_eq!(
            addresses.for_others(),
            ["https://games.example.org", "http://192.168.1.20:80", "http://172.17.0.1:80"]
        );
        assert_eq!(addresses.to_share("172.17.0.1:80")[0], "https://games.example.org");
    }

    #[test]
    fn the_wifi_comes_before_a_virtual_machines_network_or_a_vpn() {
        let first = |other, outward| {
            addresses(&[other, ("wi-fi", "10.0.0.7")], outward, "").to_share("localhost").remove(0)
        };
        assert_eq!(first(("virbr0", "192.168.122.1"), ""), "http://10.0.0.7:80");
        assert_eq!(first(("ethernet 2", "192.168.56.1"), "10.0.0.7"), "http://10.0.0.7:80");
        assert_eq!(first(("tun0", "10.8.0.2"), "10.8.0.2"), "http://10.0.0.7:80");
        let two = addresses(&[("eth0", "192.168.1.2"), ("wlan0", "10.0.0.7")], "", "");
        assert_eq!(two.to_share("10.0.0.7:80")[0], "http://10.0.0.7:80");
    }

    #[test]
    fn a_public_url_is_a_scheme_and_a_host() {
        for bad in ["example.org", "ftp://example.org", "https://example.org/games", ""] {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
