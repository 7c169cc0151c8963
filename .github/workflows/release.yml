name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag is the version in Cargo.toml
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" <(grep -m 1 '^version' Cargo.toml)

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  site:
    needs: version
    uses: ./.github/workflows/site.yml
    # A called workflow may ask for no more than this, even in a job that it skips.
    permissions:
      contents: read
      pages: write
      id-token: write

  android:
    needs: version
    uses: ./.github/workflows/android.yml
    secrets: inherit

  ios:
    needs: version
    uses: ./.github/workflows/ios.yml

  release:
    needs: [test, site, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
