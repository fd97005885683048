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

// Swift 6.0 cannot type-check the package in time if its list of targets joins arrays.
let core: [Target.Dependency] = ["RoutewayLinks", "RoutewayPlatform"] + cryptoKit
let views: [Target.Dependency] = ["Routeway", "RoutewayPlatform"] + frameworks
let inspector: [Target.Dependency] = ["RoutewayUI"] + frameworks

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
    .target(name: "Routeway", dependencies: core, resources: [.copy("PrivacyInfo.xcprivacy")]),
    .target(name: "RoutewayUI", dependencies: views),
    .target(name: "RoutewayTesting", dependencies: ["Routeway"]),
    // With no access to the package's own declarations, it can use only what an app can.
    .target(name: "RoutewayInspector", dependencies: inspector, packageAccess: false),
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
  ],
  swiftLanguageModes: [.v6]
)

package.targets += styleExamples.map {
  .executableTarget(name: $0, dependencies: ["RoutewayUI"], path: "Examples/\($0)")
}

#if !canImport(Darwin)
  let examples: [Target.Dependency] =
    ["RoutewaySimulator", "RoutewayTesting", "Bookshop"] + styleExamples.map { .target(name: $0) }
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
    .executableTarget(
      name: "Verify", dependencies: ["Verification", "Routeway"], path: "Verification/Verify"),
    .testTarget(name: "VerificationTests", dependencies: ["Verification"]),
    .testTarget(
      name: "ConformanceTests",
      dependencies: ["Conformance", "RoutewayPlatform", "RoutewaySimulator"]),
    .testTarget(name: "SimulatorTests", dependencies: ["RoutewaySimulator"]),
    .testTarget(name: "InspectorTests", dependencies: ["RoutewayInspector", "RoutewaySimulator"]),
    .testTarget(name: "ViewTests", dependencies: ["RoutewayUI", "RoutewaySimulator"]),
    .testTarget(name: "ExampleTests", dependencies: examples),
  ]
#endif
