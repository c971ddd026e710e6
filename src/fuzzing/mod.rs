//! What the targets in `fuzz/` run. Each takes any input, and panics only if armlet has a defect.

mod files;
mod furnished;
mod languages;
mod requests;

pub use files::{certificate, import, policy, role, scenario, snapshot, terraform};
pub use languages::{expression, filter, json, resource_id, template};
pub use requests::{
    app_configuration, directory, kubernetes, protobuf, registry, request, sign_in, storage, vault,
};

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn seeds(target: &str) -> Vec<Vec<u8>> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds").join(target);
        std::fs::read_dir(folder).unwrap().map(|seed| std::fs::read(seed.unwrap().path()).unwrap()).collect()
    }

    #[test]
    fn every_seed_passes_its_target() {
        for (name, target) in [
            ("app_configuration", app_configuration as fn(&str)),
            ("certificate", certificate),
            ("directory", directory),
            ("expression", expression),
            ("filter", filter),
            ("import", import),
            ("json", json),
            ("kubernetes", kubernetes),
            ("policy", policy),
            ("registry", registry),
            ("request", request),
            ("resource_id", resource_id),
            ("role", role),
            ("scenario", scenario),
            ("sign_in", sign_in),
            ("snapshot", snapshot),
            ("storage", storage),
            ("template", template),
            ("terraform", terraform),
            ("vault", vault),
        ] {
            seeds(name).iter().for_each(|seed| target(str::from_utf8(seed).unwrap()));
        }
        seeds("protobuf").iter().for_each(|seed| protobuf(seed));
    }

    /// Seeds that were all refused at the door would leave the fuzzer nothing to work on.
    #[test]
    fn each_service_of_the_furnished_world_answers() {
        let server = furnished::server(|_| {});
        for (host, line) in [
            ("files.blob.core.windows.net", "PUT /box?restype=container"),
            ("shop.vault.azure.net", "PUT /secrets/a?api-version=7.4\t\t{\"value\":\"a\"}"),
            ("settings.azconfig.io", "GET /kv?api-version=1.0\taccept:*/*"),
            ("graph.microsoft.com", "GET /v1.0/me"),
            ("images.azurecr.io", "GET /acr/v1/base/web/_tags/1"),
            ("login.microsoftonline.com", "GET /t/msi/token?resource=r\tmetadata:true"),
        ] {
            let reply = furnished::send(&server, host, line).unwrap();
            assert!(reply.status().is_success(), "{host}: {reply:?}");
        }
    }
}
