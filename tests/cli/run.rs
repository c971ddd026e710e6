use std::io::Write;
use std::os::unix::process::CommandExt;

use super::*;

fn script(user: &User, flags: &[&str], script: &str) -> Command {
    user.armlet(&[&["run"], flags, &["--", "sh", "-c", script]].concat())
}

#[test]
fn stdin_stdout_and_the_exit_code_are_the_commands_own() {
    let user = User::new();
    let body = format!("cat; {} health >&2; exit 7", env!("CARGO_BIN_EXE_armlet"));
    let mut child = script(&user, &[], &body).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"typed").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(7), &b"typed"[..]));
    exits(128 + 9, &mut script(&user, &[], "kill -9 $$"));
}

#[test]
fn a_command_that_cannot_start_is_reported_as_a_shell_would() {
    let user = User::new();
    user.write("not-executable", "");
    assert_has(&exits(127, &mut user.armlet(&["run", "--", "no-such-program"])).1, "no-such-program");
    exits(126, &mut user.armlet(&["run", "--", "./not-executable"]));
}

#[test]
fn a_signal_reaches_the_command_and_the_server_outlasts_its_clean_up() {
    let user = User::new();
    let clean_up = format!("{} health && exit 5", env!("CARGO_BIN_EXE_armlet"));
    let body = format!("trap '{clean_up}' INT TERM HUP; echo ready; for i in $(seq 600); do sleep 0.1; done");
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        // Out of the terminal's foreground, where SIGINT is taken for a Ctrl-C that the command has had already.
        let mut run = Process::start(script(&user, &[], &body).process_group(0));
        assert_eq!(run.line(), "ready");
        assert_eq!(run.exit_code_after(signal), Some(5));
    }
}

#[test]
fn the_command_sees_no_real_credential_and_not_the_users_az_profile() {
    let user = User::new();
    user.write(".azure/azureProfile.json", "real");
    let names = [
        "ARM_CLIENT_SECRET",
        "ARM_OIDC_TOKEN",
        "ARM_USE_MSI",
        "AZURE_FEDERATED_TOKEN_FILE",
        "AZURE_CONFIG_DIR",
    ];
    let mut command = script(&user, &[], r#"env; cat "$AZURE_CONFIG_DIR/azureProfile.json""#);
    command.envs(names.map(|name| (name, "real"))).env("no_proxy", "real.azure.com").env("MINE", "kept");
    let (seen, _) = exits(0, &mut command);
    assert!(!seen.contains("real"), "{seen}");
    assert_has(&seen, "MINE=kept");
    assert_has(&seen, "servicePrincipal");
    assert_eq!(std::fs::read_to_string(user.path(".azure/azureProfile.json")).unwrap(), "real");

    let folder = seen.lines().find_map(|line| line.strip_prefix("AZURE_CONFIG_DIR=")).unwrap();
    assert!(!std::path::Path::new(folder).exists());
}

#[test]
fn terraform_init_can_still_reach_and_trust_its_registry() {
    let user = User::new();
    let company_root = exits(0, &mut User::new().armlet(&["ca"])).0;
    user.write("company.pem", &company_root);
    let mut command = script(&user, &[], r#"echo "$NO_PROXY"; cat "$SSL_CERT_FILE""#);
    let (seen, _) = exits(0, command.env("SSL_CERT_FILE", user.path("company.pem")));
    assert_has(&seen, "registry.terraform.io,releases.hashicorp.com");
    assert_has(&seen, &company_root);
    assert_eq!(seen.matches("BEGIN CERTIFICATE").count(), webpki_root_certs::TLS_SERVER_ROOT_CERTS.len() + 2);
}

#[test]
fn real_terraform_state_stops_the_command_unless_forced() {
    let user = User::new();
    let (own, _) = exits(0, &mut script(&user, &[], "echo $ARM_SUBSCRIPTION_ID"));
    user.write("terraform.tfstate", &terraform_state(own.trim()));
    exits(0, &mut script(&user, &[], "true"));

    user.write("terraform.tfstate", &terraform_state(REAL_SUBSCRIPTION));
    let (stdout, stderr) = exits(2, &mut script(&user, &[], "echo ran"));
    assert_eq!(stdout, "");
    assert_has(&stderr, REAL_SUBSCRIPTION);
    assert_has(&stderr, "--force");
    assert_eq!(exits(0, &mut script(&user, &["--force"], "echo ran")).0, "ran\n");
}

#[test]
fn a_remote_backend_is_found_through_chdir_and_tf_data_dir() {
    let user = User::new();
    user.write("infra/data/terraform.tfstate", r#"{"backend": {"type": "s3", "config": {"bucket": "b"}}}"#);
    let mut command = user.armlet(&["run", "--", "echo", "-chdir=infra"]);
    exits(0, &mut command);
    assert_has(&exits(2, command.env("TF_DATA_DIR", "data")).1, r#"remote backend "s3""#);
}

#[test]
fn real_state_is_found_however_the_command_spells_its_folder() {
    let user = User::new();
    user.write("real/terraform.tfstate", &terraform_state(REAL_SUBSCRIPTION));
    for line in
        ["cd real", "cd ~/real", "cd ${HOME}/real", "echo -chdir=$NAME", "pushd real", "env -C real true"]
    {
        exits(2, script(&user, &[], line).env("HOME", user.path("")).env("NAME", "real"));
    }
}

#[test]
fn an_empty_variable_counts_as_unset() {
    let empty =
        ["DATE", "TIMING", "SPEED", "SEED", "STATE", "ALLOW"].map(|name| (format!("ARMLET_{name}"), ""));
    exits(0, script(&User::new(), &[], "true").envs(empty));
}

#[test]
fn a_failed_verify_fails_a_command_that_passed_and_hides_no_other_code() {
    let user = User::new();
    user.write("s.yaml", "armlet: 1\nname: s\nverify:\n  - when: { method: DELETE }\n    count: 1\n");
    assert_has(&exits(1, &mut script(&user, &["--scenario", "s.yaml"], "true")).1, "DELETE");
    exits(3, &mut script(&user, &["--scenario", "s.yaml"], "exit 3"));
}
