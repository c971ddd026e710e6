armlet: 1
name: flaky-service
description: >
  One request in five gets a 503. The seed decides which, so a run that sends the same requests meets the same
  faults.
seed: 17
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { service: arm, inDeployment: false }
    probability: 0.2
    then: { error: unavailable }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 201 }
  - get: &demo ${group}?api-version=2021-04-01
    expect: { status: 503, code: ServiceUnavailable }
  - get: *demo
    expect: { status: 200 }
