# The world that the fuzz targets send their requests to.
armlet: 1
name: furnished
given:
  - put: /subscriptions/${subscription}/resourceGroups/g?api-version=2021-04-01
    body: { location: eastus }
  - put: /subscriptions/${subscription}/resourceGroups/g/providers/Microsoft.Network/virtualNetworks/n?api-version=2023-09-01
    body:
      location: eastus
      properties:
        addressSpace: { addressPrefixes: [10.8.0.0/16] }
        subnets: [{ name: s, properties: { addressPrefix: 10.8.0.0/20 } }]
  - put: /subscriptions/${subscription}/resourceGroups/g/providers/Microsoft.ContainerService/managedClusters/c?api-version=2025-05-01
    body:
      location: eastus
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: c
        agentPoolProfiles: [{ name: p, mode: System, count: 1, vmSize: Standard_D2s_v5 }]
  - put: /subscriptions/${subscription}/resourceGroups/g/providers/Microsoft.Storage/storageAccounts/files?api-version=2023-05-01
    body: { location: eastus, kind: StorageV2, sku: { name: Standard_LRS }, properties: { isHnsEnabled: true } }
  - put: /subscriptions/${subscription}/resourceGroups/g/providers/Microsoft.KeyVault/vaults/shop?api-version=2023-07-01
    body:
      location: eastus
      properties: { tenantId: "${tenant}", sku: { family: A, name: standard }, enableRbacAuthorization: true }
  - put: /subscriptions/${subscription}/resourceGroups/g/providers/Microsoft.AppConfiguration/configurationStores/settings?api-version=2023-03-01
    body: { location: eastus, sku: { name: standard } }
  - put: /subscriptions/${subscription}/resourceGroups/g/providers/Microsoft.ContainerRegistry/registries/images?api-version=2023-07-01
    body: { location: eastus, sku: { name: Basic }, properties: { adminUserEnabled: true } }
  - post: /subscriptions/${subscription}/resourceGroups/g/providers/Microsoft.ContainerRegistry/registries/images/importImage?api-version=2023-07-01
    body: { source: { registryUri: images.example.com, sourceImage: "web:1" }, targetTags: ["base/web:1"] }
  # A cluster gets its first objects when it is first used, which would be most of the work for each input.
  - event: { pods: { name: web, count: 1 } }
