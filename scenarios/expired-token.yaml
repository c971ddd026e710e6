armlet: 1
name: expired-token
description: >
  The token has expired by the first write, as it can in a long run. A tool must sign in again.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { service: arm, method: PUT }
    times: 1
    then: { error: token-expired }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 401, code: ExpiredAuthenticationToken }
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 201 }
