armlet: 1
name: throttling
description: >
  Resource Manager throttles the first two writes and one read, each for a second. The check fails a tool that
  comes back before `Retry-After` has passed.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - name: writes
    when: { service: arm, method: [PUT, PATCH, DELETE], inDeployment: false }
    times: 2
    then: { error: arm-throttled, retryAfter: 1 }
  - name: reads
    when: { service: arm, method: GET, path: "**/resourceGroups/**", inDeployment: false }
    times: 1
    then: { error: arm-throttled, retryAfter: 1 }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 429, code: SubscriptionRequestsThrottled, headers: { retry-after: 1 } }
  - advance: 1s
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 429, code: SubscriptionRequestsThrottled, headers: { retry-after: 1 } }
  - advance: 1s
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 201 }
  - get: ${group}?api-version=2021-04-01
    expect: { status: 429 }
  - advance: 1s
  - get: ${group}?api-version=2021-04-01
    expect: { status: 200 }
verify:
  - name: the tool waits for Retry-After
    when: { service: arm }
    atLeast: 0
    waitedForRetryAfter: true
