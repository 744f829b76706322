name: Feature
description: Something that issueops should be able to do.
labels: [enhancement]
body:
  - type: textarea
    id: problem
    attributes:
      label: The problem
      description: What you are trying to do, and what is in the way.
    validations:
      required: true
  - type: textarea
    id: proposal
    attributes:
      label: What would solve it
