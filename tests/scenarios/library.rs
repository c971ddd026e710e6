use super::*;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios");

fn built_in() -> Vec<String> {
    let listed = Cloud::start().get("/_armlet/scenarios").body;
    listed["value"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["name"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn the_library_is_the_folder_and_each_file_has_its_own_name() {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(FOLDER).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        assert!(
            std::fs::read_to_string(&path).unwrap().contains(&format!("\nname: {name}\ndescription:")),
            "{name}"
        );
        files.push(name);
    }
    let mut names = built_in();
    files.sort();
    names.sort();
    assert!(names.len() >= 25);
    assert_eq!(names, files);
}

#[test]
fn every_shipped_scenario_replays_green_by_name_in_an_empty_folder() {
    let (names, folder) = (built_in(), tempfile::tempdir().unwrap());
    let (code, text) = ended(armlet().arg("replay").args(&names).current_dir(&folder).output().unwrap());
    assert!(code == 0 && !text.contains("  warn "), "{text}");
    assert_eq!(text.lines().last().unwrap(), format!("{} passed, 0 failed", names.len()));
}

#[test]
fn the_five_reports_are_computed_and_not_scripted() {
    for name in [
        "acs-engine-scale-invalid-template",
        "acs-engine-version-fallback",
        "autoscaler-raise-min-count",
        "default-pool-null-count",
        "windows-pool-os-sku",
    ] {
        let (code, text) = ended(armlet().args(["scenarios", name]).output().unwrap());
        assert!(code == 0 && text.contains("\nsteps:") && !text.contains("\nrules:"), "{name}");
    }
}
