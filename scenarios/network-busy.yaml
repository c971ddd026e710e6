armlet: 1
name: network-busy
description: >
  The first write to a subnet is refused, because another operation holds its network. Terraform meets this
  when it makes subnets in parallel.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
  network: ${group}/providers/Microsoft.Network/virtualNetworks/main
rules:
  - when: { method: PUT, type: virtualNetworks/subnets }
    times: 1
    then: { error: network-busy }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - put: ${network}?api-version=2024-05-01
    body: { location: westeurope, properties: { addressSpace: { addressPrefixes: [10.40.0.0/16] } } }
  - put: &subnet ${network}/subnets/nodes?api-version=2024-05-01
    body: &prefix { properties: { addressPrefix: 10.40.0.0/20 } }
    expect: { status: 409, code: AnotherOperationInProgress }
  - put: *subnet
    body: *prefix
    expect: { status: 201, operation: Succeeded }
