armlet: 1
name: dropped-connection
description: >
  The connection drops just after the first write has landed, so the tool cannot know that it did. A retry
  finds the resource already there.
vars:
  group: /subscriptions/${subscription}/resourceGroups/demo
rules:
  - when: { method: PUT, service: arm }
    times: 1
    then: { drop: after }
steps:
  - put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { dropped: true }
  - name: the retry updates, and does not create
    put: ${group}?api-version=2021-04-01
    body: { location: westeurope }
    expect: { status: 200 }
