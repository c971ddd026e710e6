use std::os::unix::fs::PermissionsExt;

use super::*;

#[test]
fn a_bare_armlet_serves_on_loopback_until_a_signal() {
    for signal in [Signal::INT, Signal::TERM] {
        let user = User::new();
        let mut server = Process::start(user.armlet(&[]).env("ARMLET_PORT", "0"));
        let first = server.line();
        let port = first.strip_prefix("armlet listening on http://127.0.0.1:").expect(&first);
        exits(0, user.armlet(&["health"]).env("ARMLET_PORT", port));
        assert_eq!(server.exit_code_after(signal), Some(0));
    }
}

#[test]
fn the_variable_that_kubernetes_sets_for_a_service_named_armlet_is_no_error() {
    let user = User::new();
    let mut armlet = user.armlet(&["serve", "--scenario", "no-such.yaml"]);
    assert_has(&exits(2, armlet.env("ARMLET_PORT", "tcp://127.0.0.1:80")).1, "no-such.yaml");
}

#[test]
fn health_fails_with_advice_when_nothing_answers() {
    let mute = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", mute.local_addr().unwrap());
    std::thread::spawn(move || drop(mute.accept()));
    assert_has(
        &exits(1, &mut User::new().armlet(&["health", "--url", &url])).1,
        "Start one with `armlet serve`",
    );
}

#[test]
fn a_taken_port_gets_a_message_that_says_what_to_do() {
    let user = User::new();
    let (_server, url) = user.serve(&[]);
    let (stdout, stderr) = exits(1, &mut user.armlet(&["serve", "--port", url.rsplit(':').next().unwrap()]));
    assert_has(&stderr, "choose another with --port");
    assert_eq!(stdout, "");
}

#[test]
fn a_wrong_flag_is_named_and_nothing_starts() {
    for (flag, value, cause) in [
        ("--date", "2025-13-01", "YYYY-MM-DD"),
        ("--speed", "0", "above 0"),
        ("--speed", "NaN", "above 0"),
        ("--allow", "auth-mising", "`auth-missing`"),
        ("--scenario", "no-such.yaml", "no-such.yaml"),
        ("--passthrough", "management.azure.com", "Azure's"),
    ] {
        let (stdout, stderr) = exits(2, &mut User::new().armlet(&["serve", "--port", "0", flag, value]));
        assert_has(&stderr, cause);
        assert_eq!(stdout, "");
    }
}

#[test]
fn the_ca_outlives_the_server_unless_it_is_ephemeral() {
    let user = User::new();
    let served = |flags: &[&str]| {
        let (_server, url) = user.serve(flags);
        get(&format!("{url}/_armlet/ca.pem"))
    };
    assert_ne!(served(&["--ephemeral-ca"]), served(&["--ephemeral-ca"]));
    assert_eq!(std::fs::read_dir(user.path("")).unwrap().count(), 0);

    let (pem, advice) = exits(0, &mut user.armlet(&["ca"]));
    assert_eq!(served(&[]), pem);
    assert!(!pem.contains("PRIVATE"));
    assert_has(&advice, "security add-trusted-cert");
    assert_has(&advice, "certutil");
    let key = std::fs::metadata(user.path(".local/share/armlet/ca.json")).unwrap();
    assert_eq!(key.permissions().mode() & 0o777, 0o600);
    assert_ne!(exits(0, user.armlet(&["ca"]).env("ARMLET_HOME", user.path("elsewhere"))).0, pem);
}

#[test]
fn without_a_usable_home_it_still_serves_unless_that_home_was_asked_for() {
    let user = User::new();
    user.write(".local", "a file in the way");
    let (_server, url) = user.serve(&[]);
    assert_has(&get(&format!("{url}/_armlet/ca.pem")), "BEGIN CERTIFICATE");
    assert_has(
        &exits(1, &mut user.armlet(&["serve", "--port", "0", "--home", ".local/x"])).1,
        "cannot keep the CA",
    );
}

#[test]
fn completions_name_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_has(&exits(0, &mut User::new().armlet(&["completions", shell])).0, "new-world");
    }
}
