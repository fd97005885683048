#if canImport(UIKit) && !os(watchOS)
  import UIKit

  // A `UIWindow` that the app adds to a scene runs as a simulation of its own.
  extension Simulation {
    var window: UIWindow? { layers.first?.page.controller.ownWindow }

    /// The window of this scene that the user sees: the highest, and of those the latest.
    package var topWindow: Simulation {
      ([self] + addedWindows).reversed().max { $0.level < $1.level } ?? self
    }

    package var isKeyboardShowing: Bool {
      ([self] + addedWindows).contains { $0.window?.isEditing == true }
    }

    /// What VoiceOver reads, which is in every window that is not hidden from it.
    package var spokenTexts: [String] {
      ([self] + addedWindows).filter { $0.window?.accessibilityElementsHidden != true }
        .flatMap(\.visibleTexts)
    }

    private var level: CGFloat { window?.windowLevel.rawValue ?? 0 }

    func beginEditing() { window?.isEditing = true }

    func windowDidChange(_ changed: UIWindow) {
      guard changed !== window else { return }
      // UIKit can be called in the middle of an update.
      updates.add(effect: { [self] in
        let isShown = !changed.isHidden && changed.windowScene === window?.windowScene
        let root = isShown ? changed.rootViewController : nil
        if let old = addedWindows.first(where: { $0.window === changed }) {
          guard old.layers[0].page.controller.base !== root else { return }
          addedWindows.removeAll { $0 === old }
          old.endViews()
        }
        if let root { add(changed, showing: root) }
      })
    }

    /// Tells this scene's controllers whether it is the one that the user is working in.
    func setInFront(_ isInFront: Bool) {
      guard let scene = window?.windowScene, scene.isInFront != isInFront else { return }
      let before = layers[0].page.controller.base.traitCollection
      scene.isInFront = isInFront
      var controllers = layers.map(\.page.controller.base)
      while let controller = controllers.popLast() {
        controller.traitCollectionDidChange(before)
        controllers += controller.children
      }
    }

    private func add(_ window: UIWindow, showing root: UIViewController) {
      let added = Simulation(
        profile: profile, horizontalSizeClass: horizontalSizeClass, sceneStorage: [:],
        faults: .none, first: primary)
      addedWindows.append(added)
      primary.windows.kept.append(added)
      added.open { page in
        page.controller.adopt(root)
        page.controller.ownWindow = window
        return page.showController
      }
    }

    private func endViews() {
      for layer in layers.reversed() { layer.page.unmount() }
      for hosted in hostedPages { hosted.page.unmount() }
      (layers, hostedPages, isClosed) = ([layers[0]], [], true)
    }
  }
#else
  extension Simulation {
    package var topWindow: Simulation { self }

    func beginEditing() {}
    func setInFront(_ isInFront: Bool) {}
  }
#endif
