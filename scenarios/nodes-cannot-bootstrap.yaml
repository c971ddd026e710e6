armlet: 1
name: nodes-cannot-bootstrap
description: >
  The first cluster fails because its nodes cannot reach the Internet while they boot. A firewall or a route
  is the usual cause.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
  aks: api-version=2025-05-01
rules:
  - when: { type: managedClusters, operation: create }
    times: 1
    then: { fail: node-bootstrap }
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
    expect: { status: 201, operation: Failed, code: VMExtensionProvisioningError }
  - name: the failed cluster stays
    get: ${cluster}?${aks}
    expect: { body: { properties.provisioningState: Failed } }
  - name: writing it again mends it
    put: ${cluster}?${aks}
    body: *cluster
    expect: { operation: Succeeded }
