armlet: 1
name: restricted-vm-sizes
description: >
  The subscription may not use the sizes that examples most often name. Trial and student subscriptions are
  like that.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
subscription:
  restrictedSizes: [Standard_DS2_v2, Standard_D2_v2, Standard_D2s_v3, Standard_B2s]
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - put: ${cluster}?${aks}
    body:
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_DS2_v2 }]
    expect: { status: 400, message: is not allowed in your subscription }
  - put: ${cluster}?${aks}
    body:
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
    expect: { operation: Succeeded }
