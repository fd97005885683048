import Foundation

/// Finds the few rules that are likely to print a screen, so that the others need not be tried.
///
/// A `to:` rule is a function, and shows which case it makes only when it is called. So the first
/// screen with values of the rule's types lends them to it, and the rule is filed under the outline
/// of the screen that it makes: all of that screen but those values.
///
/// It is `Sendable` because the lock guards `groups`.
final class PrintingIndex<Screen>: @unchecked Sendable {
  /// The `to:` rules whose values have the same types.
  private struct Group {
    let types: [any LinkParameter.Type]
    var unfiled: [Int]
    var rulesByOutline: [Int: [Int]] = [:]
  }

  private let rules: [LinkRule<Screen>]
  /// The rules that print in a closure of the app's, of which nothing is known.
  private let closureRules: [Int]
  private let lock: NSLock = NSLock()
  private var groups: [Group]

  init(_ rules: [LinkRule<Screen>]) {
    self.rules = rules
    closureRules = rules.indices.filter { rules[$0].types == nil && rules[$0].print != nil }
    groups = Dictionary(grouping: rules.indices) { rules[$0].types?.map { ObjectIdentifier($0) } }
      .values.compactMap { members in
        rules[members[0]].types.map { Group(types: $0, unfiled: members) }
      }
  }

  /// The likely rules in the order of the table, each `to:` rule with the screen's texts for it.
  func likelyRules(for screen: Screen) -> [(rule: Int, texts: [[String]]?)] {
    guard let reflected = ReflectedScreen(screen) else { return [] }
    var likely: [(rule: Int, texts: [[String]]?)] = closureRules.map { ($0, nil) }
    for (position, var group) in lock.withLock({ groups }).enumerated() {
      guard let (texts, outline) = reflected.split(by: group.types) else { continue }
      if !group.unfiled.isEmpty {
        // This calls the app's code, so the lock must not be held.
        fileRules(of: &group, using: texts)
        lock.withLock { groups[position] = group }
      }
      likely += (group.unfiled + (group.rulesByOutline[outline] ?? [])).map { ($0, texts) }
    }
    return likely.count < 2 ? likely : likely.ordered { $0.rule < $1.rule }
  }

  /// Files each rule that makes a screen from the texts and stores them unchanged.
  private func fileRules(of group: inout Group, using texts: [[String]]) {
    var unfiled: [Int] = []
    for rule in group.unfiled {
      let made = rules[rule].make({ texts[$0] }).flatMap { ReflectedScreen($0) }
      if let split = made?.split(by: group.types), split.texts == texts {
        group.rulesByOutline[split.outline, default: []].append(rule)
      } else {
        unfiled.append(rule)
      }
    }
    group.unfiled = unfiled
  }
}
