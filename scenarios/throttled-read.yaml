armlet: 1
name: throttled-read
description: Azure throttles the first read of a resource group, and answers the second.
rules:
  - when: { method: GET, path: "**/resourceGroups/*" }
    times: 1
    then: { error: arm-throttled }
steps:
  - put: &demo /subscriptions/${subscription}/resourceGroups/demo?api-version=2021-04-01
    body: { location: westeurope }
  - get: *demo
    expect: { status: 429, code: SubscriptionRequestsThrottled, headers: { retry-after: 1 } }
  - get: *demo
    expect: { status: 200, body: { location: westeurope } }
