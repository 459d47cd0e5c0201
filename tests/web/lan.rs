//! `serve --lan`, reached from a second network namespace as a phone reaches it.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::server::{OPENING, Server};

/// It runs in namespaces of its own, which end with it. The VPN's address has the likelier range, and leads nowhere.
const SCRIPT: &str = r#"set -e
mount -t tmpfs none /run
ip netns add phone
ip link add wlan0 type veth peer name wlan1 netns phone
ip link add myvpn type veth peer name myvpn1
ip addr add 10.1.0.1/24 dev wlan0
ip addr add 192.168.7.1/24 dev myvpn
for link in lo wlan0 myvpn myvpn1; do ip link set $link up; done
ip -n phone addr add 10.1.0.2/24 dev wlan1
ip -n phone link set wlan1 up
until [ "$(ip -o link show up | grep -c 'state UP')" = 3 ]; do sleep 0.05; done
mkfifo links
"$0" -C campaign serve --lan --json $1 > links &
read -r links < links
echo "$links"
path() { echo "$links" | sed "s|.*\"$1\":\"http://[^/]*\([^\"]*\).*|\1|"; }
get() { curl --silent --noproxy '*' "$@"; }
host_page() { get "http://127.0.0.1:7117$(path host)?tab=upkeep" | grep -c "$1" || true; }
host_page '>connected<'
ip netns exec phone curl --silent --noproxy '*' --output /dev/null --write-out '%{http_code}\n' "http://10.1.0.1:7117$(path Ann)"
host_page '>connected<'
host_page 'name="origin"'
"#;

#[test]
fn a_phone_reaches_the_likeliest_address_and_the_host_sees_that_it_has() {
    let isolated = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--net", "--mount", "--pid", "--kill-child"]);
        command
    };
    if !["ip", "curl"].iter().all(|tool| crate::tools::has(tool.as_ref(), "-V")) {
        return;
    }
    if !isolated().args(["ip", "link", "add", "type", "veth"]).output().is_ok_and(|it| it.status.success()) {
        return crate::tools::skip("this system lets no network namespace be made");
    }
    for (flags, address) in [("", "10.1.0.1"), ("--address 192.168.7.1", "192.168.7.1")] {
        let mut server = Server::with(OPENING);
        server.kill();
        let mut command = isolated();
        command.args(["sh", "-c", SCRIPT, env!("CARGO_BIN_EXE_escave"), flags]).current_dir(server.folder.path());
        let mut script = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines: Vec<String> = BufReader::new(script.stdout.take().unwrap()).lines().map(Result::unwrap).collect();
        assert!(
            script.wait().unwrap().success() && lines[0].contains(&format!(r#""Ann":"http://{address}:7117/"#)),
            "{lines:?}"
        );
        assert_eq!(lines[1..], ["0", "200", "1", "1"]);
    }
}
