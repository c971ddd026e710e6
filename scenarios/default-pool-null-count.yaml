armlet: 1
name: default-pool-null-count
description: >
  A pool is sent without its `count`. The fault was the client's: azurerm 2.1.0 left `count` out when it
  updated an autoscaled default pool, and its own SDK refused to send that (`Count constraint=Null`). Version
  2.5.0 mended it. AKS has a refusal of its own for a new scale-set pool without a count, which the steps
  show.
date: 2020-03-15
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
        networkProfile: { loadBalancerSku: standard }
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3, type: VirtualMachineScaleSets }]
  - name: no count, although the autoscaler is on
    put: ${cluster}/agentPools/work?${aks}
    body: { properties: { vmSize: Standard_D2s_v3, enableAutoScaling: true, minCount: 1, maxCount: 4 } }
    expect: &refused
      status: 400
      code: InvalidParameter
      message: Required parameter properties.count is missing (null).
  - name: a null count is no better
    put: ${cluster}/agentPools/work?${aks}
    body: { properties: { count: null, vmSize: Standard_D2s_v3, enableAutoScaling: true, minCount: 1, maxCount: 4 } }
    expect: *refused
  - name: with a count
    put: ${cluster}/agentPools/work?${aks}
    body: { properties: { count: 1, vmSize: Standard_D2s_v3, enableAutoScaling: true, minCount: 1, maxCount: 4 } }
    expect: { status: 201, operation: Succeeded }
