name: Android

on:
  push:
    branches: [main]
  workflow_dispatch:
  workflow_call:
    secrets:
      ANDROID_KEYSTORE_BASE64:
      ANDROID_KEYSTORE_PASSWORD:
      ANDROID_KEY_ALIAS:
      ANDROID_KEY_PASSWORD:

permissions:
  contents: read

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: rustup target add aarch64-linux-android x86_64-linux-android
      - uses: ./.github/actions/install-dx
      - name: Build
        env:
          FOUR_IN_A_ROW_SITE: ${{ vars.FOUR_IN_A_ROW_SITE }}
          ANDROID_KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -n "$ANDROID_KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.keystore"
            base64 --decode <<<"$ANDROID_KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          else
            echo "::warning::No signing key is set, so this APK cannot update an earlier one."
          fi
          env -u ANDROID_KEYSTORE_BASE64 scripts/build-android
          rm -f "$RUNNER_TEMP/release.keystore"
      - uses: actions/upload-artifact@v7
        with:
          name: package-android
          path: target/packages/
      - name: Make room and open KVM for the emulator
        run: |
          rm -rf ~/.cache/four-in-a-row/target
          sudo chmod 666 /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          target: google_apis
          script: scripts/try-android
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: android-first-run
          path: target/first-run/
