name: Issue rules

on:
  issues:
    types:
      [opened, edited, reopened, labeled, unlabeled, assigned, unassigned, milestoned, demilestoned, typed, untyped]

permissions:
  contents: read
  issues: write

concurrency:
  group: issue-rules-${{ github.event.issue.number }}
  cancel-in-progress: false

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./
        with:
          mode: lint
