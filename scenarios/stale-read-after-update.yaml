armlet: 1
name: stale-read-after-update
description: >
  After any update, one read still shows the resource as it was.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { operation: update }
    then: { stale: 1 }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - patch: ${group}?api-version=2021-04-01
    body: { tags: { stage: two } }
  - get: ${group}?api-version=2021-04-01
    expect: { body: { tags: { $absent: true } } }
  - get: ${group}?api-version=2021-04-01
    expect: { body: { tags.stage: two } }
