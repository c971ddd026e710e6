armlet: 1
name: windows-pool-os-sku
description: >
  A Windows pool is sent with a Linux `osSKU`, and AKS refuses it. The fault was the client's: azurerm 2.76.0
  gave every pool `osSKU: Ubuntu` by default, and 2.77.0 stopped doing so.
date: 2021-09-15
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2021-05-01
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - put: ${cluster}?${aks}
    body:
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        networkProfile: { networkPlugin: azure }
        windowsProfile: { adminUsername: winadmin, adminPassword: Only-for-tests-123! }
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
  - name: what azurerm 2.76.0 sent
    put: ${cluster}/agentPools/win01?${aks}
    body: { properties: { count: 1, vmSize: Standard_D2s_v3, osType: Windows, osSKU: Ubuntu } }
    expect:
      status: 400
      code: InvalidOSSKU
      message: "OSSKU='Ubuntu' is invalid, details: Windows does not allow OSSKU selection"
  - name: nothing was stored
    get: ${cluster}/agentPools/win01?${aks}
    expect: { status: 404 }
  - name: what azurerm 2.77.0 sends
    put: ${cluster}/agentPools/win01?${aks}
    body: { properties: { count: 1, vmSize: Standard_D2s_v3, osType: Windows } }
    expect: { status: 201, operation: Succeeded }
