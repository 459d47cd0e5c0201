//! Drives headless Chromium through its debugging pipe. It is `$CHROMIUM`, or else `chromium` on the path.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::server::HUNG;

pub struct Chromium {
    process: Child,
    output: BufReader<ChildStdout>,
    last_call: u64,
    /// Errors in scripts, and whatever the content security policy has blocked.
    pub complaints: Vec<Value>,
    _profile: TempDir,
}

/// A window with one page in it.
pub struct Tab(Value);

impl Chromium {
    /// It is `None` if there is no browser, unless `CI` is set.
    pub fn start() -> Option<Chromium> {
        let (program, profile) = (env::var_os("CHROMIUM").unwrap_or("chromium".into()), TempDir::new().unwrap());
        if !crate::tools::has(&program, "--version") {
            return None;
        }
        // The pipe is descriptors 3 and 4, which only a shell can set up without `unsafe`.
        let mut command = Command::new("sh");
        command.args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#]).arg(program);
        command.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]);
        command.args(["--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe"]);
        command.arg(format!("--user-data-dir={}", profile.path().display()));
        // Chromium does not start as root with its sandbox on. A new folder is owned by whoever runs the test.
        if fs::metadata(profile.path()).unwrap().uid() == 0 {
            command.arg("--no-sandbox");
        }
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        Some(Chromium { process, output, last_call: 0, complaints: Vec::new(), _profile: profile })
    }

    pub fn call(&mut self, tab: Option<&Tab>, method: &str, params: Value) -> Value {
        self.last_call += 1;
        let mut message = json!({ "id": self.last_call, "method": method, "params": params });
        tab.inspect(|tab| message["sessionId"] = tab.0.clone());
        write!(self.process.stdin.as_mut().unwrap(), "{message}\0").unwrap();
        loop {
            let mut bytes = Vec::new();
            self.output.read_until(0, &mut bytes).unwrap();
            bytes.pop().expect("chromium has stopped");
            let heard: Value = serde_json::from_slice(&bytes).unwrap();
            if heard["id"] == self.last_call {
                return heard["result"].clone();
            }
            if heard["method"] == "Runtime.exceptionThrown" || heard["params"]["entry"]["source"] == "security" {
                self.complaints.push(heard);
            }
        }
    }

    /// Opens the link at a phone's width.
    pub fn open(&mut self, link: &str, with_scripts: bool) -> Tab {
        let target = self.call(None, "Target.createTarget", json!({ "url": "about:blank", "newWindow": true }));
        let attached =
            self.call(None, "Target.attachToTarget", json!({ "targetId": target["targetId"], "flatten": true }));
        let tab = Tab(attached["sessionId"].clone());
        for (method, params) in [
            ("Runtime.enable", json!({})),
            ("Log.enable", json!({})),
            ("Emulation.setFocusEmulationEnabled", json!({ "enabled": true })),
            ("Emulation.setScriptExecutionDisabled", json!({ "value": !with_scripts })),
            (
                "Emulation.setDeviceMetricsOverride",
                json!({ "width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": false }),
            ),
            ("Page.navigate", json!({ "url": link })),
        ] {
            self.call(Some(&tab), method, params);
        }
        self.wait_for(&tab, "location.protocol == 'http:' && document.readyState == 'complete'");
        tab
    }

    pub fn open_on_laptop(&mut self, link: &str) -> Tab {
        let tab = self.open(link, true);
        let size = json!({ "width": 1366, "height": 768, "deviceScaleFactor": 1, "mobile": false });
        self.call(Some(&tab), "Emulation.setDeviceMetricsOverride", size);
        tab
    }

    pub fn close(&mut self, tab: Tab) {
        self.call(Some(&tab), "Page.close", json!({}));
    }

    /// Waits until the page has its answers.
    pub fn settle(&mut self, tab: &Tab) {
        self.wait_for(tab, "document.readyState == 'complete' && !document.body.dataset.busy");
    }

    /// Brings the element that the expression gives into view, and returns its middle once nothing covers that.
    #[track_caller]
    pub fn aim(&mut self, tab: &Tab, element: &str) -> Value {
        let middle = format!(
            "((it) => {{
                it?.scrollIntoView({{ block: 'center' }});
                const box = it?.getClientRects()[0], [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [0, 0];
                return it?.contains(document.elementFromPoint(x, y)) && {{ x, y }};
            }})({element})"
        );
        self.settle(tab);
        self.wait_for(tab, &middle);
        self.evaluate(tab, &middle)
    }

    /// `count` is 2 for the second click of a double click.
    pub fn click_at(&mut self, tab: &Tab, place: &Value, count: u32) {
        for kind in ["mousePressed", "mouseReleased"] {
            let event =
                json!({ "type": kind, "x": place["x"], "y": place["y"], "button": "left", "clickCount": count });
            self.call(Some(tab), "Input.dispatchMouseEvent", event);
        }
        self.settle(tab);
    }

    /// Clicks the first thing within `part` whose text starts with `text`.
    #[track_caller]
    pub fn click(&mut self, tab: &Tab, part: &str, text: &str) {
        let all = json!(format!("{part} :is(a, button, summary, .chip)"));
        let place = self.aim(tab, &format!(
            "[...document.querySelectorAll({all})].find((it) => it.checkVisibility() && it.textContent.trim().startsWith({}))",
            json!(text)
        ));
        // Sooner than this, a click at the place of the last one is taken for its second half.
        self.wait_for(tab, &format!(
            "Math.hypot(lastPress.x - {}, lastPress.y - {}) > DOUBLE_TAP_PX + 2 || performance.now() - lastPress.time > DOUBLE_TAP_MS",
            place["x"], place["y"]
        ));
        self.click_at(tab, &place, 1);
    }

    pub fn evaluate(&mut self, tab: &Tab, expression: &str) -> Value {
        let params = json!({ "expression": expression, "returnByValue": true });
        self.call(Some(tab), "Runtime.evaluate", params)["result"]["value"].clone()
    }

    #[track_caller]
    pub fn wait_for(&mut self, tab: &Tab, condition: &str) {
        let start = Instant::now();
        while self.evaluate(tab, &format!("!!({condition})")) != true {
            assert!(
                start.elapsed() < HUNG,
                "{condition}\n{}\n{:?}",
                self.evaluate(tab, "document.body.innerText"),
                self.complaints
            );
            thread::sleep(Duration::from_millis(25));
        }
    }

    #[track_caller]
    pub fn wait_for_text(&mut self, tab: &Tab, selector: &str, text: &str) {
        self.wait_for(
            tab,
            &format!("document.querySelector({})?.innerText.includes({})", json!(selector), json!(text)),
        );
    }

    /// Waits for the first such element whose text starts with `text`, and gives it the keyboard.
    #[track_caller]
    pub fn focus(&mut self, tab: &Tab, selector: &str, text: &str) {
        let (selector, text) = (json!(selector), json!(text));
        let found = format!(
            "[...document.querySelectorAll({selector})].find((it) => it.textContent.trim().startsWith({text}))"
        );
        self.wait_for(tab, &format!("({found}?.focus(), {found} === document.activeElement)"));
    }

    pub fn type_in(&mut self, tab: &Tab, text: &str) {
        self.call(Some(tab), "Input.insertText", json!({ "text": text }));
    }

    pub fn key(&mut self, tab: &Tab, key: &str) {
        let (code, text) = match key {
            "Enter" => (13, "\r"),
            " " => (32, " "),
            "Tab" => (9, ""),
            _ => panic!("no code for {key}"),
        };
        for kind in ["keyDown", "keyUp"] {
            let params = json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text });
            self.call(Some(tab), "Input.dispatchKeyEvent", params);
        }
    }

    #[track_caller]
    pub fn follow(&mut self, tab: &Tab, text: &str) {
        self.focus(tab, "a", text);
        self.key(tab, "Enter");
    }

    /// Presses a button, or opens a panel, with the keyboard.
    #[track_caller]
    pub fn press(&mut self, tab: &Tab, label: &str) {
        self.focus(tab, "button, summary", label);
        self.key(tab, "Enter");
    }
}

impl Drop for Chromium {
    /// Chromium closes by itself when its pipe does.
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        _ = self.process.wait();
    }
}
