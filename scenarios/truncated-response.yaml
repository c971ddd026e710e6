armlet: 1
name: truncated-response
description: >
  The first reply to a write is cut off in the middle of its body. The write itself has landed.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { method: PUT, service: arm }
    times: 1
    then: { cut: 40 }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { dropped: true }
  - get: ${group}?api-version=2021-04-01
    expect: { status: 200 }
