name: iOS

on:
  push:
    branches: [main]
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

jobs:
  ios:
    runs-on: macos-26
    timeout-minutes: 90
    env:
      FOUR_IN_A_ROW_SITE: ${{ vars.FOUR_IN_A_ROW_SITE }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add aarch64-apple-ios aarch64-apple-ios-sim
      - uses: ./.github/actions/install-dx
      - name: Build for the simulator and launch
        run: scripts/build-ios --simulator --install
      - run: scripts/try-ios
      - name: Build for a phone, unsigned
        run: scripts/build-ios
      - uses: actions/upload-artifact@v7
        with:
          name: package-ios
          path: target/packages/
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: ios-first-run
          path: target/first-run/
