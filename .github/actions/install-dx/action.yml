name: Install dx
description: Puts the version of dx that the build scripts ask for on PATH.
runs:
  using: composite
  steps:
    - id: dx
      shell: bash
      run: |
        echo "version=$(sed -n 's/^DX_VERSION=//p' scripts/lib/phones.sh)" >>"$GITHUB_OUTPUT"
        echo "$HOME/dx-cli/bin" >>"$GITHUB_PATH"
    - id: cache
      uses: actions/cache@v5
      with:
        path: ~/dx-cli
        key: dx-${{ steps.dx.outputs.version }}-${{ runner.os }}-${{ runner.arch }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        VERSION: ${{ steps.dx.outputs.version }}
      run: cargo install "dioxus-cli@$VERSION" --locked --debug --features disable-telemetry --root "$HOME/dx-cli"
