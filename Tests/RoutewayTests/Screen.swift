import Foundation
import Routeway
import Testing

enum Screen: Hashable, Codable {
  case library, account, settings, about, signIn
  case book(Int)
  case search(text: String)
  case checkout(Step)
}

enum Step: Hashable, Codable {
  case basket, pay, done
  case address(Address)
}

enum Address: Hashable, Codable { case street, town }

/// Lets waiting tasks run.
@MainActor func settle() async {
  for _ in 0..<20 { await Task.yield() }
}

/// Makes guards and lookups wait until the test lets them go on.
@MainActor
final class Gate {
  private var waiting: [CheckedContinuation<Void, Never>] = []

  func wait() async { await withCheckedContinuation { waiting.append($0) } }

  func allowing(_ isAllowed: Bool = true) -> GuardDecision<Screen> {
    .wait { [self] in
      await wait()
      return isAllowed ? .allow : .refuse
    }
  }

  /// Ends the waits, the latest first.
  func open() async {
    await settle()
    while let next = waiting.popLast() { next.resume() }
    await settle()
  }
}

@MainActor
final class IssueLog {
  private(set) var kinds: [NavigationIssue.Kind] = []
  private(set) var last: NavigationIssue?

  init<Screen>(_ router: Router<Screen>) {
    router.onIssue = {
      self.kinds.append($0.kind)
      self.last = $0
    }
  }
}

/// A small seeded generator (xorshift), so that a failure can be repeated.
struct Seeded: RandomNumberGenerator {
  var state: UInt64

  init(_ seed: Int) { state = UInt64(seed + 1) &* 0x9E37_79B9_7F4A_7C15 }

  mutating func next() -> UInt64 {
    state ^= state << 13
    state ^= state >> 7
    state ^= state << 17
    return state
  }

  mutating func below(_ limit: Int) -> Int { Int.random(in: 0..<limit, using: &self) }

  mutating func screen() -> Screen {
    let texts = ["", "\"\\\n\u{0}/", "é😀\u{2028}"]
    return [
      .library, .about, .book(below(3)), .book(.max), .search(text: texts[below(3)]),
      .checkout(.pay),
    ][below(6)]
  }

  mutating func style() -> PresentationStyle {
    let styles: [PresentationStyle] = [
      .sheet, .fullScreenCover, .popover, .overlay, .sheet.withStack(false),
      .sheet(detents: [.fraction(0.1), .height(333.3), .large], selected: .large),
    ]
    return styles[below(styles.count)]
  }

  mutating func container(depth: Int = 2) -> NavigationContainer<Screen> {
    switch depth == 0 ? 0 : below(4) {
    case 2:
      let tabs = (0...below(3)).map { ("t\($0)", container(depth: depth - 1)) }
      return .tabs(tabs, selected: "t\(below(tabs.count))")
    case 3:
      let later = (0..<2).map { _ in below(2) == 0 ? nil : container(depth: depth - 1) }
      let sidebar = container(depth: depth - 1)
      return below(2) == 0
        ? .split(sidebar: sidebar, detail: later[0])
        : .split(sidebar: sidebar, content: later[0], detail: later[1])
    default:
      return .stack(screen(), path: (0..<below(3)).map { _ in screen() })
    }
  }

  mutating func navigation() -> NavigationState<Screen> {
    (0..<below(4)).reduce(NavigationState(container())) { state, _ in
      state.presenting(container(), as: style())
    }
  }
}
