import SimulatorCore

extension Simulation {
  package func presentForeignController(pace: SimulatedPace, isFullScreen: Bool) throws {
    try beginGesture()
    perform { presentSystemController(pace: pace, isFullScreen: isFullScreen) }
  }

  package func dismissForeignController(pace: SimulatedPace) throws {
    perform {}
    guard let layer = layers.last(where: { $0.style == .foreign && !$0.isDismissed }) else {
      throw InteractionError.nothingToDismiss
    }
    guard !isPresentationMoving else { throw InteractionError.transitionUnderWay }
    perform { dismiss(layer, pace: pace) {} }
  }

  /// Delivers a URL to every `onOpenURL`, and returns whether there was any.
  package func deliver(_ url: URL) -> Bool {
    var handlers: [(URL) -> Void] = []
    for case .urlHandler(let handler) in traits(receiving: url) { handlers.append(handler) }
    perform { for handler in handlers { handler(url) } }
    return !handlers.isEmpty
  }

  /// Delivers an activity to every `onContinueUserActivity` of its type.
  package func deliver(_ activity: NSUserActivity) -> Bool {
    var handlers: [(NSUserActivity) -> Void] = []
    for case .activityHandler(activity.activityType, let handler) in traits(
      receiving: activity.webpageURL)
    { handlers.append(handler) }
    perform { for handler in handlers { handler(activity) } }
    return !handlers.isEmpty
  }

  package func deliver(_ url: URL, activityType: String) -> Bool {
    let activity = NSUserActivity(activityType: activityType)
    activity.webpageURL = url
    return deliver(activity)
  }

  /// What the active `userActivity` modifiers advertise.
  package var advertisedActivities: [NSUserActivity] {
    traits(receiving: nil).compactMap { trait in
      guard case .activity(let type, let update?) = trait else { return nil }
      let activity = NSUserActivity(activityType: type)
      run { update(activity) }
      return activity
    }
  }

  /// The traits of the scene's views, or none if a URL would go to a new window.
  private func traits(receiving url: URL?) -> [Trait] {
    perform {}
    var traits: [Trait] = []
    for layer in layers where !layer.isDismissed {
      layer.page.visitSubtree { node in
        guard let trait = (node as? TraitNode)?.trait, !node.environment.isHostedByUIKit else {
          return
        }
        traits.append(trait)
      }
    }
    guard let url, supportsMultipleWindows, !Self.claims(url, traits) else { return traits }
    primary.urlsOpenedInNewWindows.append(url)
    return []
  }

  /// Hands a URL to the system, which answers on the next turn of the run loop.
  func openExternally(_ url: URL, completion: ((Bool) -> Void)?) {
    externallyOpenedURLs.append(url)
    guard let completion else { return }
    let isAccepted = canOpenURL(url)
    clock.schedule(after: 0) { completion(isAccepted) }
  }

  private static func claims(_ url: URL, _ traits: [Trait]) -> Bool {
    let text = url.absoluteString.lowercased()
    for case .externalEvents(let patterns) in traits
    where patterns.contains(where: { $0 == "*" || (!$0.isEmpty && text.contains($0.lowercased())) })
    {
      return true
    }
    return false
  }
}
