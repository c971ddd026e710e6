//! Storage, Key Vault, registries, monitoring and governance.
//!
//! Taken from recordings of Azure and the template corpus where those show it. The rest is written from
//! general knowledge of Azure and checked only by sample.

use super::{Table, action, default, implied, made, secret};

#[rustfmt::skip]
pub const TABLE: Table = &[
    ("ManagedIdentity/userAssignedIdentities", &[
        default("/tags", "{}"),
        default("isolationScope", "None").since_version(2024, 11, 30),
        made("tenantId", "{tenant}"),
        made("principalId", "{guid:principal}"),
        made("clientId", "{guid:client}"),
    ]),
    ("Storage/storageAccounts", &[
        default("/tags", "{}"),
        made("accountType", "{@/sku.name}").before_version(2016, 1, 1),
        default("/kind", "Storage").since_version(2016, 1, 1),
        made("creationTime", "{created}"),
        made("primaryLocation", "{location}"),
        made("statusOfPrimary", "available"),
        made("keyCreationTime", r#"{"key1": "{created}", "key2": "{created}"}"#).since_version(2021, 2, 1),
        made("privateEndpointConnections", "[]").since_version(2019, 6, 1),
        default("accessTier", "Hot").when("/kind", "StorageV2"),
        default("supportsHttpsTrafficOnly", "true").since_version(2019, 4, 1),
        default("supportsHttpsTrafficOnly", "false").since_version(2016, 12, 1),
        default("minimumTlsVersion", "TLS1_0").since_version(2019, 4, 1),
        default("allowBlobPublicAccess", "false").since_version(2019, 4, 1).since_day(2023, 9, 1),
        default("allowBlobPublicAccess", "true").since_version(2019, 4, 1),
        default("allowCrossTenantReplication", "false").since_version(2021, 4, 1).since_day(2023, 12, 15),
        default("networkAcls.bypass", "AzureServices").since_version(2017, 6, 1),
        default("networkAcls.virtualNetworkRules", "[]").since_version(2017, 6, 1),
        default("networkAcls.ipRules", "[]").since_version(2017, 6, 1),
        default("networkAcls.defaultAction", "Allow").since_version(2017, 6, 1),
        default("encryption.keySource", "Microsoft.Storage").since_version(2016, 1, 1),
        default("encryption.services.blob", r#"{"keyType": "Account", "enabled": true, "lastEnabledTime": "{created}"}"#)
            .since_version(2016, 1, 1),
        default("encryption.services.file", r#"{"keyType": "Account", "enabled": true, "lastEnabledTime": "{created}"}"#)
            .since_version(2016, 1, 1),
        action("listAccountSas", r#"{"accountSasToken": "sv=2015-04-05&ss=bfqt&srt=sco&sp=r&spr=https&sig={hex:account}"}"#),
        action("listServiceSas", r#"{"serviceSasToken": "sv=2015-04-05&sr=c&sp=r&spr=https&sig={hex:service}"}"#),
        implied("blobServices/default"),
        implied("fileServices/default"),
        implied("queueServices/default"),
        implied("tableServices/default"),
    ]),
    ("Storage/storageAccounts/blobServices Storage/storageAccounts/fileServices \
      Storage/storageAccounts/queueServices Storage/storageAccounts/tableServices", &[
        default("cors.corsRules", "[]"),
    ]),
    ("Storage/storageAccounts/blobServices", &[
        default("deleteRetentionPolicy", r#"{"allowPermanentDelete": false, "enabled": false}"#),
    ]),
    ("Storage/storageAccounts/fileServices", &[
        default("shareDeleteRetentionPolicy", r#"{"enabled": true, "days": 7}"#),
    ]),
    ("Storage/storageAccounts/blobServices/containers", &[
        default("publicAccess", "None"),
        default("defaultEncryptionScope", "$account-encryption-key"),
        default("denyEncryptionScopeOverride", "false"),
        made("leaseStatus", "Unlocked"),
        made("leaseState", "Available"),
        made("hasImmutabilityPolicy", "false"),
        made("hasLegalHold", "false"),
        made("lastModifiedTime", "{now}"),
    ]),
    ("Storage/storageAccounts/fileServices/shares", &[
        default("shareQuota", "5120"),
        default("accessTier", "TransactionOptimized"),
        default("enabledProtocols", "SMB"),
    ]),
    ("Storage/storageAccounts/localUsers", &[
        made("sid", "S-1-2-0-1000-1000-1000-1000"),
        action("listKeys", r#"{"sshAuthorizedKeys": [], "sharedKey": "{key:shared}"}"#),
    ]),
    ("KeyVault/vaults", &[
        default("/tags", "{}"),
        made("vaultUri", "https://{host}.vault.azure.net/"),
        default("accessPolicies", "[]"),
        default("enabledForDeployment", "false"),
        default("enableSoftDelete", "true").since_version(2019, 9, 1),
        default("softDeleteRetentionInDays", "90").since_version(2019, 9, 1),
        default("enableRbacAuthorization", "false").since_version(2019, 9, 1),
        default("publicNetworkAccess", "Enabled").since_version(2021, 6, 1),
    ]),
    ("KeyVault/vaults/secrets KeyVault/vaults/keys", &[default("attributes.enabled", "true")]),
    ("KeyVault/vaults/secrets", &[
        made("secretUri", "https://{root}.vault.azure.net/secrets/{name}"),
        made("secretUriWithVersion", "https://{root}.vault.azure.net/secrets/{name}/{hex:version}"),
        secret("value"),
    ]),
    ("KeyVault/vaults/keys", &[
        default("keyOps", r#"["encrypt", "decrypt", "sign", "verify", "wrapKey", "unwrapKey"]"#).when("kty", "RSA"),
        default("keySize", "2048").when("kty", "RSA"),
        made("keyUri", "https://{root}.vault.azure.net/keys/{name}"),
        made("keyUriWithVersion", "https://{root}.vault.azure.net/keys/{name}/{hex:version}"),
    ]),
    ("KeyVault/managedHSMs", &[made("hsmUri", "https://{host}.managedhsm.azure.net/")]),
    ("KeyVault/managedHSMs/keys", &[
        made("keyUri", "https://{root}.managedhsm.azure.net/keys/{name}"),
        made("keyUriWithVersion", "https://{root}.managedhsm.azure.net/keys/{name}/{hex:version}"),
    ]),
    ("ContainerRegistry/registries", &[
        default("/tags", "{}"),
        made("/sku?.tier", "{@/sku.name}"),
        made("/systemData", r#"{"createdBy": "{client}", "createdByType": "Application", "createdAt": "{created}", "lastModifiedBy": "{client}", "lastModifiedByType": "Application", "lastModifiedAt": "{now}"}"#),
        made("loginServer", "{host}.azurecr.io"),
        made("creationDate", "{created}"),
        default("adminUserEnabled", "false"),
        default("networkRuleSet", r#"{"defaultAction": "Allow", "ipRules": []}"#).when("/sku.name", "Premium"),
        default("policies.quarantinePolicy.status", "disabled"),
        default("policies.trustPolicy", r#"{"type": "Notary", "status": "disabled"}"#),
        default("policies.retentionPolicy", r#"{"days": 7, "lastUpdatedTime": "{created}", "status": "disabled"}"#),
        default("policies.exportPolicy.status", "enabled"),
        default("encryption.status", "disabled"),
        default("dataEndpointEnabled", "false"),
        made("dataEndpointHostNames", "[]"),
        made("dataEndpointHostNames", r#"["{host}.{location}.data.azurecr.io"]"#).when("dataEndpointEnabled", "true"),
        made("privateEndpointConnections", "[]"),
        default("publicNetworkAccess", "Enabled"),
        default("networkRuleBypassOptions", "AzureServices"),
        default("zoneRedundancy", "Disabled"),
        default("anonymousPullEnabled", "false").since_version(2021, 6, 1),
        action("listUsages", r#"{"value": []}"#),
        implied("scopeMaps/_repositories_pull"),
        implied("scopeMaps/_repositories_push"),
        implied("scopeMaps/_repositories_admin"),
    ]),
    ("ContainerRegistry/registries/tokens", &[default("credentials.passwords", "[]")]),
    ("ContainerRegistry/registries/webhooks", &[
        default("status", "enabled"),
        action("getCallbackConfig", r#"{"serviceUri": "{@serviceUri}", "customHeaders": "{@customHeaders}"}"#),
        action("getCallbackConfig", r#"{"serviceUri": "{@serviceUri}", "customHeaders": {}}"#),
    ]),
    ("OperationalInsights/workspaces", &[
        made("customerId", "{guid:customer}"),
        made("createdDate", "{created}"),
        made("modifiedDate", "{now}"),
        default("sku.name", "PerGB2018"),
        made("sku.lastSkuUpdate", "{created}"),
        default("retentionInDays", "30"),
        default("features.legacy", "0"),
        default("features.searchVersion", "1"),
        default("features.enableLogAccessUsingOnlyResourcePermissions", "true"),
        default("workspaceCapping.dailyQuotaGb", "-1.0"),
        made("workspaceCapping.dataIngestionStatus", "RespectQuota"),
        default("publicNetworkAccessForIngestion", "Enabled"),
        default("publicNetworkAccessForQuery", "Enabled"),
        made("source", "Azure").before_version(2020, 3, 1),
        made("portalUrl", "https://portal.azure.com/#resource{id}").before_version(2020, 3, 1),
        action("sharedKeys", r#"{"primarySharedKey": "{key:primary}", "secondarySharedKey": "{key:secondary}"}"#),
        action("listKeys", r#"{"primarySharedKey": "{key:primary}", "secondarySharedKey": "{key:secondary}"}"#),
        implied("tables/*"),
    ]),
    ("OperationalInsights/clusters", &[made("clusterId", "{guid:cluster}")]),
    ("OperationalInsights/querypacks", &[made("queryPackId", "{guid:pack}")]),
    ("Insights/components", &[
        made("ApplicationId", "{name}"),
        made("AppId", "{guid:app}"),
        made("InstrumentationKey", "{guid:key}"),
        made("ConnectionString", "InstrumentationKey={guid:key};IngestionEndpoint=https://{location}-0.in.applicationinsights.azure.com/;LiveEndpoint=https://{location}.livediagnostics.monitor.azure.com/;ApplicationId={guid:app}"),
        made("Name", "{name}"),
        made("CreationDate", "{created}"),
        made("TenantId", "{sub}"),
        default("Application_Type", "web"),
        default("RetentionInDays", "90"),
    ]),
    ("Insights/dataCollectionEndpoints", &[
        made("immutableId", "dce-{hex:id}"),
        made("configurationAccess.endpoint", "https://{host}-{hash:host}.{location}-1.handler.control.monitor.azure.com"),
        made("logsIngestion.endpoint", "https://{host}-{hash:host}.{location}-1.ingest.monitor.azure.com"),
        made("metricsIngestion.endpoint", "https://{host}-{hash:host}.{location}-1.metrics.ingest.monitor.azure.com"),
    ]),
    ("Insights/dataCollectionRules", &[
        made("immutableId", "dcr-{hex:id}"),
        made("endpoints", r#"{"logsIngestion": "https://{host}-{hash:host}-{location}.logs.z1.ingest.monitor.azure.com", "metricsIngestion": "https://{host}-{hash:host}-{location}.metrics.z1.ingest.monitor.azure.com"}"#)
            .when("/kind", "Direct"),
    ]),
    ("Monitor/accounts", &[
        made("accountId", "{guid:account}"),
        made("metrics.prometheusQueryEndpoint", "https://{host}-{hash:host}.{location}.prometheus.monitor.azure.com"),
        made("metrics.internalId", "mac_{guid:account}"),
        made("defaultIngestionSettings.dataCollectionRuleResourceId", "/subscriptions/{sub}/resourceGroups/MA_{name}_{location}_managed/providers/Microsoft.Insights/dataCollectionRules/{name}"),
        made("defaultIngestionSettings.dataCollectionEndpointResourceId", "/subscriptions/{sub}/resourceGroups/MA_{name}_{location}_managed/providers/Microsoft.Insights/dataCollectionEndpoints/{name}"),
        default("publicNetworkAccess", "Enabled"),
    ]),
    ("Dashboard/grafana", &[
        made("endpoint", "https://{host}-{hash:host}.{location}.grafana.azure.com"),
        made("grafanaVersion", "11.6.0"),
        made("outboundIPs", r#"["{ip:1}", "{ip:2}"]"#).when("deterministicOutboundIP", "Enabled"),
    ]),
    ("Automation/automationAccounts", &[
        made("state", "Ok"),
        made("RegistrationUrl", "https://{guid:account}.agentsvc.{location}.azure-automation.net/accounts/{guid:account}"),
        made("automationHybridServiceUrl", "https://{guid:account}.jrds.{location}.azure-automation.net/automationAccounts/{guid:account}"),
        action("listKeys", r#"{"keys": [{"KeyName": "Primary", "Permissions": "Full", "Value": "{key:primary}"}, {"KeyName": "Secondary", "Permissions": "Full", "Value": "{key:secondary}"}]}"#),
    ]),
    ("Automation/automationAccounts/webhooks", &[
        default("uri", "https://{guid:hook}.webhook.{location}.azure-automation.net/webhooks?token={hex:token}"),
    ]),
    ("Automation/automationAccounts/credentials", &[secret("password")]),
    ("Resources/deploymentScripts", &[
        made("status", r#"{"startTime": "{created}", "endTime": "{now}"}"#),
        made("outputs", "{}"),
        secret("environmentVariables?.*.secureValue"),
        implied("logs/default"),
    ]),
    ("Resources/deploymentScripts/logs", &[made("log", r#""""#)]),
    ("Authorization/policyDefinitions Authorization/policySetDefinitions", &[default("policyType", "Custom")]),
    ("Authorization/policyDefinitions", &[default("mode", "Indexed")]),
    ("Authorization/policyAssignments", &[
        default("enforcementMode", "Default").since_version(2019, 6, 1),
        default("scope", "{scope}"),
    ]),
    ("Management/managementGroups", &[
        made("tenantId", "{tenant}"),
        default("displayName", "{name}"),
        default("details.parent", r#"{"id": "/providers/Microsoft.Management/managementGroups/{tenant}", "name": "{tenant}", "displayName": "Tenant Root Group"}"#),
    ]),
    ("Subscription/aliases", &[default("subscriptionId", "{guid:subscription}")]),
    ("Attestation/attestationProviders", &[
        made("attestUri", "https://{host}.{location}.attest.azure.net"),
        made("status", "Ready"),
    ]),
    ("ConfidentialLedger/ledgers", &[
        made("ledgerUri", "https://{host}.confidential-ledger.azure.com"),
        made("identityServiceUri", "https://identity.confidential-ledger.core.azure.com/ledgerIdentity/{host}"),
    ]),
    ("RecoveryServices/vaults", &[
        implied("backupPolicies/DefaultPolicy"),
        implied("backupPolicies/EnhancedPolicy"),
    ]),
    ("KubernetesConfiguration/extensions", &[
        default("currentVersion", "1.0.0"),
        default("scope.cluster.releaseNamespace", "flux-system").when("extensionType", "microsoft.flux"),
        made("aksAssignedIdentity", r#"{"principalId": "{guid:principal}", "tenantId": null, "type": null}"#),
        secret("configurationProtectedSettings"),
    ]),
    ("KubernetesConfiguration/fluxConfigurations", &[
        made("complianceState", "Compliant"),
        secret("configurationProtectedSettings"),
    ]),
    ("ContainerService/fleets", &[
        made("hubProfile?.fqdn", "{host}-{hash:hub}.hcp.{location}.azmk8s.io"),
    ]),
    ("RedHatOpenShift/openShiftClusters", &[
        made("consoleProfile.url", "https://console-openshift-console.apps.{hash:domain}.{location}.aroapp.io/"),
        made("apiserverProfile.url", "https://api.{hash:domain}.{location}.aroapp.io:6443/"),
        made("apiserverProfile.ip", "{ip:api}"),
        made("ingressProfiles?.*.ip", "{ip:ingress}"),
        action("listCredentials", r#"{"kubeadminUsername": "kubeadmin", "kubeadminPassword": "{hash:password}"}"#),
    ]),
    ("ServiceNetworking/trafficControllers", &[
        made("configurationEndpoints", r#"["{hex:endpoint}.alb.azure.com"]"#),
    ]),
    ("ServiceNetworking/trafficControllers/frontends", &[made("fqdn", "{hash:front}.fz01.alb.azure.com")]),
    ("Kubernetes/connectedClusters", &[
        made("oidcIssuerProfile?.issuerUrl", "https://{location}.oic.prod-arc.azure.com/{tenant}/{guid:issuer}/"),
    ]),
];

/// The log categories of a type's diagnostic settings, if they are known. From general knowledge of Azure.
pub fn log_categories(resource_type: &str) -> Option<impl Iterator<Item = &'static str> + use<>> {
    const CATEGORIES: [(&str, &str); 5] = [
        (
            "Microsoft.ContainerService/managedClusters",
            "kube-apiserver kube-audit kube-audit-admin kube-controller-manager kube-scheduler cluster-autoscaler \
             cloud-controller-manager guard csi-azuredisk-controller csi-azurefile-controller csi-snapshot-controller",
        ),
        (
            "Microsoft.ContainerRegistry/registries",
            "ContainerRegistryRepositoryEvents ContainerRegistryLoginEvents",
        ),
        ("Microsoft.KeyVault/vaults", "AuditEvent AzurePolicyEvaluationDetails"),
        ("Microsoft.Network/virtualNetworks", "VMProtectionAlerts"),
        (
            "Microsoft.Network/publicIPAddresses",
            "DDoSProtectionNotifications DDoSMitigationFlowLogs DDoSMitigationReports",
        ),
    ];
    CATEGORIES
        .iter()
        .find(|row| row.0.eq_ignore_ascii_case(resource_type))
        .map(|row| row.1.split_whitespace())
}
