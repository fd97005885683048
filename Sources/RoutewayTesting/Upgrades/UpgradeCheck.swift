import Foundation
import Routeway

/// One run of `expectStillOpens`.
@MainActor
final class UpgradeCheck<Screen> {
  private let url: URL
  private let location: TestLocation
  private let app: Relauncher<Screen>
  private var hasFailed: Bool = false

  init(
    path: String, location: TestLocation, coding: ScreenCoding<Screen>?,
    makeRouter: @escaping @MainActor () throws -> Router<Screen>
  ) {
    let folder = URL(fileURLWithPath: "\(location.filePath)").deletingLastPathComponent()
    url = path.hasPrefix("/") ? URL(fileURLWithPath: path) : folder.appendingPathComponent(path)
    self.location = location
    app = Relauncher(coding: coding, makeRouter: makeRouter)
  }

  func run(links: [String], states: [String: NavigationState<Screen>]) async {
    let recorded: UpgradeFile
    do {
      recorded = try UpgradeFile.read(from: url)
    } catch {
      return fail(
        "\(url.path) cannot be read. \(error) It is left as it is: repair it, or take it from "
          + "version control again.")
    }

    var file = recorded
    for link in recorded.links { await check(link) }
    for link in links where !file.links.contains(where: { $0.link == link }) {
      if let new = await record(link) { file.links.append(new) }
    }
    var present: [String: NavigationState<Screen>] = [:]
    for (name, state) in states.sorted(by: { $0.key < $1.key }) {
      guard let (new, restored) = await record(state, named: name) else { continue }
      present[name] = restored
      if await !has(recorded, new, restoringTo: restored) { file.states.append(new) }
    }
    for state in recorded.states { await check(state, against: present[state.name]) }

    // What a broken build saves will never be released, so later builds need not open it.
    guard !hasFailed else { return }
    guard file != UpgradeFile() else { return fail("There are no links or states to check.") }
    do {
      if file != recorded { try file.write(to: url) }
    } catch {
      fail("\(url.path) cannot be written. \(error.localizedDescription)")
    }
  }

  /// Whether a file has a save already. A `Set` is encoded in another order on each run.
  private func has(
    _ file: UpgradeFile, _ new: UpgradeFile.State, restoringTo state: NavigationState<Screen>
  ) async -> Bool {
    for old in file.states
    where old.name == new.name && old.saved.utf8.sorted() == new.saved.utf8.sorted() {
      if await app.restores(old.saved, to: state) { return true }
    }
    return false
  }

  private func record(_ link: String) async -> UpgradeFile.Link? {
    do {
      let state = try await app.open(link)
      // Keep only a save that restores the whole state. One that leaves a screen out could not show
      // that the link has stopped opening it.
      guard let saved = try? app.save(state), await app.restores(saved, to: state) else {
        return UpgradeFile.Link(link: link, opens: state.description, saved: nil)
      }
      return UpgradeFile.Link(link: link, opens: state.description, saved: saved)
    } catch {
      fail("The new link '\(link)' does not open. \(error)")
      return nil
    }
  }

  private func record(_ state: NavigationState<Screen>, named name: String) async
    -> (UpgradeFile.State, restored: NavigationState<Screen>)?
  {
    do {
      let saved = try app.save(state)
      let restored = try await app.restore(saved)
      return (UpgradeFile.State(name: name, opens: restored.description, saved: saved), restored)
    } catch {
      fail("The state '\(name)' cannot be saved and restored by this build. \(error)")
      return nil
    }
  }

  private func check(_ link: UpgradeFile.Link) async {
    let subject = "The link '\(link.link)'"
    do {
      let state = try await app.open(link.link)
      if state.description == link.opens { return }
      if let saved = link.saved, await app.restores(saved, to: state) { return }
      fail(subject, opens: state, insteadOf: link.opens)
    } catch {
      fail(subject, stoppedBy: error, opened: link.opens)
    }
  }

  /// - Parameter present: What the call now gives under the same name, if anything.
  private func check(_ state: UpgradeFile.State, against present: NavigationState<Screen>?) async {
    let subject = "The saved state '\(state.name)'"
    do {
      let restored = try await app.restore(state.saved)
      if present?.isSame(as: restored) == true { return }
      // A description can hide a value, so it serves only where there is none to compare with.
      if restored.description == state.opens, present?.description != state.opens { return }
      fail(subject, opens: restored, insteadOf: state.opens)
    } catch {
      fail(subject, stoppedBy: error, opened: state.opens)
    }
  }

  private func fail(_ subject: String, opens state: NavigationState<Screen>, insteadOf old: String)
  {
    hasFailed = true
    location.fail(
      "\(subject) now opens something else. If you mean it to, change its \"opens\" in \(url.path).",
      expected: old, actual: state.description)
  }

  private func fail(_ subject: String, stoppedBy error: any Error, opened old: String) {
    fail(
      "\(subject) no longer opens. \(error)\nIt opened: \(old)\n"
        + "To give it up, remove it from the test and from \(url.path).")
  }

  private func fail(_ message: String) {
    hasFailed = true
    location.fail(message)
  }
}
