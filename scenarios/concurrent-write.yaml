armlet: 1
name: concurrent-write
description: >
  The first write to a cluster or a pool loses a race inside AKS. A retry works.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
rules:
  - when: { method: PUT, type: Microsoft.ContainerService/* }
    times: 1
    then: { error: etag-race }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - put: ${cluster}?${aks}
    body: &cluster
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
    expect: { status: 409, code: EtagMismatch }
  - name: the retry
    put: ${cluster}?${aks}
    body: *cluster
    expect: { operation: Succeeded }
