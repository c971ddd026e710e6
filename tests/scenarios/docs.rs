use super::*;

const TUTORIAL: &str = include_str!("../../docs/scenarios.md");
const REFERENCE: &str = include_str!("../../docs/scenario-format.md");

/// Each YAML block as a whole scenario. One that leaves out the first two lines gets them.
fn examples(page: &str) -> Vec<String> {
    let blocks = page.split("```yaml\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    blocks
        .map(|text| {
            if text.contains("armlet: 1") {
                text.to_owned()
            } else {
                format!("armlet: 1\nname: example\n{text}")
            }
        })
        .collect()
}

#[test]
fn every_example_in_the_scenario_docs_replays_green() {
    let folder = tempfile::tempdir().unwrap();
    let all = [TUTORIAL, REFERENCE].map(examples).concat();
    for (number, text) in all.iter().enumerate() {
        std::fs::write(folder.path().join(format!("{number:02}.yaml")), text).unwrap();
    }
    let (code, text) = ended(armlet().args(["replay", "--quiet"]).arg(folder.path()).output().unwrap());
    assert!(all.len() >= 8 && code == 0, "{text}");
}

#[test]
fn the_reference_names_every_key_of_the_schema() {
    let schema = Cloud::start().get("/_armlet/scenario.schema.json").body;
    let types = schema["$defs"].as_object().unwrap().values().chain([&schema]);
    let keys =
        types.filter_map(|kind| kind["properties"].as_object()).flat_map(|properties| properties.keys());
    let missing: Vec<_> = keys.filter(|key| !REFERENCE.contains(&format!("`{key}`"))).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
