use proptest::prelude::*;

use super::*;

const SUBNET: &str =
    "/subscriptions/s/resourcegroups/G/providers/Microsoft.Network/virtualNetworks/n/subnets/a";

fn id(text: &str) -> ResourceId {
    text.parse().unwrap()
}

#[test]
fn ids_that_differ_in_case_or_slashes_are_equal() {
    assert_eq!(id(SUBNET), id(&format!("/{}/", SUBNET.to_uppercase())));
}

#[test]
fn a_child_knows_its_type_names_parent_and_scope() {
    let subnet = id(SUBNET);
    assert_eq!(subnet.resource_type(), "Microsoft.Network/virtualNetworks/subnets");
    assert_eq!(subnet.names(), ["n", "a"]);
    assert_eq!(subnet.parent().unwrap().name(), "n");
    assert_eq!(subnet.root().parent(), None);
    assert_eq!(subnet.scope(), ResourceId::of_group("s", "g"));
}

#[test]
fn an_extension_has_the_resource_it_extends_as_its_scope() {
    let lock = id(SUBNET).resource("Microsoft.Authorization/locks", "keep");
    assert_eq!((lock.scope(), lock.parent()), (id(SUBNET), None));
    assert!(lock.is("microsoft.authorization/LOCKS"));
}

#[test]
fn a_resource_named_providers_is_no_namespace() {
    let group = ResourceId::of_group("s", "providers");
    assert!(group.is(GROUP_TYPE) && group.is_scope());
}

#[test]
fn containment_follows_whole_segments() {
    let group = ResourceId::of_group("s", "g");
    assert!(group.contains(&id(SUBNET)) && ResourceId::tenant().contains(&group));
    assert!(!group.contains(&ResourceId::of_group("s", "g2")));
}

#[test]
fn respelling_changes_words_and_never_names() {
    let respelt = id(&SUBNET.to_uppercase()).respelt("Microsoft.Network/virtualNetworks/subnets");
    let expected =
        "/subscriptions/S/resourceGroups/G/providers/Microsoft.Network/virtualNetworks/N/subnets/A";
    assert_eq!(respelt.as_str(), expected);
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn any_id_reads_back_and_lies_in_its_container(text in "(/(providers|subscriptions|resourceGroups|İ|a|)){0,9}") {
        if let Ok(parsed) = ResourceId::parse(&text) {
            prop_assert_eq!(&id(parsed.as_str()), &parsed);
            prop_assert_eq!(&parsed.respelt(&parsed.resource_type()), &parsed);
            prop_assert!(parsed.is(&parsed.resource_type()) && parsed.root().parent().is_none());
            prop_assert!(parsed.as_str().ends_with(&parsed.relative()));
            prop_assert!(parsed.container().is_none_or(|container| container.contains(&parsed)));
        }
    }
}
