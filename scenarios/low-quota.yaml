armlet: 1
name: low-quota
description: >
  The subscription has 10 vCPUs a region, as a new one has. The refusal is computed from the nodes that exist.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
subscription:
  quotas: { vcpus: 10 }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - name: 8 vCPUs
    put: ${cluster}?${aks}
    body:
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
  - name: 4 more
    put: ${cluster}/agentPools/work?${aks}
    body: { properties: { count: 1, vmSize: Standard_D4s_v3 } }
    expect: { status: 400, code: ErrCode_InsufficientVCPUQuota }
  - name: 2 more
    put: ${cluster}/agentPools/work?${aks}
    body: { properties: { count: 1, vmSize: Standard_D2s_v3 } }
    expect: { operation: Succeeded }
