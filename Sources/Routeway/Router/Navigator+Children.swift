extension Navigator {
  /// This navigator, typed to a child flow whose screens sit in one case of this screen type.
  ///
  /// The child never names the app's type. Its `popToRoot`, `setPath`, `setRoot` and `finish` stop
  /// at its own screens, and it can have children in turn.
  ///
  /// ```swift
  /// case .checkout(let step):
  ///   CheckoutFlow(step, navigator: navigator.child(Screen.checkout))
  /// ```
  public func child<Child>(
    _ embed: @escaping (Child) -> Screen, fileID: StaticString = #fileID, line: UInt = #line
  ) -> Navigator<Child> {
    let extract: (Screen) -> Child? = { screen in
      ScreenComparison.payloads(of: screen).lazy.compactMap { $0 as? Child }
        .first { ScreenComparison.areSameCase(embed($0), screen) }
    }
    return child(embed: embed, extract: extract, fileID: fileID, line: line)
  }

  /// This navigator, typed to a child flow, for a screen type that is not a plain enum.
  ///
  /// - Parameters:
  ///   - embed: Makes one of these screens from one of the child's.
  ///   - extract: Gets the child's screen back, or `nil` for a screen that is not the child's.
  ///   - fileID: The file that a mistake is blamed on.
  ///   - line: The line that a mistake is blamed on.
  public func child<Child>(
    embed: @escaping (Child) -> Screen, extract: @escaping (Screen) -> Child?,
    fileID: StaticString = #fileID, line: UInt = #line
  ) -> Navigator<Child> {
    let parent = flow
    var child = Navigator<Child>(engine: engine, entry: entry, placement: placement)
    (child.mistake, child.servesPushedView, child.tie) = (mistake, servesPushedView, tie)
    child.flow = FlowScope(
      depth: (parent?.depth ?? 0) + 1,
      embed: { screen in
        let embedded = embed(Entry(screen).screen())
        return parent?.embed(embedded) ?? embedded
      },
      extract: { screen in
        guard let own = parent == nil ? screen : parent?.extract(screen) else { return nil }
        return (own as? Screen).flatMap(extract)
      })
    if let own = engine?.tree.entry(entry), !own.isUnnamed, child.screen(of: own) == nil {
      let issue = NavigationIssue(
        .invalidChild,
        "The screen '\(ScreenComparison.name(of: own.screen))' is not part of the "
          + "\(Child.self) flow.",
        fix:
          "Push or present the flow's first screen, and call `child` on that screen's navigator.",
        at: SourcePosition(fileID, line))
      child.mistake = Boxed(wrappedValue: issue)
    }
    return child
  }
}
