import Routeway
import RoutewayPlatform
import SwiftUI

extension View {
  /// Covers the whole scene with a lock, and puts the keyboard away.
  ///
  /// On iOS the lock has a window of its own, above every sheet, alert and picker, and VoiceOver reads
  /// nothing else. Nothing beneath is closed, and navigation goes on there. Put it on the root view
  /// of every scene, including that of a `RouterWindowGroup`.
  ///
  /// ```swift
  /// RootView().lockScreen(isPresented: isLocked) { LockView() }
  /// ```
  ///
  /// On other platforms it covers this view and the layers of the Routeway views in it, whose new
  /// layers and alerts wait. A sheet or an alert of your own stays in sight there.
  public func lockScreen(isPresented: Bool, @ViewBuilder content: () -> some View) -> some View {
    modifier(LockScreen(lock: isPresented ? AnyView(content()) : nil))
  }
}

/// What the views beneath a lock know of it.
struct LockCover {
  /// Whether it has no window of its own, so that each layer must draw it.
  let isDrawnInLayers: Bool

  /// The lock's own view, unless it may yet get a window. Showing it twice would ask for Face ID twice.
  let content: AnyView?
}

extension EnvironmentValues {
  private struct LockCoverKey: EnvironmentKey {
    static var defaultValue: LockCover? { nil }
  }

  var lockCover: LockCover? {
    get { self[LockCoverKey.self] }
    set { self[LockCoverKey.self] = newValue }
  }
}

@MainActor
final class LockNode: ObservableObject {
  enum Place { case undecided, window, layers }

  /// For how many seconds a lock stays blank while it waits for its scene.
  private static let patience: Double = 1

  @Published private(set) var place: Place = LockWindowHost.isAvailable ? .undecided : .layers
  private let platform: Platform = Platform.current
  private var cancelWait: (@MainActor () -> Void)?

  func didFindScene() {
    cancelWait?()
    // A view enters its window in the middle of an update.
    cancelWait = platform.schedule(0) { [weak self] in self?.place = .window }
  }

  func waitForScene() {
    guard place == .undecided, cancelWait == nil else { return }
    cancelWait = platform.schedule(Self.patience) { [weak self] in self?.place = .layers }
  }
}

private struct LockScreen: ViewModifier {
  let lock: AnyView?

  @StateObject private var node: LockNode = LockNode()

  func body(content: Content) -> some View {
    let cover = lock.map {
      LockCover(isDrawnInLayers: node.place != .window, content: node.place == .layers ? $0 : nil)
    }
    content
      .modifier(LockCovering(showsContent: true))
      .overriding(\.lockCover, with: cover.map(Optional.some))
      .overlay(LockWindowHost(node: node, lock: lock).frame(width: 0, height: 0))
      .onAppear { node.waitForScene() }
  }
}

/// Draws a lock that has no window over one view.
struct LockCovering: ViewModifier {
  let showsContent: Bool

  @Environment(\.lockCover) private var cover: LockCover?

  func body(content: Content) -> some View {
    let isCovered = cover?.isDrawnInLayers == true
    content
      #if os(macOS) || os(tvOS)
        // There the keyboard and the remote reach controls with no hit test.
        .disabled(isCovered)
      #endif
      .overlay {
        if isCovered {
          ZStack {
            Rectangle().fill(.background).ignoresSafeArea()
            if showsContent { cover?.content.environment(\.lockCover, nil) }
          }
          .accessibilityElement(children: .contain)
          .accessibilityAddTraits(.isModal)
          .transition(.identity)
        }
      }
  }
}
