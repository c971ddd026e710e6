//! Databases, analytics and file services.
//!
//! Taken from recordings of Azure and the template corpus where those show it. The rest is written from
//! general knowledge of Azure and checked only by sample.

use super::{Table, action, default, implied, made, secret};

#[rustfmt::skip]
pub const TABLE: Table = &[
    ("Sql/servers", &[
        made("fullyQualifiedDomainName", "{host}.database.windows.net"),
        default("version", r#""12.0""#),
        default("administratorLogin", "CloudSA{hash:login}"),
        default("publicNetworkAccess", "Enabled"),
        default("minimalTlsVersion", r#""1.2""#),
        implied("databases/master"),
        made("privateEndpointConnections", "[]"),
    ]),
    ("Sql/servers/databases", &[
        made("status", "Online"),
        default("/sku", r#"{"name": "ElasticPool", "capacity": 0}"#).given("elasticPoolId"),
        made("databaseId", "{guid:database}"),
        made("creationDate", "{created}"),
        default("collation", "SQL_Latin1_General_CP1_CI_AS"),
        made("currentServiceObjectiveName", "{@/sku.name}"),
        default("maxSizeBytes", "34359738368"),
    ]),
    ("Sql/managedInstances", &[
        made("dnsZone", "{hash:zone}"),
        made("fullyQualifiedDomainName", "{host}.{hash:zone}.database.windows.net"),
    ]),
    ("DBforMySQL/servers DBforMySQL/flexibleServers", &[
        made("fullyQualifiedDomainName", "{host}.mysql.database.azure.com"),
    ]),
    ("DBforPostgreSQL/servers DBforPostgreSQL/flexibleServers", &[
        made("fullyQualifiedDomainName", "{host}.postgres.database.azure.com"),
    ]),
    ("DBforMariaDB/servers", &[made("fullyQualifiedDomainName", "{host}.mariadb.database.azure.com")]),
    ("DBforPostgreSQL/serverGroupsv2", &[
        made("serverNames", r#"[{"name": "{host}-c", "fullyQualifiedDomainName": "c-{host}.{hash:zone}.postgres.cosmos.azure.com"}]"#),
    ]),
    ("Sql/servers Sql/managedInstances DBforMySQL/servers DBforMySQL/flexibleServers DBforPostgreSQL/servers \
      DBforPostgreSQL/flexibleServers DBforPostgreSQL/serverGroupsv2 DBforMariaDB/servers", &[
        made("state", "Ready"),
        secret("administratorLoginPassword"),
    ]),
    ("DocumentDB/databaseAccounts", &[
        made("documentEndpoint", "https://{host}.documents.azure.com:443/"),
        made("mongoEndpoint", "https://{host}.mongo.cosmos.azure.com:443/").when("/kind", "MongoDB"),
        made("instanceId", "{guid:instance}"),
        made("writeLocations", r#"[{"id": "{host}-{location}", "locationName": "{location}", "documentEndpoint": "https://{host}-{location}.documents.azure.com:443/", "failoverPriority": 0}]"#),
        made("readLocations", "{@writeLocations}"),
        action("listKeys", r#"{"primaryMasterKey": "{key:1}", "secondaryMasterKey": "{key:2}", "primaryReadonlyMasterKey": "{key:3}", "secondaryReadonlyMasterKey": "{key:4}"}"#),
        action("readonlykeys", r#"{"primaryReadonlyMasterKey": "{key:3}", "secondaryReadonlyMasterKey": "{key:4}"}"#),
        action("listConnectionStrings", r#"{"connectionStrings": [
            {"connectionString": "mongodb://{host}:{key:1}@{host}.mongo.cosmos.azure.com:10255/?ssl=true&replicaSet=globaldb&retrywrites=false&maxIdleTimeMS=120000&appName=@{host}@", "description": "Primary MongoDB Connection String"},
            {"connectionString": "mongodb://{host}:{key:2}@{host}.mongo.cosmos.azure.com:10255/?ssl=true&replicaSet=globaldb&retrywrites=false&maxIdleTimeMS=120000&appName=@{host}@", "description": "Secondary MongoDB Connection String"},
            {"connectionString": "mongodb://{host}:{key:3}@{host}.mongo.cosmos.azure.com:10255/?ssl=true&replicaSet=globaldb&retrywrites=false&maxIdleTimeMS=120000&appName=@{host}@", "description": "Primary Read-Only MongoDB Connection String"},
            {"connectionString": "mongodb://{host}:{key:4}@{host}.mongo.cosmos.azure.com:10255/?ssl=true&replicaSet=globaldb&retrywrites=false&maxIdleTimeMS=120000&appName=@{host}@", "description": "Secondary Read-Only MongoDB Connection String"}]}"#)
            .when("/kind", "MongoDB"),
        action("listConnectionStrings", r#"{"connectionStrings": [
            {"connectionString": "AccountEndpoint={@documentEndpoint};AccountKey={key:1};", "description": "Primary SQL Connection String"},
            {"connectionString": "AccountEndpoint={@documentEndpoint};AccountKey={key:2};", "description": "Secondary SQL Connection String"},
            {"connectionString": "AccountEndpoint={@documentEndpoint};AccountKey={key:3};", "description": "Primary Read-Only SQL Connection String"},
            {"connectionString": "AccountEndpoint={@documentEndpoint};AccountKey={key:4};", "description": "Secondary Read-Only SQL Connection String"}]}"#),
        implied("sqlRoleDefinitions/00000000-0000-0000-0000-000000000001"),
        implied("sqlRoleDefinitions/00000000-0000-0000-0000-000000000002"),
        made("cassandraEndpoint", "https://{host}.cassandra.cosmos.azure.com:443/").when("capabilities.0.name", "EnableCassandra"),
        made("gremlinEndpoint", "https://{host}.gremlin.cosmos.azure.com:443/").when("capabilities.0.name", "EnableGremlin"),
        made("tableEndpoint", "https://{host}.table.cosmos.azure.com:443/").when("capabilities.0.name", "EnableTable"),
        made("failoverPolicies", r#"[{"id": "{host}-{location}", "locationName": "{location}", "failoverPriority": 0}]"#),
        default("/kind", "GlobalDocumentDB"),
        default("consistencyPolicy", r#"{"defaultConsistencyLevel": "Session", "maxIntervalInSeconds": 5, "maxStalenessPrefix": 100}"#),
    ]),
    ("DocumentDB/mongoClusters", &[
        made("connectionString", "mongodb+srv://<user>:<password>@{host}.mongocluster.cosmos.azure.com/?tls=true"),
        secret("administrator?.password"),
        secret("administratorLoginPassword"),
        action("listConnectionStrings", r#"{"connectionStrings": [{"connectionString": "{@connectionString}", "description": "Default connection string"}]}"#),
    ]),
    ("Cache/redis", &[
        made("hostName", "{host}.redis.cache.windows.net"),
        made("port", "6379"),
        made("sslPort", "6380"),
        default("redisVersion", r#""6.0""#),
        default("enableNonSslPort", "false"),
        made("accessKeys", r#"{"primaryKey": "{key:primary}", "secondaryKey": "{key:secondary}"}"#),
    ]),
    ("Cache/redisEnterprise", &[made("hostName", "{host}.{location}.redis.azure.net"), made("resourceState", "Running")]),
    ("Cache/redisEnterprise/databases", &[default("port", "10000"), default("clientProtocol", "Encrypted")]),
    ("Cache/redis Cache/redisEnterprise/databases", &[
        action("listKeys", r#"{"primaryKey": "{key:primary}", "secondaryKey": "{key:secondary}"}"#),
    ]),
    ("Search/searchServices", &[
        made("endpoint", "https://{host}.search.windows.net"),
        made("status", "running"),
        action("listAdminKeys", r#"{"primaryKey": "{hex:primary}", "secondaryKey": "{hex:secondary}"}"#),
        action("listQueryKeys", r#"{"value": [{"name": null, "key": "{hex:query}"}]}"#),
        default("replicaCount", "1"),
        default("partitionCount", "1"),
    ]),
    ("Kusto/clusters", &[
        made("uri", "https://{host}.{location}.kusto.windows.net"),
        made("dataIngestionUri", "https://ingest-{host}.{location}.kusto.windows.net"),
        made("state", "Running"),
    ]),
    ("Synapse/workspaces", &[
        made("workspaceUID", "{guid:workspace}"),
        made("connectivityEndpoints", r#"{"web": "https://web.azuresynapse.net?workspace={id}", "dev": "https://{host}.dev.azuresynapse.net", "sqlOnDemand": "{host}-ondemand.sql.azuresynapse.net", "sql": "{host}.sql.azuresynapse.net"}"#),
        secret("sqlAdministratorLoginPassword"),
        default("managedResourceGroupName", "synapseworkspace-managedrg-{guid:managed}"),
        default("sqlAdministratorLogin", "sqladminuser"),
    ]),
    ("Databricks/workspaces", &[
        made("workspaceId", r#""1234567890123456""#),
        made("workspaceUrl", "adb-{@workspaceId}.16.azuredatabricks.net"),
        default("parameters.storageAccountName", r#"{"type": "String", "value": "dbstorage{hash:storage}"}"#),
        default("parameters.storageAccountSkuName", r#"{"type": "String", "value": "Standard_GRS"}"#),
        made("storageAccountIdentity", r#"{"principalId": "{guid:storage}", "tenantId": "{tenant}", "type": "SystemAssigned"}"#),
        made("managedDiskIdentity", r#"{"principalId": "{guid:disk}", "tenantId": "{tenant}", "type": "SystemAssigned"}"#),
        made("authorizations", r#"[{"principalId": "{guid:service}", "roleDefinitionId": "8e3af657-a8ff-443c-a75c-2fe8c4bcb635"}]"#),
        made("diskEncryptionSetId", "{@managedResourceGroupId}/providers/Microsoft.Compute/diskEncryptionSets/databricks-des").given("encryption.entities.managedDisk"),
    ]),
    ("DataFactory/factories", &[made("createTime", "{created}"), made("version", "2018-06-01")]),
    ("DataFactory/factories/integrationRuntimes Synapse/workspaces/integrationRuntimes", &[
        action("listAuthKeys", r#"{"authKey1": "IR@{guid:runtime}@{root}@{key:1}", "authKey2": "IR@{guid:runtime}@{root}@{key:2}"}"#),
    ]),
    ("DataLakeStore/accounts", &[made("endpoint", "{host}.azuredatalakestore.net"), made("state", "Active")]),
    ("DataLakeAnalytics/accounts", &[made("endpoint", "{host}.azuredatalakeanalytics.net"), made("state", "Active")]),
    ("HDInsight/clusters", &[
        made("clusterState", "Running"),
        made("createdDate", "{created}"),
        made("connectivityEndpoints", r#"[{"name": "SSH", "protocol": "TCP", "location": "{host}-ssh.azurehdinsight.net", "port": 22}, {"name": "HTTPS", "protocol": "TCP", "location": "{host}.azurehdinsight.net", "port": 443}]"#),
        secret("clusterDefinition?.configurations"),
        secret("storageProfile?.storageaccounts?.*.key"),
        secret("computeProfile?.roles?.*.osProfile?.linuxOperatingSystemProfile?.password"),
    ]),
    ("Purview/accounts", &[
        made("endpoints", r#"{"catalog": "https://{host}.purview.azure.com/catalog", "scan": "https://{host}.purview.azure.com/scan", "guardian": "https://{host}.purview.azure.com/guardian"}"#),
        default("managedResourceGroupName", "managed-rg-{host}"),
        made("managedResources.resourceGroup", "/subscriptions/{sub}/resourceGroups/{@managedResourceGroupName}"),
        made("managedResources.storageAccount", "{@managedResources.resourceGroup}/providers/Microsoft.Storage/storageAccounts/scan{hash:storage}"),
        made("managedResources.eventHubNamespace", "{@managedResources.resourceGroup}/providers/Microsoft.EventHub/namespaces/Atlas-{guid:hub}"),
        made("friendlyName", "{name}"),
        action("listKeys", r#"{"atlasKafkaPrimaryEndpoint": "Endpoint=sb://atlas-{guid:hub}.servicebus.windows.net/;SharedAccessKeyName=AlternateSharedAccessKey;SharedAccessKey={key:1}", "atlasKafkaSecondaryEndpoint": "Endpoint=sb://atlas-{guid:hub}.servicebus.windows.net/;SharedAccessKeyName=AlternateSharedAccessKey;SharedAccessKey={key:2}"}"#),
    ]),
    ("AnalysisServices/servers", &[made("serverFullName", "asazure://{location}.asazure.windows.net/{host}")]),
    ("StreamAnalytics/streamingjobs", &[made("jobId", "{guid:job}"), made("jobState", "Created")]),
    ("TimeSeriesInsights/environments", &[
        made("dataAccessId", "{guid:access}"),
        made("dataAccessFqdn", "{guid:access}.env.timeseries.azure.com"),
    ]),
    ("NetApp/netAppAccounts/capacityPools/volumes", &[
        made("fileSystemId", "{guid:system}"),
        made("mountTargets", r#"[{"mountTargetId": "{guid:target}", "fileSystemId": "{guid:system}", "ipAddress": "10.0.0.4", "smbServerFqdn": "{host}.internal"}]"#),
    ]),
    ("NetApp/netAppAccounts/capacityPools", &[made("poolId", "{guid:pool}")]),
    ("ElasticSan/elasticSans/volumegroups", &[default("enforceDataIntegrityCheckForIscsi", "false")]),
    ("ElasticSan/elasticSans/volumegroups/volumes", &[
        made("volumeId", "{guid:volume}"),
        made("storageTarget", r#"{"targetIqn": "iqn.2023-01.net.windows.core.blob.ElasticSan.es-{hash:san}:{host}", "targetPortalHostname": "es-{hash:san}.z1.blob.storage.azure.net", "targetPortalPort": 3260, "status": "Running"}"#),
    ]),
    ("StorageCache/caches", &[made("mountAddresses", r#"["10.0.0.4", "10.0.0.5", "10.0.0.6"]"#)]),
    ("StorageCache/amlFilesystems", &[
        made("clientInfo", r#"{"mgsAddress": "10.0.0.4", "mountCommand": "mount -t lustre 10.0.0.4@tcp:/lustrefs /lustre"}"#),
    ]),
    ("HealthcareApis/workspaces/dicomservices", &[
        made("serviceUrl", "https://{root}-{host}.dicom.azurehealthcareapis.com"),
        made("authenticationConfiguration", r#"{"authority": "https://login.microsoftonline.com/{tenant}", "audiences": ["https://dicom.healthcareapis.azure.com/"]}"#),
    ]),
    ("Media/mediaservices", &[made("mediaServiceId", "{guid:service}")]),
    ("VideoIndexer/accounts", &[default("accountId", "{guid:account}"), made("accountName", "{name}")]),
    ("HealthDataAIServices/deidServices", &[made("serviceUrl", "https://{hash:host}.api.{location}.deid.azure.com")]),
];
