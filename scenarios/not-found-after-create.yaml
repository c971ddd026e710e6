armlet: 1
name: not-found-after-create
description: >
  A new resource group reads as missing twice after it was made. Resource Manager's regions learn of a write a
  moment apart.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { type: resourceGroups, operation: create }
    then: { stale: 2 }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 201 }
  - get: ${group}?api-version=2021-04-01
    expect: { status: 404, code: ResourceGroupNotFound }
  - get: ${group}?api-version=2021-04-01
    expect: { status: 404, code: ResourceGroupNotFound }
  - get: ${group}?api-version=2021-04-01
    expect: { status: 200 }
