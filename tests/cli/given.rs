//! The `given` that a failed run prints.

use super::*;
use crate::support::{SUBSCRIPTION, client};

/// Sends these requests under `run`, whose command then fails. Returns their statuses, and what `run` said.
fn failing_run(user: &User, flags: &[&str], requests: &[(&str, &str)]) -> (Vec<u16>, String) {
    let mut command = script(user, flags, "echo $ARMLET_URL; read line; exit 1");
    let mut run = Process::start(command.stdin(Stdio::piped()).stderr(Stdio::piped()));
    let url = run.line();
    let send = |(method, path): &(&str, &str)| {
        let request =
            client().request(method.parse().unwrap(), format!("{url}{SUBSCRIPTION}/resourceGroups/{path}"));
        request.bearer_auth("test").body(r#"{"location": "eastus"}"#).send().unwrap().status().as_u16()
    };
    let statuses = requests.iter().map(send).collect();
    drop(run.child.stdin.take());
    (statuses, std::io::read_to_string(run.child.stderr.take().unwrap()).unwrap())
}

#[test]
fn a_run_that_misses_resources_prints_a_given_under_which_they_are_there() {
    let user = User::new();
    let requests = [
        ("GET", "own?api-version=2021-04-01"),
        ("PUT", "own?api-version=2021-04-01"),
        ("GET", "hub/providers/Microsoft.Network/virtualNetworks/net/subnets/nodes?api-version=2024-05-01"),
        ("GET", "hub/providers/Microsoft.Network/privateDnsZones/example.test?api-version=2020-06-01"),
        ("GET", "hub/providers/Microsoft.KeyVault/vaults/shared-vault?api-version=2023-07-01"),
        ("GET", "hub/providers/Microsoft.Storage/storageAccounts/shared123?api-version=2023-05-01"),
        ("GET", "hub/providers/Microsoft.OperationalInsights/workspaces/logs?api-version=2022-10-01"),
        ("GET", "hub/providers/Microsoft.ContainerService/managedClusters/main?api-version=2025-05-01"),
    ];
    let (_, said) = failing_run(&user, &["--quiet"], &requests);
    let given = &said[said.find("armlet: 1").unwrap_or_else(|| panic!("{said}"))..];
    assert!(!given.contains("/own"), "{given}");
    user.write("given.yaml", given);
    let (statuses, said) = failing_run(&user, &["--quiet", "--scenario", "given.yaml"], &requests);
    assert_eq!(statuses, [404, 201, 200, 200, 200, 200, 200, 200], "{said}");
    assert!(!said.contains("given:"), "{said}");
}

#[test]
fn what_is_missed_in_a_group_that_the_command_writes_is_offered_with_the_group_or_not_at_all() {
    let user = User::new();
    let look = ("GET", "own?api-version=2021-04-01");
    let write = ("PUT", "own?api-version=2021-04-01");
    let miss = ("GET", "own/providers/Microsoft.Storage/storageAccounts/shared123?api-version=2023-05-01");
    let too_early = ("PUT", "own/providers/Microsoft.Network/routeTables/own?api-version=2024-05-01");
    for requests in [[look, write, miss], [too_early, write, too_early]] {
        let (_, said) = failing_run(&user, &["--quiet"], &requests);
        assert!(!said.contains("given:"), "{said}");
    }

    let (_, said) = failing_run(&user, &["--quiet"], &[write, miss]);
    user.write("given.yaml", &said[said.find("armlet: 1").unwrap_or_else(|| panic!("{said}"))..]);
    let (statuses, said) = failing_run(&user, &["--quiet", "--scenario", "given.yaml"], &[write, miss]);
    assert_eq!(statuses[1], 200, "{said}");
}

#[test]
fn a_secret_that_a_given_vault_lacks_is_offered_as_a_given_too() {
    let user = User::new();
    let vault = [("GET", "hub/providers/Microsoft.KeyVault/vaults/shared?api-version=2023-07-01")];
    let script = "curl -sf -H 'authorization: Bearer a' 'https://shared.vault.azure.net/secrets/word/?api-version=7.4'";
    let read = |code| {
        exits(
            code,
            &mut user.armlet(&["run", "--quiet", "--scenario", "given.yaml", "--", "sh", "-c", script]),
        )
    };
    let (_, said) = failing_run(&user, &["--quiet"], &vault);
    let first = said[said.find("armlet: 1").unwrap()..].trim_end().to_owned();
    user.write("given.yaml", &first);

    let (_, said) = read(22);
    let (_, more) = said.split_once("\ngiven:").unwrap_or_else(|| panic!("{said}"));
    user.write("given.yaml", &(first + more));
    assert!(read(0).0.contains("/secrets/word/"));
}
