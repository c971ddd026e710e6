armlet: 1
name: slow-operations
description: >
  Every operation on a cluster or a pool takes three polls. This exercises a tool's polling, which the default
  timing never does.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
rules:
  - when: { method: [PUT, PATCH, POST, DELETE], type: Microsoft.ContainerService/* }
    then: { polls: 3 }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - put: ${cluster}?${aks}
    body:
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
    wait: false
    capture: { operation: headers.azure-asyncoperation }
  - &unfinished
    get: ${operation}
    expect: { headers: { retry-after: 1 }, body: { status: { $not: Succeeded } } }
  - *unfinished
  - *unfinished
  - get: ${operation}
    expect: { body: { status: Succeeded } }
