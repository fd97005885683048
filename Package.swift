// swift-tools-version: 6.0

import PackageDescription

// Where Apple's frameworks are missing, stand-ins take their names and a simulator runs them.
#if canImport(Darwin)
  let frameworks: [Target.Dependency] = []
  let cryptoKit: [Target.Dependency] = []
#else
  let frameworks: [Target.Dependency] = ["SwiftUI", "Combine", "UIKit"].map {
    .target(name: $0, condition: .when(platforms: [.linux]))
  }
  let cryptoKit: [Target.Dependency] = [
    .target(name: "CryptoKit", condition: .when(platforms: [.linux]))
  ]
#endif

let styleExamples: [String] = [
  "ArrayStack", "Flows", "RouterProtocol", "Coordinators", "NamedActions", "Recipes",
]

let package: Package = Package(
  name: "Routeway",
  platforms: [.iOS(.v15), .macOS(.v12), .tvOS(.v15), .watchOS(.v8), .visionOS(.v1)],
  products: [
    .library(name: "Routeway", targets: ["Routeway"]),
    .library(name: "RoutewayLinks", targets: ["RoutewayLinks"]),
    .library(name: "RoutewayUI", targets: ["RoutewayUI"]),
    .library(name: "RoutewayTesting", targets: ["RoutewayTesting"]),
    .library(name: "RoutewayInspector", targets: ["RoutewayInspector"]),
  ],
  targets: [
    .target(name: "RoutewayPlatform"),
    .target(name: "RoutewayLinks"),
    .target(
      name: "Routeway", dependencies: ["RoutewayLinks", "RoutewayPlatform"] + cryptoKit,
      resources: [.copy("PrivacyInfo.xcprivacy")]),
    .target(name: "RoutewayUI", dependencies: ["Routeway", "RoutewayPlatform"] + frameworks),
    .target(name: "RoutewayTesting", dependencies: ["Routeway"]),
    // With no access to the package's own declarations, it can use only what an app can.
    .target(
      name: "RoutewayInspector", dependencies: ["RoutewayUI"] + frameworks, packageAccess: false),
    .target(
      name: "Checkout", dependencies: ["RoutewayUI"], path: "Examples/Bookshop.swiftpm/Checkout"),
    .executableTarget(
      name: "Bookshop", dependencies: ["RoutewayUI", "RoutewayInspector", "Checkout"],
      path: "Examples/Bookshop.swiftpm/App"),
    .executableTarget(
      name: "Conformance", dependencies: ["RoutewayUI"],
      path: "Examples/Conformance.swiftpm/App"),
    .testTarget(
      name: "RoutewayTests", dependencies: ["Routeway", "RoutewayPlatform"], exclude: ["Fixtures"]),
    .testTarget(name: "LinkTests", dependencies: ["RoutewayLinks"]),
    .testTarget(name: "RoutewayTestingTests", dependencies: ["RoutewayTesting"]),
  ]
    + styleExamples.map {
      .executableTarget(name: $0, dependencies: ["RoutewayUI"], path: "Examples/\($0)")
    },
  swiftLanguageModes: [.v6]
)

#if !canImport(Darwin)
  package.products.append(.library(name: "RoutewaySimulator", targets: ["RoutewaySimulator"]))
  package.targets += [
    .target(name: "Combine", path: "Simulator/Combine"),
    .target(name: "CryptoKit", path: "Simulator/CryptoKit"),
    .target(name: "UIKit", path: "Simulator/UIKit"),
    .target(name: "UserNotifications", path: "Simulator/UserNotifications"),
    .target(name: "AppIntents", path: "Simulator/AppIntents"),
    .target(name: "WidgetKit", dependencies: ["SwiftUI"], path: "Simulator/WidgetKit"),
    .target(name: "SimulatorCore", path: "Simulator/SimulatorCore"),
    .target(
      name: "SwiftUI",
      dependencies: ["Combine", "UIKit", "UserNotifications", "RoutewayPlatform", "SimulatorCore"],
      path: "Simulator/SwiftUI"),
    .target(
      name: "RoutewaySimulator", dependencies: ["SwiftUI"], path: "Simulator/RoutewaySimulator"),
    .target(
      name: "Verification", dependencies: ["RoutewayUI", "RoutewayPlatform", "RoutewaySimulator"],
      path: "Verification/Checks"),
    .executableTarget(name: "Verify", dependencies: ["Verification"], path: "Verification/Verify"),
    .testTarget(name: "VerificationTests", dependencies: ["Verification"]),
    .testTarget(
      name: "ConformanceTests",
      dependencies: ["Conformance", "RoutewayPlatform", "RoutewaySimulator"]),
    .testTarget(name: "SimulatorTests", dependencies: ["RoutewaySimulator"]),
    .testTarget(name: "InspectorTests", dependencies: ["RoutewayInspector", "RoutewaySimulator"]),
    .testTarget(name: "ViewTests", dependencies: ["RoutewayUI", "RoutewaySimulator"]),
    .testTarget(
      name: "ExampleTests",
      dependencies: ["RoutewaySimulator", "RoutewayTesting", "Bookshop"]
        + styleExamples.map { .target(name: $0) }),
  ]
#endif
