armlet: 1
name: outage
description: >
  Resource Manager fails the first three requests with 500, 503 and 504. Then it recovers.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { service: arm, path: "**/resourceGroups/**" }
    times: 1
    then: { error: internal-error }
  - when: { service: arm, path: "**/resourceGroups/**" }
    times: 1
    then: { error: unavailable }
  - when: { service: arm, path: "**/resourceGroups/**" }
    times: 1
    then: { error: gateway-timeout }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 500 }
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 503 }
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 504 }
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 201 }
