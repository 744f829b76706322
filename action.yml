name: issueops
description: Gives claude-code-action memory between runs, shows decisions on pull requests, and checks issues against rules.
branding:
  icon: check-square
  color: purple

inputs:
  mode:
    description: What to do. `lint` checks an issue against .claude-issueops/issue-rules.yaml. `pr` shows the decisions that bear on a pull request, and the added lines that break one. `brief` and `capture` go before and after claude-code-action.
    default: lint
  token:
    description: Reads the issue and writes the comment.
    default: ${{ github.token }}
  issue:
    description: The issue's number, or for `pr` the pull request's. By default, that of the event.
    default: ''
  comment:
    description: Whether to keep a comment of findings on the issue, or of decisions on the pull request.
    default: 'true'
  fail:
    description: Whether an error fails the step. A warning never does.
    default: 'true'
  enforce:
    description: For `pr`, whether an added line that breaks a decision fails the step.
    default: 'false'
  deep:
    description: For `pr`, whether Claude also judges the change. It needs ANTHROPIC_API_KEY in the step's env.
    default: 'false'
  execution-file:
    description: For `capture`, the `execution_file` output of claude-code-action.
    default: ''
  extract:
    description: How `capture` finds decisions. `offline` is free; `api` asks Claude, and needs ANTHROPIC_API_KEY in the step's env.
    default: offline

outputs:
  file:
    description: From `brief`, the path of the briefing, for --append-system-prompt-file.
    value: ${{ steps.run.outputs.file }}
  issue:
    description: From `brief` and `capture`, the issue's number. Empty if there is none.
    value: ${{ steps.run.outputs.issue }}
  findings:
    description: From `pr`, the number of added lines that break a decision.
    value: ${{ steps.run.outputs.findings }}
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
      env:
        INPUT_MODE: ${{ inputs.mode }}
      run: |
        if [[ "$INPUT_MODE" == [Bb][Rr][Ii][Ee][Ff] ]]; then trap 'exit 0' EXIT; fi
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
    # What `pr` has read of the repository's history, so that the next push reads only what is new.
    - id: state
      name: Keep what was read
      if: inputs.mode == 'pr'
      uses: actions/cache@v4
      continue-on-error: true
      with:
        path: ${{ runner.temp }}/issueops-pr-state
        key: issueops-pr-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: issueops-pr-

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
        INPUT_ENFORCE: ${{ inputs.enforce }}
        INPUT_DEEP: ${{ inputs.deep }}
        INPUT_EXECUTION_FILE: ${{ inputs.execution-file }}
        INPUT_EXTRACT: ${{ inputs.extract }}
      run: |
        # Only `brief` gets here after a failed install: Claude can run without its memory, but not without the file.
        if [[ -z "$ISSUEOPS_FOLDER" ]]; then
          file="$(mktemp "$RUNNER_TEMP/issueops.XXXXXX")"
          echo "<issueops>issueops could not be installed, so the issue's records are missing here.</issueops>" > "$file"
          echo "file=$file" >> "$GITHUB_OUTPUT"
          echo "::warning title=The briefing is not complete::issueops could not be installed. The step's log says why."
          exit 0
        fi
        node "$ISSUEOPS_FOLDER/dist/cli.js" action
