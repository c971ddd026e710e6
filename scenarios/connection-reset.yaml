armlet: 1
name: connection-reset
description: >
  The connection drops before the first write has any effect. A retry is safe.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { method: PUT, service: arm }
    times: 1
    then: { drop: before }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { dropped: true }
  - get: ${group}?api-version=2021-04-01
    expect: { status: 404 }
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 201 }
