name: issueops
description: Checks an issue against the repository's issue rules, and keeps one comment of findings up to date.
branding:
  icon: check-square
  color: purple

inputs:
  mode:
    description: What to do. `lint` checks an issue against .claude-issueops/issue-rules.yaml.
    default: lint
  token:
    description: Reads the issue and writes the comment.
    default: ${{ github.token }}
  issue:
    description: The issue's number. By default, that of the event.
    default: ''
  comment:
    description: Whether to keep a comment of findings on the issue.
    default: 'true'
  fail:
    description: Whether an error fails the step. A warning never does.
    default: 'true'

outputs:
  errors:
    description: The number of errors.
    value: ${{ steps.run.outputs.errors }}
  warnings:
    description: The number of warnings.
    value: ${{ steps.run.outputs.warnings }}

runs:
  using: composite
  steps:
    # In a copy, because with `uses: ./` the Action's own folder is the workspace.
    - id: install
      name: Install issueops
      shell: bash
      run: |
        version="$(node --version 2>/dev/null || true)"
        if ! [[ "$version" =~ ^v([0-9]+)\.([0-9]+) ]] || (( BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] < 20019 )); then
          echo "::error title=issueops::Node 20.19 or later is needed, and this runner has ${version:-none}. Run actions/setup-node first."
          exit 1
        fi
        folder="$(mktemp -d "$RUNNER_TEMP/issueops.XXXXXX")"
        cp -R "$GITHUB_ACTION_PATH"/apps/plugin/{package.json,package-lock.json,dist} "$folder"
        cd "$folder"
        npm ci --ignore-scripts --no-audit --no-fund --loglevel error
        echo "folder=$folder" >> "$GITHUB_OUTPUT"
    - id: run
      name: Run issueops
      shell: bash
      env:
        ISSUEOPS_FOLDER: ${{ steps.install.outputs.folder }}
        INPUT_MODE: ${{ inputs.mode }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_ISSUE: ${{ inputs.issue }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_FAIL: ${{ inputs.fail }}
      run: node "$ISSUEOPS_FOLDER/dist/cli.js" action
