name: Bug
description: issueops did something wrong, or failed to do something.
labels: [bug]
body:
  - type: textarea
    id: happened
    attributes:
      label: What happened
      description: And what you expected instead.
    validations:
      required: true
  - type: textarea
    id: steps
    attributes:
      label: How to make it happen
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: Output of issueops doctor
      description: Remove any names that are private.
      render: text
