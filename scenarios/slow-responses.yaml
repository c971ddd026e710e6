armlet: 1
name: slow-responses
description: >
  Every answer from Resource Manager takes 300 ms. That is about what it takes from another continent.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { service: arm }
    then: { delay: 300ms }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 201 }
