//! Messaging, devices and integration.
//!
//! Taken from recordings of Azure and the template corpus where those show it. The rest is written from
//! general knowledge of Azure and checked only by sample.

use super::{Table, action, default, implied, made, secret};

#[rustfmt::skip]
pub const TABLE: Table = &[
    ("ServiceBus/namespaces EventHub/namespaces Relay/namespaces NotificationHubs/namespaces", &[
        made("serviceBusEndpoint", "https://{host}.servicebus.windows.net:443/"),
        made("metricId", "{sub}:{host}"),
        made("status", "Active"),
        made("createdAt", "{created}"),
        implied("authorizationRules/RootManageSharedAccessKey"),
    ]),
    ("NotificationHubs/namespaces/notificationHubs", &[
        implied("authorizationRules/DefaultFullSharedAccessSignature"),
        implied("authorizationRules/DefaultListenSharedAccessSignature"),
    ]),
    ("EventHub/namespaces", &[default("maximumThroughputUnits", "0"), default("isAutoInflateEnabled", "false")]),
    ("EventHub/namespaces ServiceBus/namespaces", &[
        default("/sku?.tier", "{@/sku.name}"),
        implied("networkRuleSets/default"),
    ]),
    ("ServiceBus/namespaces/queues ServiceBus/namespaces/topics ServiceBus/namespaces/topics/subscriptions", &[
        default("status", "Active"),
        default("defaultMessageTimeToLive", "P10675199DT2H48M5.4775807S"),
    ]),
    ("ServiceBus/namespaces/queues ServiceBus/namespaces/topics/subscriptions", &[
        default("lockDuration", "PT1M"),
        default("maxDeliveryCount", "10"),
    ]),
    ("EventHub/namespaces/networkRuleSets ServiceBus/namespaces/networkRuleSets", &[
        default("defaultAction", "Allow"),
        default("publicNetworkAccess", "Enabled"),
        default("virtualNetworkRules", "[]"),
        default("ipRules", "[]"),
    ]),
    ("EventHub/namespaces/eventhubs", &[
        default("partitionCount", "4"),
        default("status", "Active"),
        implied("consumergroups/$Default"),
    ]),
    ("ServiceBus/namespaces/queues/authorizationRules ServiceBus/namespaces/topics/authorizationRules \
      EventHub/namespaces/eventhubs/authorizationRules Relay/namespaces/hybridConnections/authorizationRules \
      Relay/namespaces/wcfRelays/authorizationRules", &[
        default("rights", r#"["Listen", "Manage", "Send"]"#),
        action("listKeys", r#"{
            "primaryConnectionString": "Endpoint=sb://{root}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key:primary};EntityPath={parent}",
            "secondaryConnectionString": "Endpoint=sb://{root}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key:secondary};EntityPath={parent}",
            "primaryKey": "{key:primary}", "secondaryKey": "{key:secondary}", "keyName": "{name}"}"#),
    ]),
    ("ServiceBus/namespaces/authorizationRules EventHub/namespaces/authorizationRules \
      Relay/namespaces/authorizationRules NotificationHubs/namespaces/authorizationRules \
      NotificationHubs/namespaces/notificationHubs/authorizationRules", &[
        default("rights", r#"["Listen", "Manage", "Send"]"#),
        action("listKeys", r#"{
            "primaryConnectionString": "Endpoint=sb://{root}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key:primary}",
            "secondaryConnectionString": "Endpoint=sb://{root}.servicebus.windows.net/;SharedAccessKeyName={name};SharedAccessKey={key:secondary}",
            "primaryKey": "{key:primary}", "secondaryKey": "{key:secondary}", "keyName": "{name}"}"#),
    ]),
    ("EventGrid/topics EventGrid/domains", &[
        made("endpoint", "https://{host}.{location}-1.eventgrid.azure.net/api/events"),
    ]),
    ("EventGrid/topics EventGrid/domains EventGrid/systemTopics", &[made("metricResourceId", "{guid:metric}")]),
    ("EventGrid/namespaces", &[
        made("topicsConfiguration.hostname", "{host}.{location}-1.eventgrid.azure.net"),
        made("topicSpacesConfiguration?.hostname", "{host}.{location}-1.ts.eventgrid.azure.net"),
    ]),
    ("EventGrid/topics EventGrid/domains EventGrid/namespaces EventGrid/namespaces/topics", &[
        action("listKeys", r#"{"key1": "{key:1}", "key2": "{key:2}"}"#),
    ]),
    ("EventGrid/partnerNamespaces", &[
        made("endpoint", "https://{host}.{location}-1.eventgrid.azure.net/api/events"),
        action("listKeys", r#"{"key1": "{key:1}", "key2": "{key:2}"}"#),
    ]),
    ("Logic/workflows", &[
        default("state", "Enabled"),
        made("version", r#""08585000000000000000""#),
        made("createdTime", "{created}"),
        made("changedTime", "{now}"),
        made("accessEndpoint", "https://prod-01.{location}.logic.azure.com:443/workflows/{hex:flow}"),
        made("endpointsConfiguration", r#"{"workflow": {"outgoingIpAddresses": [{"address": "{ip:out}"}], "accessEndpointIpAddresses": [{"address": "{ip:in}"}]}, "connector": {"outgoingIpAddresses": [{"address": "{ip:connector}"}]}}"#),
        implied("triggers/*"),
    ]),
    ("Logic/workflows Logic/workflows/triggers Logic/integrationAccounts", &[
        action("listCallbackUrl", r#"{
            "value": "https://prod-01.{location}.logic.azure.com:443/workflows/{hex:flow}/triggers/{name}/paths/invoke?api-version=2016-10-01&sp=%2Ftriggers%2F{name}%2Frun&sv=1.0&sig={hex:signature}",
            "method": "POST",
            "basePath": "https://prod-01.{location}.logic.azure.com/workflows/{hex:flow}/triggers/{name}/paths/invoke",
            "queries": {"api-version": "2016-10-01", "sp": "/triggers/{name}/run", "sv": "1.0", "sig": "{hex:signature}"}}"#),
    ]),
    ("ApiManagement/service", &[
        made("gatewayUrl", "https://{host}.azure-api.net"),
        made("gatewayRegionalUrl", "https://{host}-{location}-01.regional.azure-api.net"),
        made("portalUrl", "https://{host}.portal.azure-api.net"),
        made("developerPortalUrl", "https://{host}.developer.azure-api.net"),
        made("managementApiUrl", "https://{host}.management.azure-api.net"),
        made("scmUrl", "https://{host}.scm.azure-api.net"),
        made("publicIPAddresses", r#"["{ip:gateway}"]"#),
        made("privateIPAddresses", r#"["10.0.0.4"]"#).when("virtualNetworkType", "Internal"),
        made("createdAtUtc", "{created}"),
        made("additionalLocations?.*.publicIPAddresses", r#"["{ip:additional}"]"#),
        default("virtualNetworkType", "None"),
        default("hostnameConfigurations", r#"[{"type": "Proxy", "hostName": "{host}.azure-api.net", "defaultSslBinding": true, "certificateSource": "BuiltIn"}]"#),
        secret("hostnameConfigurations?.*.certificatePassword"),
        implied("subscriptions/master"),
        implied("groups/administrators"),
        implied("groups/developers"),
        implied("groups/guests"),
        implied("products/starter"),
        implied("products/unlimited"),
        implied("users/1"),
        made("outboundPublicIPAddresses", r#"["{ip:gateway}"]"#).since_version(2022, 4, 1),
        made("platformVersion", "stv2").since_version(2021, 4, 1),
        implied("tenant/access"),
    ]),
    ("ApiManagement/service/subscriptions", &[
        action("listSecrets", r#"{"primaryKey": "{hex:primary}", "secondaryKey": "{hex:secondary}"}"#),
        default("primaryKey", "{hex:primary}").before_version(2019, 12, 1),
        default("secondaryKey", "{hex:secondary}").before_version(2019, 12, 1),
    ]),
    ("ApiManagement/service/namedValues", &[
        secret("value").when("secret", "true"),
        action("listValue", r#"{"value": "{@value}"}"#),
    ]),
    ("ApiManagement/service/gateways", &[
        action("listKeys", r#"{"primary": "{key:primary}", "secondary": "{key:secondary}"}"#),
    ]),
    ("ApiManagement/service/tenant", &[
        action("listSecrets", r#"{"id": "access", "principalId": "integration", "primaryKey": "{key:primary}", "secondaryKey": "{key:secondary}", "enabled": false}"#),
    ]),
    ("ApiManagement/service/workspaces/subscriptions", &[
        action("listSecrets", r#"{"primaryKey": "{hex:primary}", "secondaryKey": "{hex:secondary}"}"#),
    ]),
    ("ApiManagement/service/apis", &[
        default("apiRevision", r#""1""#),
        default("subscriptionRequired", "true"),
        default("subscriptionKeyParameterNames", r#"{"header": "Ocp-Apim-Subscription-Key", "query": "subscription-key"}"#),
    ]),
    ("ApiManagement/service/certificates", &[
        made("thumbprint", "{hex:thumbprint}00000000"),
        secret("data"),
        secret("password"),
    ]),
    ("ApiManagement/service/authorizationProviders", &[
        default("oauth2?.redirectUrl", "https://authorization-manager.consent.azure-apim.net/redirect/apim/{root}"),
    ]),
    ("ApiManagement/gateways/configConnections", &[
        made("defaultHostname", "{host}-{hash:host}.gateway.{location}.azure-api.net"),
    ]),
    ("ApiCenter/services", &[made("dataApiHostname", "{host}.data.{location}.azure-apicenter.ms")]),
    ("SignalRService/signalR", &[made("hostName", "{host}.service.signalr.net")]),
    ("SignalRService/webPubSub", &[made("hostName", "{host}.webpubsub.azure.com")]),
    ("SignalRService/signalR SignalRService/webPubSub", &[
        made("externalIP", "{ip:service}"),
        made("publicPort", "443"),
        made("serverPort", "443"),
        made("version", r#""1.0""#),
        made("hostNamePrefix", "{host}"),
    ]),
    ("Communication/communicationServices", &[
        made("hostName", "{host}.communication.azure.com"),
        made("immutableResourceId", "{guid:service}"),
    ]),
    ("SignalRService/signalR SignalRService/webPubSub Communication/communicationServices", &[
        action("listKeys", r#"{
            "primaryKey": "{key:primary}", "secondaryKey": "{key:secondary}",
            "primaryConnectionString": "Endpoint=https://{@hostName};AccessKey={key:primary};Version=1.0;",
            "secondaryConnectionString": "Endpoint=https://{@hostName};AccessKey={key:secondary};Version=1.0;"}"#),
    ]),
    ("Communication/emailServices/domains", &[
        made("fromSenderDomain", "{host}"),
        made("fromSenderDomain", "{guid:domain}.azurecomm.net").when("domainManagement", "AzureManaged"),
        made("mailFromSenderDomain", "{@fromSenderDomain}"),
        made("verificationStates", "{}"),
        made("verificationRecords", r#"{"Domain": {"type": "TXT", "name": "{@fromSenderDomain}", "value": "ms-domain-verification={guid:verification}", "ttl": 3600}}"#),
        made("verificationRecords.SPF", r#"{"type": "TXT", "name": "{@fromSenderDomain}", "value": "v=spf1 include:spf.protection.outlook.com -all", "ttl": 3600}"#),
        made("verificationRecords.DKIM", r#"{"type": "CNAME", "name": "selector1-azurecomm-prod-net._domainkey", "value": "selector1-azurecomm-prod-net._domainkey.azurecomm.net", "ttl": 3600}"#),
        made("verificationRecords.DKIM2", r#"{"type": "CNAME", "name": "selector2-azurecomm-prod-net._domainkey", "value": "selector2-azurecomm-prod-net._domainkey.azurecomm.net", "ttl": 3600}"#),
    ]),
    ("Devices/IotHubs", &[
        made("hostName", "{host}.azure-devices.net"),
        made("state", "Active"),
        default("eventHubEndpoints.events.partitionCount", "4"),
        default("eventHubEndpoints.events.retentionTimeInDays", "1"),
        made("eventHubEndpoints.events.partitionIds", r#"["0", "1", "2", "3"]"#),
        made("eventHubEndpoints.events.path", "{host}"),
        made("eventHubEndpoints.events.endpoint", "sb://iothub-ns-{host}-{hash:events}.servicebus.windows.net/"),
        action("listKeys", r#"{"value": [
            {"keyName": "iothubowner", "primaryKey": "{key:owner}", "secondaryKey": "{key:owner2}", "rights": "RegistryWrite, ServiceConnect, DeviceConnect"},
            {"keyName": "service", "primaryKey": "{key:service}", "secondaryKey": "{key:service2}", "rights": "ServiceConnect"},
            {"keyName": "device", "primaryKey": "{key:device}", "secondaryKey": "{key:device2}", "rights": "DeviceConnect"},
            {"keyName": "registryRead", "primaryKey": "{key:read}", "secondaryKey": "{key:read2}", "rights": "RegistryRead"},
            {"keyName": "registryReadWrite", "primaryKey": "{key:write}", "secondaryKey": "{key:write2}", "rights": "RegistryWrite"}]}"#),
        implied("IotHubKeys/*"),
    ]),
    ("Devices/provisioningServices", &[
        made("idScope", "0ne{hash:scope}"),
        made("serviceOperationsHostName", "{host}.azure-devices-provisioning.net"),
        made("deviceProvisioningHostName", "global.azure-devices-provisioning.net"),
        action("listKeys", r#"{"value": [{"keyName": "provisioningserviceowner", "primaryKey": "{key:owner}", "secondaryKey": "{key:owner2}", "rights": "ServiceConfig, DeviceConnect, EnrollmentWrite"}]}"#),
        implied("keys/*"),
    ]),
    ("Devices/IotHubs/IotHubKeys Devices/provisioningServices/keys", &[
        action("listKeys", r#"{"keyName": "{name}", "primaryKey": "{key:primary}", "secondaryKey": "{key:secondary}"}"#),
    ]),
    ("DigitalTwins/digitalTwinsInstances", &[made("hostName", "{host}.api.{location}.digitaltwins.azure.net")]),
    ("IoTCentral/iotApps", &[made("applicationId", "{guid:application}")]),
    ("FluidRelay/fluidRelayServers", &[
        made("frsTenantId", "{guid:tenant}"),
        action("listKeys", r#"{"key1": "{hex:1}", "key2": "{hex:2}"}"#),
        made("fluidRelayEndpoints", r#"{"ordererEndpoints": ["https://alfred.{location}.fluidrelay.azure.com"], "storageEndpoints": ["https://historian.{location}.fluidrelay.azure.com"], "serviceEndpoints": ["https://us.fluidrelay.azure.com"]}"#),
    ]),
    ("BotService/botServices/channels", &[
        action("listChannelWithKeys", r#"{"setting": {"sites": [{"siteName": "Default Site", "key": "{key:1}", "key2": "{key:2}"}]}, "properties": {"channelName": "{name}", "properties": {"sites": [{"siteName": "Default Site", "key": "{key:1}", "key2": "{key:2}"}], "extensionKey1": "{key:3}", "extensionKey2": "{key:4}"}}}"#),
    ]),
    ("BotService/botServices", &[implied("channels/WebChatChannel"), implied("channels/DirectLineChannel")]),
    ("DurableTask/schedulers", &[made("endpoint", "https://{host}-{hash:host}.{location}.durabletask.io")]),
    ("DurableTask/schedulers/taskHubs", &[
        made("dashboardUrl", "https://dashboard.durabletask.io/subscriptions/{sub}/schedulers/{root}/taskhubs/{name}"),
    ]),
    ("DeviceUpdate/accounts", &[made("hostName", "{host}.api.adu.microsoft.com")]),
];
