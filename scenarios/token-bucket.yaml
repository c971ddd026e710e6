armlet: 1
name: token-bucket
description: >
  Resource Manager's token buckets are tiny: 5 requests, and 2 more each second. The real ones hold 250 reads
  and 200 writes; `throttle: {}` gives those.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { service: arm }
    then: { throttle: { size: 5, refill: 2 } }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 201, headers: { x-ms-ratelimit-remaining-subscription-writes: 4 } }
  - get: ${group}?api-version=2021-04-01
    expect: { headers: { x-ms-ratelimit-remaining-subscription-reads: 4 } }
