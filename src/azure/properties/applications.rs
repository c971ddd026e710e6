//! Services that host applications.
//!
//! Taken from recordings of Azure and the template corpus where those show it. The rest is written from
//! general knowledge of Azure and checked only by sample.

use super::{Table, action, default, implied, made, secret};

#[rustfmt::skip]
pub const TABLE: Table = &[
    ("Web/sites", &[
        made("defaultHostName", "{host}.azurewebsites.net"),
        made("name", "{name}"),
        implied("hostruntime/runtime"),
    ]),
    ("Web/sites/slots", &[made("defaultHostName", "{root}-{host}.azurewebsites.net")]),
    ("Web/sites Web/sites/slots", &[
        made("state", "Running"),
        default("enabled", "true"),
        default("httpsOnly", "false"),
        default("hostNames", r#"["{@defaultHostName}"]"#),
        made("enabledHostNames", r#"["{@defaultHostName}", "{root}.scm.azurewebsites.net"]"#),
        default("hostNameSslStates", r#"[{"name": "{@defaultHostName}", "sslState": "Disabled", "hostType": "Standard"}, {"name": "{root}.scm.azurewebsites.net", "sslState": "Disabled", "hostType": "Repository"}]"#),
        made("repositorySiteName", "{root}"),
        made("resourceGroup", "{group}"),
        made("inboundIpAddress", "{ip:in}"),
        made("outboundIpAddresses", "{ip:1},{ip:2},{ip:3},{ip:4}"),
        made("possibleOutboundIpAddresses", "{ip:1},{ip:2},{ip:3},{ip:4},{ip:5},{ip:6}"),
        made("customDomainVerificationId", "{hex:domain}{hex:verification}"),
        action("listSyncFunctionTriggerStatus", r#"{"key": "{key:sync}", "trigger_url": "https://{@defaultHostName}/admin/host/synctriggers"}"#),
        implied("config/*"),
        implied("host/default"),
        implied("functions/*"),
        implied("basicPublishingCredentialsPolicies/*"),
        default("/kind", "app"),
        default("keyVaultReferenceIdentity", "SystemAssigned"),
        default("clientAffinityEnabled", "true"),
        made("possibleInboundIpAddresses", "{ip:in}"),
    ]),
    ("Web/sites/host Web/sites/slots/host", &[
        action("listKeys", r#"{"masterKey": "{key:master}", "functionKeys": {"default": "{key:default}"}, "systemKeys": {"eventgrid_extension": "{key:grid}", "blobs_extension": "{key:blobs}", "durabletask_extension": "{key:durable}", "signalr_extension": "{key:signalr}", "webpubsub_extension": "{key:pubsub}"}}"#),
    ]),
    ("Web/sites/functions Web/sites/slots/functions", &[
        made("invoke_url_template", "https://{root}.azurewebsites.net/api/{host}"),
        action("listKeys", r#"{"default": "{key:default}"}"#),
        action("listSecrets", r#"{"key": "{key:default}", "trigger_url": "https://{root}.azurewebsites.net/api/{name}?code={key:default}"}"#),
    ]),
    ("Web/sites/config Web/sites/slots/config", &[
        action("list", r#"{"name": "{name}", "properties": {"publishingUserName": "${root}", "publishingPassword": "{hex:password}", "scmUri": "https://${root}:{hex:password}@{root}.scm.azurewebsites.net"}}"#)
            .when("/name", "publishingcredentials"),
        action("list", r#"{"id": "{id}", "name": "{name}", "properties": "{@/properties}"}"#),
    ]),
    ("Web/sites/hostruntime", &[implied("webhooks/workflow")]),
    ("Web/sites/hostruntime/webhooks", &[implied("api/management")]),
    ("Web/sites/hostruntime/webhooks/api", &[implied("workflows/*")]),
    ("Web/sites/hostruntime/webhooks/api/workflows", &[implied("triggers/*")]),
    ("Web/sites/hostruntime/webhooks/api/workflows/triggers", &[
        action("listCallbackUrl", r#"{"value": "https://{root}.azurewebsites.net:443/api/workflow/triggers/{name}/invoke?api-version=2022-05-01&sp=%2Ftriggers%2F{name}%2Frun&sv=1.0&sig={hex:signature}", "method": "POST", "basePath": "https://{root}.azurewebsites.net/api/workflow/triggers/{name}/invoke", "queries": {"api-version": "2022-05-01", "sp": "/triggers/{name}/run", "sv": "1.0", "sig": "{hex:signature}"}}"#),
    ]),
    ("Web/serverfarms", &[
        made("status", "Ready"),
        default("name", "{name}"),
        default("reserved", "false"),
        made("maximumNumberOfWorkers", "10"),
        default("/kind", "linux").when("reserved", "true"),
        default("/kind", "app"),
    ]),
    ("Web/certificates", &[
        made("thumbprint", "{hex:thumbprint}00000000"),
        made("issueDate", "{created}"),
        secret("password"),
        secret("pfxBlob"),
    ]),
    ("Web/staticSites", &[
        made("defaultHostname", "{hash:host}.1.azurestaticapps.net"),
        made("contentDistributionEndpoint", "https://content-{location}.infrastructure.1.azurestaticapps.net"),
        default("customDomains", "[]"),
        secret("repositoryToken"),
        action("listSecrets", r#"{"name": "secrets", "properties": {"apiKey": "{hex:api}{hex:key}"}}"#),
        action("listAppSettings", r#"{"name": "appsettings", "properties": {}}"#),
    ]),
    ("Web/staticSites/customDomains", &[
        made("domainName", "{name}"),
        made("validationToken", "_{hex:token}").when("validationMethod", "dns-txt-token"),
    ]),
    ("Web/hostingEnvironments", &[
        made("status", "Ready"),
        default("dnsSuffix", "{host}.appserviceenvironment.net"),
        default("networkingConfiguration.internalInboundIpAddresses", r#"["10.0.0.4"]"#),
        implied("configurations/*"),
    ]),
    ("Web/hostingEnvironments/configurations", &[
        made("internalInboundIpAddresses", r#"["10.0.0.4"]"#),
        made("externalInboundIpAddresses", r#"["{ip:in}"]"#),
    ]),
    ("Web/connections", &[
        made("statuses", r#"[{"status": "Connected"}]"#),
        made("connectionRuntimeUrl", "https://{hash:host}.common.logic-{location}.azure-apihub.net/apim/{host}/{hex:connection}"),
        secret("parameterValues"),
        action("listConnectionKeys", r#"{"connectionKey": "{key:connection}", "runtimeUrls": ["{@connectionRuntimeUrl}"]}"#),
    ]),
    ("Web/kubeEnvironments App/connectedEnvironments", &[
        made("defaultDomain", "{hash:domain}.{location}.k4apps.io"),
        default("staticIp", "{ip:static}"),
    ]),
    ("App/managedEnvironments", &[
        made("defaultDomain", "{hash:domain}.{location}.azurecontainerapps.io"),
        made("staticIp", "{ip:static}"),
        made("eventStreamEndpoint", "https://{location}.azurecontainerapps.dev{id}/eventstream"),
        made("customDomainConfiguration.customDomainVerificationId", "{hex:domain}{hex:verification}"),
        secret("appLogsConfiguration?.logAnalyticsConfiguration?.sharedKey"),
    ]),
    ("App/managedEnvironments/certificates", &[
        made("thumbprint", "{hex:thumbprint}00000000"),
        secret("password"),
        secret("value"),
    ]),
    ("App/managedEnvironments/managedCertificates", &[made("validationToken", "_{hex:token}")]),
    ("App/containerApps", &[
        made("configuration?.ingress?.fqdn", "{host}.{hash:domain}.{location}.azurecontainerapps.io"),
        made("latestRevisionName", "{host}--0000001"),
        made("latestReadyRevisionName", "{host}--0000001"),
        made("latestRevisionFqdn", "{host}--0000001.{hash:domain}.{location}.azurecontainerapps.io"),
        made("customDomainVerificationId", "{hex:domain}{hex:verification}"),
        made("runningStatus", "Running"),
    ]),
    ("App/containerApps App/jobs", &[
        made("outboundIpAddresses", r#"["{ip:out}"]"#),
        secret("configuration?.secrets?.*.value"),
        action("listSecrets", r#"{"value": "{@configuration.secrets}"}"#),
        action("listSecrets", r#"{"value": []}"#),
    ]),
    ("App/sessionPools", &[
        made("poolManagementEndpoint", "https://{location}.dynamicsessions.io/subscriptions/{sub}/resourceGroups/{group}/sessionPools/{name}"),
    ]),
    ("ContainerInstance/containerGroups", &[
        default("ipAddress.type", "Private").given("networkProfile"),
        default("ipAddress.type", "Private").given("subnetIds.0"),
        default("ipAddress?.ip", "10.0.0.4").when("ipAddress.type", "Private"),
        default("ipAddress?.ip", "{ip:group}"),
        made("ipAddress?.fqdn", "{@ipAddress.dnsNameLabel}.{location}.azurecontainer.io"),
        made("instanceView", r#"{"events": [], "state": "Running"}"#),
        default("sku", "Standard"),
        secret("imageRegistryCredentials?.*.password"),
        secret("containers?.*.properties?.environmentVariables?.*.secureValue"),
        made("containers?.*.properties.instanceView", r#"{"restartCount": 0, "currentState": {"state": "Running", "startTime": "{created}", "detailStatus": ""}, "events": []}"#),
    ]),
    ("AppPlatform/Spring", &[
        made("serviceId", "{hex:service}"),
        made("fqdn", "{host}.azuremicroservices.io"),
        made("networkProfile.outboundIPs.publicIPs", r#"["{ip:1}", "{ip:2}"]"#),
        action("listTestKeys", r#"{"primaryKey": "{hex:1}", "secondaryKey": "{hex:2}", "primaryTestEndpoint": "https://primary:{hex:1}@{host}.test.azuremicroservices.io", "secondaryTestEndpoint": "https://secondary:{hex:2}@{host}.test.azuremicroservices.io", "enabled": true}"#),
    ]),
    ("AppPlatform/Spring/apps", &[
        made("url", "https://{root}-{host}.azuremicroservices.io"),
        made("fqdn", "{root}.azuremicroservices.io"),
    ]),
    ("AppPlatform/Spring/gateways AppPlatform/Spring/apiPortals", &[
        made("url", "{root}-{hash:host}.svc.azuremicroservices.io").when("public", "true"),
    ]),
    ("ServiceFabric/clusters", &[
        made("clusterId", "{guid:cluster}"),
        made("clusterEndpoint", "https://{location}.servicefabric.azure.com/runtime/clusters/{guid:cluster}"),
        made("clusterState", "Ready"),
    ]),
    ("ServiceFabric/managedClusters", &[
        made("clusterId", "{guid:cluster}"),
        made("fqdn", "{host}.{location}.cloudapp.azure.com"),
        made("ipv4Address", "{ip:cluster}"),
        made("clusterCertificateThumbprints", r#"["{hex:thumbprint}00000000"]"#),
        secret("adminPassword"),
    ]),
    ("ContainerService/containerServices", &[
        made("masterProfile.fqdn", "{@masterProfile.dnsPrefix}.{location}.cloudapp.azure.com"),
        made("agentPoolProfiles?.*.fqdn", "{host}agents.{location}.cloudapp.azure.com"),
    ]),
    ("Batch/batchAccounts", &[
        made("accountEndpoint", "{host}.{location}.batch.azure.com"),
        action("listKeys", r#"{"accountName": "{name}", "primary": "{key:primary}", "secondary": "{key:secondary}"}"#),
        made("nodeManagementEndpoint", "{guid:nodes}.{location}.service.batch.azure.com"),
        default("poolAllocationMode", "BatchService"),
    ]),
    ("Cdn/profiles", &[made("frontDoorId", "{guid:door}"), made("resourceState", "Active")]),
    ("Cdn/profiles/endpoints", &[made("hostName", "{host}.azureedge.net"), made("resourceState", "Running")]),
    ("Cdn/profiles/afdEndpoints", &[made("hostName", "{host}-{hash:host}.z01.azurefd.net")]),
    ("Cdn/profiles/customDomains", &[
        made("domainValidationState", "Pending"),
        made("validationProperties", r#"{"validationToken": "_{hex:token}", "expirationDate": "{now}"}"#),
    ]),
    ("AppConfiguration/configurationStores", &[
        made("endpoint", "https://{host}.azconfig.io"),
        made("creationDate", "{created}"),
        action("listKeys", r#"{"value": [
            {"id": "{hash:1}", "name": "Primary", "value": "{key:1}", "connectionString": "Endpoint={@endpoint};Id={hash:1};Secret={key:1}", "readOnly": false},
            {"id": "{hash:2}", "name": "Secondary", "value": "{key:2}", "connectionString": "Endpoint={@endpoint};Id={hash:2};Secret={key:2}", "readOnly": false},
            {"id": "{hash:3}", "name": "Primary Read Only", "value": "{key:3}", "connectionString": "Endpoint={@endpoint};Id={hash:3};Secret={key:3}", "readOnly": true},
            {"id": "{hash:4}", "name": "Secondary Read Only", "value": "{key:4}", "connectionString": "Endpoint={@endpoint};Id={hash:4};Secret={key:4}", "readOnly": true}]}"#),
    ]),
    ("AppConfiguration/configurationStores/keyValues", &[
        made("key", "{name}"),
        made("eTag", "{hash:etag}"),
        made("lastModified", "{now}"),
        made("locked", "false"),
    ]),
    ("AppConfiguration/configurationStores/replicas", &[made("endpoint", "https://{root}-{host}.azconfig.io")]),
    ("CognitiveServices/accounts", &[
        made("endpoint", "https://{location}.api.cognitive.microsoft.com/"),
        made("endpoint", "https://{@customSubDomainName}.cognitiveservices.azure.com/"),
        made("endpoint", "https://{@customSubDomainName}.openai.azure.com/").when("/kind", "OpenAI"),
        made("endpoints", r#"{"OpenAI Language Model Instance API": "https://{host}.openai.azure.com/", "AI Foundry API": "https://{host}.services.ai.azure.com/", "Azure AI Model Inference API": "https://{host}.services.ai.azure.com/"}"#),
        made("internalId", "{hex:internal}"),
        made("dateCreated", "{created}"),
        action("listKeys", r#"{"key1": "{hex:1}", "key2": "{hex:2}"}"#),
    ]),
    ("CognitiveServices/accounts/projects", &[
        made("endpoints", r#"{"AI Foundry API": "https://{root}.services.ai.azure.com/api/projects/{name}"}"#),
        made("internalId", "{hex:internal}"),
    ]),
    ("MachineLearningServices/workspaces", &[
        made("workspaceId", "{guid:workspace}"),
        default("discoveryUrl", "https://{location}.api.azureml.ms/discovery"),
        made("mlFlowTrackingUri", "azureml://{location}.api.azureml.ms/mlflow/v1.0{id}"),
        made("notebookInfo", r#"{"resourceId": "{hex:notebook}", "fqdn": "ml-{host}-{location}-{guid:workspace}.{location}.notebooks.azure.net"}"#),
        action("listKeys", r#"{"userStorageKey": "{key:storage}", "appInsightsInstrumentationKey": "{guid:insights}"}"#),
        made("tenantId", "{tenant}"),
        implied("datastores/workspaceblobstore"), implied("datastores/workspacefilestore"),
        implied("datastores/workspaceartifactstore"), implied("datastores/workspaceworkingdirectory"),
    ]),
    ("MachineLearningServices/workspaces/onlineEndpoints MachineLearningServices/workspaces/batchEndpoints", &[
        made("scoringUri", "https://{host}.{location}.inference.ml.azure.com/score"),
        made("swaggerUri", "https://{host}.{location}.inference.ml.azure.com/swagger.json"),
        action("listKeys", r#"{"primaryKey": "{hex:primary}", "secondaryKey": "{hex:secondary}"}"#),
    ]),
    ("MachineLearningServices/workspaces/connections CognitiveServices/accounts/connections", &[
        secret("credentials"),
    ]),
    ("MachineLearningServices/workspaces/serverlessEndpoints", &[
        made("inferenceEndpoint.uri", "https://{host}.{location}.models.ai.azure.com"),
        action("listKeys", r#"{"primaryKey": "{hex:primary}", "secondaryKey": "{hex:secondary}"}"#),
    ]),
    ("MachineLearningServices/registries", &[
        made("discoveryUrl", "https://{location}.api.azureml.ms/registrymanagement/v1.0/registries/{name}/discovery"),
        made("mlFlowRegistryUri", "azureml://{location}.api.azureml.ms/mlflow/v1.0{id}"),
    ]),
    ("Maps/accounts", &[
        made("uniqueId", "{guid:account}"),
        action("listKeys", r#"{"primaryKey": "{key:primary}", "secondaryKey": "{key:secondary}"}"#),
        action("listSas", r#"{"accountSasToken": "{hex:sas}"}"#),
    ]),
    ("Bing/accounts", &[
        made("endpoint", "https://api.bing.microsoft.com/"),
        action("listKeys", r#"{"key1": "{hex:1}", "key2": "{hex:2}"}"#),
    ]),
    ("DevCenter/devcenters DevCenter/projects", &[
        made("devCenterUri", "https://{tenant}-{host}.{location}.devcenter.azure.com/"),
    ]),
    ("DevCenter/devcenters", &[implied("galleries/Default")]),
    ("DevTestLab/labs", &[
        made("uniqueIdentifier", "{guid:lab}"),
        made("vaultName", "/subscriptions/{sub}/resourceGroups/{group}/providers/Microsoft.KeyVault/vaults/{hash:vault}"),
        made("artifactsStorageAccount", "/subscriptions/{sub}/resourceGroups/{group}/providers/Microsoft.Storage/storageAccounts/a{hash:storage}"),
        made("defaultStorageAccount", "{@artifactsStorageAccount}"),
    ]),
    ("DevTestLab/labs/virtualMachines", &[
        made("fqdn", "{host}.{location}.cloudapp.azure.com"),
        made("computeId", "/subscriptions/{sub}/resourceGroups/{root}-{host}/providers/Microsoft.Compute/virtualMachines/{name}"),
        secret("password"),
    ]),
    ("DesktopVirtualization/hostPools", &[
        made("objectId", "{guid:pool}"),
        made("registrationInfo?.token", "{key:token}"),
        default("applicationGroupReferences", "[]"),
        action("listRegistrationTokens", r#"{"value": [{"token": "{key:token}", "expirationTime": "{now}"}]}"#),
    ]),
    ("DesktopVirtualization/applicationGroups DesktopVirtualization/workspaces", &[made("objectId", "{guid:object}")]),
    ("LoadTestService/loadTests", &[made("dataPlaneURI", "{guid:plane}.{location}.cnt-prod.loadtesting.azure.com")]),
    ("HealthBot/healthBots", &[made("botManagementPortalLink", "https://us.healthbot.microsoft.com/account/{host}")]),
    ("Solutions/applications", &[made("outputs", "{}")]),
    ("AAD/domainServices", &[
        made("deploymentId", "{guid:deployment}"),
        made("tenantId", "{tenant}"),
        made("replicaSets?.*.domainControllerIpAddress", r#"["10.0.0.4", "10.0.0.5"]"#),
    ]),
    ("CertificateRegistration/certificateOrders", &[made("domainVerificationToken", "{hex:token}")]),
    ("MixedReality/spatialAnchorsAccounts MixedReality/remoteRenderingAccounts", &[
        made("accountId", "{guid:account}"),
        made("accountDomain", "{location}.mixedreality.azure.com"),
        action("listKeys", r#"{"primaryKey": "{key:primary}", "secondaryKey": "{key:secondary}"}"#),
    ]),
];
