armlet: 1
name: api-server-not-ready
description: >
  Azure reports a cluster as Succeeded, yet its API server answers the first three requests for nodes with 503.
  A pipeline that runs kubectl straight after the apply has to try again.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  cluster: ${group}/providers/Microsoft.ContainerService/managedClusters/main
rules:
  - when: { service: kubernetes, path: "/api/v1/nodes**" }
    times: 3
    then:
      respond:
        status: 503
        body:
          kind: Status
          apiVersion: v1
          status: Failure
          reason: ServiceUnavailable
          message: the server is currently unable to handle the request
          code: 503
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - name: With Entra, the cluster takes the token that the steps carry
    put: ${cluster}?api-version=2025-05-01
    body:
      location: westeurope
      identity: { type: SystemAssigned }
      properties:
        dnsPrefix: main
        aadProfile: { managed: true }
        agentPoolProfiles: [{ name: system, mode: System, count: 2, vmSize: Standard_D4s_v3 }]
    capture: { server: body.properties.fqdn }
  - &unavailable { get: /api/v1/nodes, headers: { host: "${server}" }, expect: { status: 503 } }
  - *unavailable
  - *unavailable
  - get: /api/v1/nodes
    headers: { host: "${server}" }
    expect: { status: 200, body: { items.1.metadata.labels.agentpool: system } }
