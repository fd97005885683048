import Foundation
import Routeway
import SwiftUI

extension RouterView {
  /// Advertises the top screen's link for Handoff, and opens such a link when it comes back.
  ///
  /// A screen with no link advertises nothing, and neither does a scene under a `lockScreen`. List the
  /// activity's type under `NSUserActivityTypes` in `Info.plist`.
  ///
  /// ```swift
  /// .advertisesLinks(links, as: "com.example.view") { screen, activity in
  ///   activity.title = screen.title
  ///   activity.isEligibleForSearch = true
  /// }
  /// ```
  ///
  /// The router must handle the table's links. In `update`, add a title or allow Spotlight.
  public func advertisesLinks(
    _ table: LinkTable<Screen>, as activityType: String, fileID: StaticString = #fileID,
    line: UInt = #line, update: @escaping @MainActor (Screen, NSUserActivity) -> Void = { _, _ in }
  ) -> Self {
    advertisesLinks(
      { table.url(for: $0) }, as: activityType, fileID: fileID, line: line, update: update)
  }

  /// Advertises the link that a closure gives for the top screen, as from a table of routes.
  public func advertisesLinks(
    _ link: @escaping @MainActor (Screen) -> URL?, as activityType: String,
    fileID: StaticString = #fileID, line: UInt = #line,
    update: @escaping @MainActor (Screen, NSUserActivity) -> Void = { _, _ in }
  ) -> Self {
    with { options in
      options.advertising = { scene in
        AnyView(
          LinkAdvertiser(
            tops: scene.tops, launch: scene.launch, activityType: activityType, link: link,
            update: update, source: SourcePosition(fileID, line)))
      }
    }
  }
}

private struct LinkAdvertiser<Screen>: View {
  private static var linkKey: String { "link" }

  @ObservedObject var tops: TopScreens
  let launch: Launch
  let activityType: String
  let link: @MainActor (Screen) -> URL?
  let update: @MainActor (Screen, NSUserActivity) -> Void
  let source: SourcePosition

  @Environment(\.lockCover) private var lock: LockCover?

  var body: some View {
    Observing(presence: tops.presence) { advertiser(isInSight: lock == nil && !$0.isHidden) }
  }

  private struct Observing<Content: View>: View {
    @ObservedObject var presence: ScreenPresence
    let content: (ScreenPresence) -> Content

    var body: some View { content(presence) }
  }

  @ViewBuilder private func advertiser(isInSight: Bool) -> some View {
    let entry = isInSight ? launch.engine.tree.activeEntries.last : nil
    let top = (entry?.screen as? Screen).flatMap { screen in link(screen).map { (screen, $0) } }
    Color.clear
      .background {
        // Nothing says when SwiftUI fills an activity in again, so each link has a view of its own.
        Color.clear.userActivity(activityType, element: top) { fill($1, with: $0.1, for: $0.0) }
          .id(top?.1)
      }
      .onContinueUserActivity(activityType) { activity in
        let text = activity.userInfo?[Self.linkKey] as? String
        guard let url = text.flatMap({ URL(string: $0) }) ?? activity.webpageURL else { return }
        launch.open(url, from: .system, at: source)
      }
  }

  private func fill(_ activity: NSUserActivity, with url: URL, for screen: Screen) {
    activity.addUserInfoEntries(from: [Self.linkKey: url.absoluteString])
    activity.requiredUserInfoKeys = [Self.linkKey]
    // Any other scheme raises an exception.
    activity.webpageURL = ["http", "https"].contains(url.scheme?.lowercased()) ? url : nil
    update(screen, activity)
  }
}
