//! Azure's built-in roles: the ones met around clusters, networks and the services that templates deploy.
//!
//! Taken from recordings of Azure and the template corpus where those show it. The rest is written from
//! general knowledge of Azure and checked only by sample.
//!
//! Azure has hundreds of other roles, so an assignment may name an id that is not here. armlet does not enforce
//! permissions, and the table holds them, and descriptions, only for the general roles and the roles that a
//! cluster's identities get.

/// A built-in role definition.
#[derive(Debug)]
pub struct Role {
    /// The GUID that ends the definition's id.
    pub id: &'static str,
    pub name: &'static str,
    pub description: &'static str,
    pub actions: &'static [&'static str],
    pub not_actions: &'static [&'static str],
}

/// Every role in the table.
pub fn all() -> &'static [Role] {
    ROLES
}

/// The role with this GUID.
pub fn find(id: &str) -> Option<&'static Role> {
    ROLES.iter().find(|role| role.id.eq_ignore_ascii_case(id))
}

const fn role(id: &'static str, name: &'static str) -> Role {
    Role { id, name, description: "", actions: &[], not_actions: &[] }
}

impl Role {
    const fn described(self, description: &'static str) -> Self {
        Self { description, ..self }
    }

    const fn allows(self, actions: &'static [&'static str]) -> Self {
        Self { actions, ..self }
    }

    const fn except(self, not_actions: &'static [&'static str]) -> Self {
        Self { not_actions, ..self }
    }
}

#[rustfmt::skip]
const ROLES: &[Role] = &[
    // General
    role("8e3af657-a8ff-443c-a75c-2fe8c4bcb635", "Owner").allows(&["*"])
        .described("Grants full access to manage all resources, including the ability to assign roles in Azure RBAC."),
    role("b24988ac-6180-42a0-ab88-20f7382dd24c", "Contributor").allows(&["*"]).except(&[
        "Microsoft.Authorization/*/Delete",
        "Microsoft.Authorization/*/Write",
        "Microsoft.Authorization/elevateAccess/Action",
        "Microsoft.Blueprint/blueprintAssignments/write",
        "Microsoft.Blueprint/blueprintAssignments/delete",
        "Microsoft.Compute/galleries/share/action",
        "Microsoft.Purview/consents/write",
        "Microsoft.Purview/consents/delete",
        "Microsoft.Resources/deploymentStacks/manageDenySetting/action",
        "Microsoft.Subscription/cancel/action",
        "Microsoft.Subscription/enable/action",
    ]).described("Grants full access to manage all resources, but does not allow you to assign roles in Azure RBAC, manage assignments in Azure Blueprints, or share image galleries."),
    role("acdd72a7-3385-48ef-bd42-f606fba81ae7", "Reader").allows(&["*/read"])
        .described("View all resources, but does not allow you to make any changes."),
    role("18d7d88d-d35e-4fb5-a5c3-7773c20a72d9", "User Access Administrator")
        .allows(&["*/read", "Microsoft.Authorization/*", "Microsoft.Support/*"])
        .described("Lets you manage user access to Azure resources."),
    role("f58310d9-a9f6-439a-9e8d-f62e7b41a168", "Role Based Access Control Administrator").allows(&[
        "Microsoft.Authorization/roleAssignments/write",
        "Microsoft.Authorization/roleAssignments/delete",
        "*/read",
        "Microsoft.Support/*",
    ]),
    // Management
    role("36243c78-bf99-498c-9df9-86d9f8d28608", "Resource Policy Contributor"),
    role("4a9ae827-6dc8-4573-8ac7-8239d42aa03f", "Tag Contributor"),
    role("0e5f05e5-9ab9-446b-b98d-1e2157c94125", "Quota Request Operator"),
    role("1c9b6475-caf0-4164-b5a1-2142a7116f4b", "Template Spec Contributor"),
    role("392ae280-861d-42bd-9ea5-08ee6d83b80e", "Template Spec Reader"),
    role("434105ed-43f6-45c7-a02f-909b2ba83430", "Cost Management Contributor"),
    role("72fafb9e-0641-4937-9268-a91bfd8191a3", "Cost Management Reader"),
    role("fa23ad8b-c56e-40d8-ac0c-ce449e1d2c64", "Billing Reader"),
    role("5d58bcaf-24a5-4b20-bdb6-eed9f69fbe4c", "Management Group Contributor"),
    role("ac63b705-f282-497d-ac71-919bf39d939d", "Management Group Reader"),
    role("f353d9bd-d4a6-484e-a77a-8050b599b867", "Automation Contributor"),
    role("d3881f73-407a-4167-8283-e981cbba0404", "Automation Operator"),
    role("cd08ab90-6b14-449c-ad9a-8f8e549482c6", "Scheduled Patching Contributor"),
    role("fb1c8493-542b-48eb-b624-b4c8fea62acd", "Security Admin"),
    role("39bc4728-0917-49c7-9d2c-d95423bc2eb4", "Security Reader"),
    // Identity
    role("e40ec5ca-96e0-45a2-b4ff-59039f2c2b59", "Managed Identity Contributor"),
    role("f1a07417-d97a-45cb-824c-7a7467783830", "Managed Identity Operator").allows(&[
        "Microsoft.ManagedIdentity/userAssignedIdentities/*/read",
        "Microsoft.ManagedIdentity/userAssignedIdentities/*/assign/action",
        "Microsoft.Authorization/*/read",
        "Microsoft.Insights/alertRules/*",
        "Microsoft.Resources/subscriptions/resourceGroups/read",
        "Microsoft.Resources/deployments/*",
        "Microsoft.Support/*",
    ]),
    role("eeaeda52-9324-47f6-8069-5d5bade478b2", "Domain Services Contributor"),
    role("361898ef-9ed1-48c2-849c-a832951106bb", "Domain Services Reader"),
    // Containers
    role("7f951dda-4ed3-4680-a7ca-43fe172d538d", "AcrPull").described("acr pull")
        .allows(&["Microsoft.ContainerRegistry/registries/pull/read"]),
    role("8311e382-0749-4cb8-b61a-304f252e45ec", "AcrPush").described("acr push").allows(&[
        "Microsoft.ContainerRegistry/registries/pull/read",
        "Microsoft.ContainerRegistry/registries/push/write",
    ]),
    role("c2f4ef07-c644-48eb-af81-4b1b4947fb11", "AcrDelete")
        .allows(&["Microsoft.ContainerRegistry/registries/artifacts/delete"]),
    role("6cef56e8-d556-48e5-a04f-b8e64114680f", "AcrImageSigner"),
    role("cdda3590-29a3-44f6-95f2-9f980659eb04", "AcrQuarantineReader"),
    role("c8d4ff99-41c3-41a8-9f60-21dfdad59608", "AcrQuarantineWriter"),
    role("b93aa761-3e63-49ed-ac28-beffa264f7ac", "Container Registry Repository Reader"),
    role("2a1e307c-b015-4ebd-883e-5b7698a07328", "Container Registry Repository Writer"),
    role("2efddaa5-3f1f-4df3-97df-af3f13818f4c", "Container Registry Repository Contributor"),
    role("0ab0b1a8-8aac-4efd-b8c2-3ee1fb270be8", "Azure Kubernetes Service Cluster Admin Role"),
    role("4abbcc35-e782-43d8-92c5-2d3f1bd2253f", "Azure Kubernetes Service Cluster User Role"),
    role("1afdec4b-e479-420e-99e7-f82237c7c5e6", "Azure Kubernetes Service Cluster Monitoring User"),
    role("ed7f3fbd-7b88-4dd4-9017-9adb7ce333f8", "Azure Kubernetes Service Contributor Role"),
    role("3498e952-d568-435e-9b2c-8d77e338d7f7", "Azure Kubernetes Service RBAC Admin"),
    role("b1ff04bb-8a4e-4dc4-8eb5-8693973ce19b", "Azure Kubernetes Service RBAC Cluster Admin"),
    role("7f6c6a51-bcf8-42ba-9220-52d62157d7db", "Azure Kubernetes Service RBAC Reader"),
    role("a7ffa36f-339b-4b5c-8bdf-e2c188b2c0eb", "Azure Kubernetes Service RBAC Writer"),
    role("63bb64ad-9799-4770-b5c3-24ed299a07bf", "Azure Kubernetes Fleet Manager Contributor Role"),
    role("434fb43a-c01c-447e-9f67-c3ad923cfaba", "Azure Kubernetes Fleet Manager RBAC Admin"),
    role("18ab4d3d-a1bf-4477-8ad9-8359bc988f69", "Azure Kubernetes Fleet Manager RBAC Cluster Admin"),
    role("30b27cfc-9c84-438e-b0ce-70e35255df80", "Azure Kubernetes Fleet Manager RBAC Reader"),
    role("5af6afb3-c06c-4fa4-8848-71a8aee05683", "Azure Kubernetes Fleet Manager RBAC Writer"),
    role("d5a2ae44-610b-4500-93be-660a0c5f5ca6", "Kubernetes Agentless Operator"),
    role("85cb6faf-e071-4c9b-8136-154b5a04f717", "Kubernetes Extension Contributor"),
    // Networking
    role("4d97b98b-1d4f-4787-a291-c67834d212e7", "Network Contributor")
        .described("Lets you manage networks, but not access to them.").allows(&[
        "Microsoft.Authorization/*/read",
        "Microsoft.Insights/alertRules/*",
        "Microsoft.Network/*",
        "Microsoft.ResourceHealth/availabilityStatuses/read",
        "Microsoft.Resources/deployments/*",
        "Microsoft.Resources/subscriptions/resourceGroups/read",
        "Microsoft.Support/*",
    ]),
    role("befefa01-2a29-4197-83a8-272ff33ce314", "DNS Zone Contributor"),
    role("b12aa53e-6015-4669-85d0-8515ebb3ae7f", "Private DNS Zone Contributor"),
    role("0f2ebee7-ffd4-4fc0-b3b7-664099fdad5d", "DNS Resolver Contributor"),
    role("a4b10055-b0c7-44c2-b00f-c7b5b3550cf7", "Traffic Manager Contributor"),
    role("426e0c7f-0c7e-4658-b36f-ff54d6c29b45", "CDN Endpoint Contributor"),
    role("ec156ff8-a8d1-4d15-830c-5b80698ca432", "CDN Profile Contributor"),
    role("fbc52c3f-28ad-4303-a892-8a056630b8f1", "AppGw for Containers Configuration Manager"),
    // Compute
    role("9980e02c-c2be-4d73-94e8-173b1dc7cf3c", "Virtual Machine Contributor"),
    role("1c0163c0-47e6-4577-8991-ea5c82e286e4", "Virtual Machine Administrator Login"),
    role("fb879df8-f326-4884-b1cf-06f3ad86be52", "Virtual Machine User Login"),
    role("3e5e47e6-65f7-47ef-90b5-e5dd4d455f24", "Disk Backup Reader"),
    role("b50d9833-a0cb-478e-945f-707fcc997c13", "Disk Restore Operator"),
    role("7efff54f-a5b4-42b5-a1c5-5411624893ce", "Disk Snapshot Contributor"),
    role("959f8984-c045-4866-89c7-12bf9737be2e", "Data Operator for Managed Disks"),
    // Storage
    role("17d1049b-9a84-46fb-8f53-869881c3d3ab", "Storage Account Contributor"),
    role("81a9662b-bebf-436f-a333-f67b29880f12", "Storage Account Key Operator Service Role"),
    role("e5e2a7ff-d759-4cd2-bb51-3152d37e2eb1", "Storage Account Backup Contributor"),
    role("c12c1c16-33a1-487b-954d-41c89c60f349", "Reader and Data Access"),
    role("ba92f5b4-2d11-453d-a403-e96b0029c9fe", "Storage Blob Data Contributor"),
    role("b7e6dc6d-f1e8-4753-8033-0f276bb0955b", "Storage Blob Data Owner"),
    role("2a2b9908-6ea1-4ae2-8e65-a410df84e7d1", "Storage Blob Data Reader"),
    role("db58b8e5-c6ad-4a2a-8342-4190687cbf4a", "Storage Blob Delegator"),
    role("69566ab7-960f-475b-8e7c-b3118f30c6bd", "Storage File Data Privileged Contributor"),
    role("b8eda974-7b85-4f76-af95-65846b26df6d", "Storage File Data Privileged Reader"),
    role("0c867c2a-1d8c-454a-a3db-ab2ea1bdc8bb", "Storage File Data SMB Share Contributor"),
    role("a7264617-510b-434b-a828-9731dc254ea7", "Storage File Data SMB Share Elevated Contributor"),
    role("aba4ae5f-2193-4029-9191-0cb91df5e314", "Storage File Data SMB Share Reader"),
    role("974c5e8b-45b9-4653-ba55-5f855dd0fb88", "Storage Queue Data Contributor"),
    role("8a0f0c08-91a1-4084-bc3d-661d67233fed", "Storage Queue Data Message Processor"),
    role("c6a89b2d-59bc-44d0-9896-0f6e12d7b80a", "Storage Queue Data Message Sender"),
    role("19e7f393-937e-4f77-808e-94535e297925", "Storage Queue Data Reader"),
    role("0a9a7e1f-b9d0-4cc4-a60d-0319b160aaa3", "Storage Table Data Contributor"),
    role("76199698-9eea-4c19-bc75-cec21354c6b6", "Storage Table Data Reader"),
    role("5e467623-bb1f-42f4-a55d-6e525e11384b", "Backup Contributor"),
    role("00c29273-979b-4161-815c-10b084fb9324", "Backup Operator"),
    role("a795c7a0-d4a2-40c1-ae25-d81f01202912", "Backup Reader"),
    // Key Vault
    role("00482a5a-887f-4fb3-b363-3b7fe8e74483", "Key Vault Administrator"),
    role("db79e9a7-68ee-4b58-9aeb-b90e7c24fcba", "Key Vault Certificate User"),
    role("a4417e6f-fecd-4de8-b567-7b0420556985", "Key Vault Certificates Officer"),
    role("f25e0fa2-a7c8-4377-a976-54943a77a395", "Key Vault Contributor"),
    role("14b46e9e-c2b7-41b4-b07b-48a6ebf60603", "Key Vault Crypto Officer"),
    role("e147488a-f6f5-4113-8e2d-b22465e65bf6", "Key Vault Crypto Service Encryption User"),
    role("12338af0-0e69-4776-bea7-57ae8d297424", "Key Vault Crypto User"),
    role("21090545-7ca7-4776-b22c-e363652d74d2", "Key Vault Reader"),
    role("b86a8fe4-44ce-4948-aee5-eccb2c155cd7", "Key Vault Secrets Officer"),
    role("4633458b-17de-408a-b874-0445c86b69e6", "Key Vault Secrets User"),
    // Monitoring
    role("749f88d5-cbae-40b8-bcfc-e573ddc772fa", "Monitoring Contributor"),
    role("43d0d8ad-25c7-4714-9337-8ba259a9fe05", "Monitoring Reader"),
    role("b0d8363b-8ddd-447d-831f-62ca05bff136", "Monitoring Data Reader"),
    role("3913510d-42f4-4e42-8a64-420c390055eb", "Monitoring Metrics Publisher"),
    role("92aaf0da-9dab-42b6-94a3-d43ce8d16293", "Log Analytics Contributor"),
    role("73c42c96-874c-492b-b04d-ab87d138a893", "Log Analytics Reader"),
    role("ae349356-3a1b-4a5e-921d-050484c6347e", "Application Insights Component Contributor"),
    role("22926164-76b3-42b3-bc55-97df8dab3e41", "Grafana Admin"),
    role("a79a5197-3a5c-4973-a920-486035ffd60f", "Grafana Editor"),
    role("60921a7e-fef1-4a43-9b16-a26c52ad4769", "Grafana Viewer"),
    // Messaging, data and applications
    role("f526a384-b230-433a-b45c-95f59c4a2dec", "Azure Event Hubs Data Owner"),
    role("a638d3c7-ab3a-418d-83e6-5f17a39d4fde", "Azure Event Hubs Data Receiver"),
    role("2b629674-e913-4c01-ae53-ef4638d8f975", "Azure Event Hubs Data Sender"),
    role("090c5cfd-751d-490a-894a-3ce6f1109419", "Azure Service Bus Data Owner"),
    role("4f6d3b9b-027b-4f4c-9142-0e5a2a2247e0", "Azure Service Bus Data Receiver"),
    role("69a216fc-b8fb-44d8-bc22-1f3c2cd27a39", "Azure Service Bus Data Sender"),
    role("d5a91429-5739-47e2-a06b-3470a27159e7", "EventGrid Data Sender"),
    role("5ae67dd6-50cb-40e7-96ff-dc2bfa4b606b", "App Configuration Data Owner"),
    role("516239f1-63e1-4d78-a4de-a74fb236a071", "App Configuration Data Reader"),
    role("fbdf93bf-df7d-467e-a4d2-9458aa1360c8", "Cosmos DB Account Reader Role"),
    role("230815da-be43-4aae-9cb4-875f7bd000aa", "Cosmos DB Operator"),
    role("5bd9cd88-fe45-4216-938b-f97437e15450", "DocumentDB Account Contributor"),
    role("e0f68234-74aa-48ed-b826-c38b57376e17", "Redis Cache Contributor"),
    role("9b7fa17d-e63e-47b0-bb0a-15c516ac86ec", "SQL DB Contributor"),
    role("6d8ee4ec-f05a-4a1d-8b00-a9b17e38b437", "SQL Server Contributor"),
    role("673868aa-7521-48a0-acc6-0f60742d39f5", "Data Factory Contributor"),
    role("de139f84-1756-47ae-9be6-808fbbe84772", "Website Contributor"),
    role("2cc479cb-7b4d-49a8-b449-8c00fd0f0a4b", "Web Plan Contributor"),
    role("7ca78c08-252a-4471-8644-bb5ff32d4ba0", "Search Service Contributor"),
    role("8ebe5a00-799e-43f5-93ac-243d3dce84a7", "Search Index Data Contributor"),
    role("1407120a-92aa-4202-b7e9-c0e197c71c8f", "Search Index Data Reader"),
    role("25fbc0a9-bd7c-42a3-aa1a-3b75d497ee68", "Cognitive Services Contributor"),
    role("a97b65f3-24c7-4388-baec-2e87135dc908", "Cognitive Services User"),
    role("a001fd3d-188f-4b5d-821b-7da978bf7442", "Cognitive Services OpenAI Contributor"),
    role("5e0bd9bd-7b93-4f28-af87-19fc36ad61bd", "Cognitive Services OpenAI User"),
    role("64702f94-c441-49e6-a78b-ef80e0188fee", "Azure AI Developer"),
    role("f6c7c914-8db3-469d-8ca1-694a8f32e121", "AzureML Data Scientist"),
];

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn ids_are_guids_and_neither_ids_nor_names_repeat() {
        let mut seen = HashSet::new();
        for role in all() {
            assert!(uuid::Uuid::try_parse(role.id).is_ok(), "{}", role.name);
            assert!(seen.insert(role.id) && seen.insert(role.name), "{}", role.name);
        }
    }
}
