name: Apple SDKs

on:
  push:
    branches: [main]
  pull_request:

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Xcode 16.0
            runner: macos-15
            xcode: /Applications/Xcode_16.0.app
            # The image has no simulator runtime for the SDK of Xcode 16.0.
            apps: /Applications/Xcode_16.4.app
            watchos: "8.0"
          - name: Xcode 26
            runner: macos-26
            xcode: ""
            watchos: "8.0"
          # Xcode 27 has an image of its own, and builds for nothing older than watchOS 9.
          - name: Xcode 27
            runner: xcode-27
            xcode: ""
            watchos: "9.0"
    steps:
      - uses: actions/checkout@v4
      - name: Select Xcode
        env:
          XCODE: ${{ matrix.xcode }}
        run: |
          latest=$(find /Applications -maxdepth 1 -name 'Xcode_*.app' ! -iname '*beta*' | sort -V | tail -n 1)
          sudo xcode-select --switch "${XCODE:-${latest:-$(xcode-select --print-path)}}"
          xcodebuild -version
      - name: Build and test on macOS
        run: swift test
      - name: Build for the other platforms
        env:
          WATCHOS: ${{ matrix.watchos }}
        run: |
          for target in iphonesimulator:ios15.0 appletvsimulator:tvos15.0 "watchsimulator:watchos$WATCHOS"; do
            swift build --target Bookshop --sdk "$(xcrun --sdk "${target%:*}" --show-sdk-path)" \
              --triple "arm64-apple-${target#*:}-simulator"
          done
      - name: Build for visionOS
        # The package manager of Xcode 16.0 does not accept a visionOS triple.
        if: matrix.xcode == ''
        run: xcodebuild build -scheme RoutewayUI -destination 'generic/platform=visionOS'
      - name: Select Xcode for the apps
        if: ${{ !cancelled() && matrix.apps }}
        env:
          XCODE: ${{ matrix.apps }}
        run: sudo xcode-select --switch "$XCODE"
      - name: Build Bookshop as an App Playground
        working-directory: Examples/Bookshop.swiftpm
        run: xcodebuild build -scheme BookshopApp -destination 'generic/platform=iOS Simulator' CODE_SIGNING_ALLOWED=NO
      - name: Run the conformance app on an iPhone simulator
        if: ${{ !cancelled() }}
        run: Scripts/run-conformance iPhone
      - name: Run the conformance app on an iPad simulator
        if: ${{ !cancelled() }}
        run: Scripts/run-conformance iPad
