armlet: 1
name: small-pages
description: >
  Every list comes one item to a page. A tool that ignores `nextLink`, as `acs-engine scale` does, sees only
  the first.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { action: list, service: arm }
    then: { pageSize: 1 }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
  - put: ${group}-two?api-version=2021-04-01
    body: { location: westeurope }
  - get: /subscriptions/${subscription}/resourceGroups?api-version=2021-04-01
    expect: { body: { value: { $length: 1 }, value.0.name: demo } }
    capture: { next: body.nextLink }
  - get: ${next}
    expect: { body: { value: [{ name: demo-two }], nextLink: { $absent: true } } }
