//! Where the server listens, and the names under which it agrees to be reached.

use std::net::{IpAddr, Ipv4Addr};

use axum::http::Uri;

use crate::error::{Error, Result};
use crate::lang::msg;

/// Who is to reach the server, apart from this computer.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reach {
    /// This computer's address on the local network.
    pub(super) lan: Option<Ipv4Addr>,
    /// The scheme and the name of a proxy in front of the server, such as `https://game.example`.
    public: Option<String>,
}

impl Reach {
    pub(crate) fn new(lan: bool, public: Option<&str>) -> Result<Reach> {
        let public = public.map(public_origin).transpose()?;
        Ok(Reach { lan: lan.then(own_lan_address).transpose()?, public })
    }
}

fn own_lan_address() -> Result<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let running = interfaces.iter().filter(|it| it.is_oper_up());
    lan_address(running.map(|it| (it.name.as_str(), it.ip())))
        .ok_or_else(|| Error::usage(msg!("serve-no-lan")).hint(msg!("serve-no-lan.hint")))
}

/// The address that a phone on the same network most likely reaches. It is always a private one, since `--lan` must
/// never put the campaign on the internet.
fn lan_address<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    const VIRTUAL: [&str; 14] = [
        "docker",
        "br-",
        "veth",
        "virbr",
        "vbox",
        "virtualbox",
        "vmnet",
        "vmware",
        "tun",
        "utun",
        "tap",
        "wg",
        "zt",
        "ppp",
    ];
    let private = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if address.is_private() => Some((name.to_lowercase(), address)),
        _ => None,
    });
    // Home routers hand out 192.168.x.x, and containers mostly take 172.x.x.x.
    let rank = |(name, address): &(String, Ipv4Addr)| {
        let range = [192, 10, 172].iter().position(|first| *first == address.octets()[0]);
        (VIRTUAL.iter().any(|start| name.starts_with(start)), range)
    };
    private.min_by_key(rank).map(|(_, address)| address)
}

/// A bare name means `https`. The result is spelled as a browser spells it in `Origin`.
fn public_origin(typed: &str) -> Result<String> {
    let whole = if typed.contains("://") { typed.to_lowercase() } else { format!("https://{}", typed.to_lowercase()) };
    let origin = whole.parse::<Uri>().ok().and_then(|uri| {
        let usual_port = [("http", ":80"), ("https", ":443")].into_iter().find(|it| uri.scheme_str() == Some(it.0))?;
        let name = uri.authority()?.as_str().trim_end_matches(usual_port.1);
        let is_bare = uri.path() == "/" && uri.query().is_none() && !name.is_empty() && !name.contains('@');
        is_bare.then(|| format!("{}://{name}", usual_port.0))
    });
    origin.ok_or_else(|| Error::usage(msg!("serve-bad-public", word = typed)).hint(msg!("serve-bad-public.hint")))
}

/// Each `scheme://name:port` under which the server is known. The first is loopback, and the last is the most public.
#[derive(Clone, Debug)]
pub(super) struct Origins(Vec<String>);

impl Origins {
    pub(super) fn new(reach: &Reach, port: u16) -> Origins {
        let own = |name: &str| if port == 80 { format!("http://{name}") } else { format!("http://{name}:{port}") };
        let lan = reach.lan.map(|address| own(&address.to_string()));
        Origins([own("localhost"), own("127.0.0.1")].into_iter().chain(lan).chain(reach.public.clone()).collect())
    }

    /// Where this computer's own browser finds the server.
    pub(super) fn local(&self) -> &str {
        self.0.get(1).map_or("", String::as_str)
    }

    /// Where everybody else finds it.
    pub(super) fn shared(&self) -> &str {
        self.0.last().map_or("", String::as_str)
    }

    pub(super) fn is_local_only(&self) -> bool {
        self.local() == self.shared()
    }

    pub(super) fn has_origin(&self, origin: &str) -> bool {
        self.0.iter().any(|own| own.eq_ignore_ascii_case(origin))
    }

    /// A foreign `Host` is how a web page reaches a server on loopback under a name of its own.
    pub(super) fn has_host(&self, host: &str) -> bool {
        self.0.iter().filter_map(|own| own.split_once("://")).any(|(_, own)| own.eq_ignore_ascii_case(host))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(interfaces: &[(&str, &str)]) -> Option<String> {
        lan_address(interfaces.iter().map(|(name, address)| (*name, address.parse().unwrap()))).map(|it| it.to_string())
    }

    #[test]
    fn lan_is_the_real_interface_with_a_private_address() {
        let laptop = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wg0", "10.8.0.2"), ("wlan0", "172.20.10.2")];
        assert_eq!(chosen(&laptop).as_deref(), Some("172.20.10.2"));
        let windows = [("vEthernet (WSL)", "192.168.80.1"), ("Ethernet", "10.0.0.7"), ("Wi-Fi", "192.168.1.5")];
        assert_eq!(chosen(&windows).as_deref(), Some("192.168.1.5"));
        assert_eq!(chosen(&[("lo", "127.0.0.1"), ("eth0", "203.0.113.9"), ("eth1", "fe80::1")]), None);
    }

    #[test]
    fn links_use_the_most_public_name_and_no_other_name_is_known() {
        let lan = Reach { lan: Some(Ipv4Addr::new(192, 168, 1, 5)), public: None };
        let origins = Origins::new(&lan, 8080);
        assert_eq!((origins.local(), origins.shared()), ("http://127.0.0.1:8080", "http://192.168.1.5:8080"));
        assert!(origins.has_host("LOCALHOST:8080") && origins.has_origin("http://192.168.1.5:8080"));
        assert!(!origins.has_host("192.168.1.5:8081") && !origins.has_origin("null"));
    }

    #[test]
    fn a_public_name_is_only_a_scheme_and_a_name() {
        for typed in ["Game.Example", "https://game.example/", "https://game.example:443"] {
            assert_eq!(public_origin(typed).unwrap(), "https://game.example");
        }
        for typed in ["ftp://game.example", "https://game.example/escave", "https://ann@game.example", "two words"] {
            assert!(public_origin(typed).is_err(), "{typed}");
        }
    }
}
