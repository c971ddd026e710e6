armlet: 1
name: create-hangs
description: >
  The first cluster never leaves the state `Creating`. This tests a tool's timeout, and what it does
  afterwards.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
rules:
  - when: { type: managedClusters, operation: create }
    times: 1
    then: { hang: true }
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
    wait: false
    expect: { status: 201 }
  - advance: 3h
  - get: ${cluster}?${aks}
    expect: { body: { properties.provisioningState: Creating } }
  - name: another write must wait
    put: ${cluster}?${aks}
    body: *cluster
    expect: { status: 409, code: OperationNotAllowed }
  - name: a deletion need not
    delete: ${cluster}?${aks}
    expect: { status: 202, operation: Succeeded }
