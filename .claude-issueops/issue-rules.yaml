# yaml-language-server: $schema=../apps/plugin/issue-rules.schema.json
version: 1
rules:
  - id: kind-label
    severity: warning
    require:
      labels: { anyOf: [bug, enhancement, documentation, question] }
    message: A maintainer will add the label if you cannot.
  - id: bug-form
    when: { labels: { anyOf: [bug] } }
    require: { template: bug.yml }
  - id: feature-form
    when: { labels: { anyOf: [enhancement] } }
    require: { template: feature.yml }
  - id: short-title
    severity: warning
    require:
      title: { maxLength: 100 }
