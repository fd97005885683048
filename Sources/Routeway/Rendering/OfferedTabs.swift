/// Which tabs an app's own container has, as far as can be told from the content that it asks for.
///
/// A `TabView` asks for every tab, and can crash if it is given any other selection. A custom bar
/// may ask only for the selected one. Either can ask late, from a `ForEach` or a view of its own.
@MainActor
package final class OfferedTabs {
  /// One run of the app's closure, and of the views that it returned.
  @MainActor
  package final class Build {
    package let id: Identity = Identity()
    package let selection: TabKey
    fileprivate var asked: [TabKey] = []

    /// How many were asked for before the closure returned.
    fileprivate var earlyCount: Int = 0

    fileprivate init(selection: TabKey) { self.selection = selection }

    package func note(_ key: TabKey) { if !asked.contains(key) { asked.append(key) } }
  }

  /// What to do once SwiftUI has applied a build.
  enum Verdict {
    case keep
    /// The container turns out to have the tab that was held back.
    case rebuild
    /// The tabs that it has instead, with the one that it shows first.
    case leftOut(others: [TabKey])
  }

  private var last: Build?

  /// The last tab that was both wanted and shown.
  private(set) var lastShown: TabKey?
  private var everSelected: Set<TabKey> = []

  /// Whether the container has asked for a tab before it was selected, as a `TabView` does.
  private var listsItsTabs: Bool = false

  package init() {}

  /// Runs the app's closure with the wanted selection or, if it may lack that tab, with another.
  package func build<Content>(selecting wanted: TabKey, _ make: (Build) -> Content)
    -> (build: Build, content: Content)
  {
    func run(_ selection: TabKey) -> (build: Build, content: Content) {
      let build = Build(selection: selection)
      let content = make(build)
      build.earlyCount = build.asked.count
      return (build, content)
    }
    let late = last.map { Array($0.asked.dropFirst($0.earlyCount)) } ?? []
    if last?.asked.contains(where: { !everSelected.contains($0) }) == true { listsItsTabs = true }
    var result = run(wanted)
    let known = result.build.asked + (listsItsTabs || !result.build.asked.isEmpty ? late : [])
    if !known.contains(wanted),
      let other = known.first(where: { $0 == last?.selection }) ?? known.first
    {
      result = run(other)
    }
    everSelected.insert(result.build.selection)
    last = result.build
    return result
  }

  /// Whether a tab loses its view when another is selected, as under some custom bars.
  var showsOnlySelection: Bool { !listsItsTabs && last.map { $0.asked == [$0.selection] } == true }

  @inline(never) func has(_ key: TabKey?) -> Bool { last?.asked.contains { $0 == key } == true }

  /// Compares the last build with the selection that is wanted among some tabs.
  func verdict(on wanted: TabKey, among tabs: [TabKey]) -> Verdict {
    guard let last else { return .keep }
    if has(wanted), last.selection == wanted { lastShown = wanted }
    if has(wanted) { return last.selection == wanted ? .keep : .rebuild }
    let others = ([last.selection] + tabs).filter { has($0) && tabs.contains($0) }
    return others.isEmpty ? .keep : .leftOut(others: others)
  }
}
