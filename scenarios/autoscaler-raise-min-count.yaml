armlet: 1
name: autoscaler-raise-min-count
description: >
  An autoscaled pool's `minCount` is raised above its live node count, which AKS accepts. The fault was the
  client's: azurerm before 2.34 read the live count and refused the change itself, so the failing run ends at
  the read.
date: 2020-08-15
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2020-03-01
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - put: ${cluster}?${aks}
    body:
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3, enableAutoScaling: true, minCount: 2, maxCount: 8 }]
  - name: azurerm 2.20.0 reads 2 nodes, and gives up on a minimum of 3
    get: ${cluster}/agentPools/system?${aks}
    expect: { status: 200, body: { properties: { count: 2, minCount: 2 } } }
  - name: azurerm 2.34.0 sends the live count with the new minimum
    put: ${cluster}/agentPools/system?${aks}
    body:
      properties: { mode: System, vmSize: Standard_D4s_v3, count: 2, enableAutoScaling: true, minCount: 3, maxCount: 8 }
    expect: { status: 200, operation: Succeeded }
  - get: ${cluster}/agentPools/system?${aks}
    expect: { body: { properties: { count: 2, minCount: 3 } } }
