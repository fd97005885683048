import Foundation

/// Turns a table's patterns into the components of one host's association file.
struct AssociationWriter {
  private static let maximumSize: Int = 128_000

  private let host: String
  private let ignoresCase: Bool
  private var components: [AssociationComponent] = []
  private var overclaims: [AssociationFile.Overclaim] = []

  init(matcher: LinkMatcher, host: String) throws {
    let name = host.lowercasingASCII
    let prefixes = matcher.prefixes.filter { $0.isServed(by: name) }
    guard !prefixes.isEmpty else {
      throw LinkTableError(
        host, "is the host of none of the table's https prefixes",
        fix: "Pass a bare host such as 'example.com', and list 'https://example.com' as a prefix")
    }
    self.host = host
    self.ignoresCase = matcher.ignoresCase
    let bases = prefixes.map(\.escapedSegments)
    let coversSubdomains = prefixes.contains { $0.host == .wildcard(suffix: "." + name) }

    let rules = matcher.patterns.forms.filter { form in
      guard form.binding.allows(scheme: "https") else { return false }
      guard let pattern = form.pattern.host else { return true }
      return pattern.values(in: name) != nil
        || (coversSubdomains && pattern.canEnd(with: "." + name))
    }
    let exempted = Set(rules.flatMap(\.binding.exemptions))

    var entries: [AssociationEntry] = []
    // The star of a stem already covers the form that has a rest after it.
    for form in matcher.exclusions.forms where !form.path.dropLast().contains(where: \.isStem) {
      let kind: AssociationEntry.Kind =
        exempted.contains(form.pattern.text) ? .exclusionWithException : .exclusion
      entries += bases.compactMap { exclusion(for: form, under: $0) }
        .map { AssociationEntry(form: form, kind: kind, component: $0) }
    }
    for form in rules {
      let kind: AssociationEntry.Kind = form.binding.exemptions.isEmpty ? .rule : .exemptRule
      entries += bases.map {
        AssociationEntry(form: form, kind: kind, component: AssociationComponent(form, under: $0))
      }
    }
    entries = AssociationEntry.ordered(entries)

    let rivals = entries.enumerated().filter { !$1.component.isExclusion }
      .map { (index: $0, component: $1.component, vetoes: $1.form.vetoes) }
    for (index, entry) in entries.enumerated() {
      for veto in entry.form.vetoes {
        // The last rule that may accept a link of this path in spite of the item.
        let rival = rivals.last {
          !$0.vetoes.contains(veto)
            && $0.component.mayOverlap(entry.component, ignoringCase: ignoresCase)
        }?.index
        note(
          entry.form,
          rival == nil
            ? "A link whose '\(veto)' is empty is claimed."
            : "A link with '\(veto)' can be claimed, since another rule may accept it.")
        guard rival ?? -1 < index else { continue }
        var exclusion = entry.component
        exclusion.query[Escaping.value.escape(veto)] = AssociationComponent.anyText
        exclusion.isExclusion = true
        components += exclusion.spellings
      }
      components += entry.component.spellings
      guard !entry.component.isExclusion else { continue }
      noteApproximations(of: entry.form, coversSubdomains: coversSubdomains)
      if entry.kind == .exemptRule, !exempted.isSubset(of: entry.form.binding.exemptions) {
        note(
          entry.form,
          "An exclusion that only other rules are exempt from does not hold for its links.")
      }
    }
  }

  /// The file, with the services other than `applinks` that an existing one has.
  func file(appIDs: [String], existing: Data?) throws -> AssociationFile {
    if let id = appIDs.isEmpty ? "appIDs: []" : appIDs.first(where: { !Self.isAppID($0) }) {
      throw LinkTableError(
        id, "is not an app id",
        fix: "Write the team id and then the bundle id, as in 'ABCDE12345.com.example.app'")
    }
    let defaults = ignoresCase ? "\n        \"defaults\": { \"caseSensitive\": false }," : ""
    let services = try existing.map(otherServices(in:)) ?? ""
    let json = """
      {
        "applinks": {
          "details": [
            {
              "appIDs": [\(appIDs.map { "\"\($0)\"" }.joined(separator: ", "))],\(defaults)
              "components": [
      \(components.distinct.map { "          " + $0.json }.joined(separator: ",\n"))
              ]
            }
          ]
        }\(services)
      }

      """
    guard json.utf8.count <= Self.maximumSize else {
      throw LinkTableError(
        host, "needs an association file of \(json.utf8.count) bytes, and Apple allows 128 KB",
        fix: "Write the file from a smaller table, with a rest such as '/books/*_' for each section"
      )
    }
    return AssociationFile(json: json, overclaims: overclaims.distinct)
  }

  /// The members of a file other than `applinks`, as JSON that can follow another member.
  private func otherServices(in file: Data) throws -> String {
    guard var services = try? JSONSerialization.jsonObject(with: file) as? [String: Any] else {
      throw LinkTableError(
        host, "has an existing association file that is not a JSON object",
        fix: "Pass the contents of the unsigned file that the site serves")
    }
    services["applinks"] = nil
    guard !services.isEmpty else { return "" }
    let object = try JSONSerialization.data(
      withJSONObject: services, options: [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes])
    return "," + String(decoding: object.dropFirst("{".count).dropLast("\n}".count), as: UTF8.self)
  }

  /// The component for an exclusion, or `nil` if Apple's syntax cannot express it.
  private mutating func exclusion(for form: LinkForm, under base: [String]) -> AssociationComponent?
  {
    var component = AssociationComponent(form, under: base)
    component.isExclusion = true
    for item in form.pattern.items {
      let name = Escaping.value.escape(item.name)
      guard component.query[name] == nil else { continue }
      note(form, "A link whose '\(item.name)' is empty cannot be excluded.")
      if case .equals = item.condition { return nil }
      // A plain `*` would also match every link that lacks the item.
      component.query[name] = AssociationComponent.anyText
    }
    return component
  }

  private mutating func noteApproximations(of form: LinkForm, coversSubdomains: Bool) {
    let pattern = form.pattern
    if form.hasValueInPath {
      note(form, "A wildcard also matches slashes, so longer paths are claimed.")
    }
    if !form.binding.isTyped {
      note(form, "Links for which the rule's closure returns nil are claimed.")
    }
    for capture in form.captures where !form.binding.narrowTypeName(of: capture.placeholder).isEmpty
    {
      note(form, "Any text is claimed for '\(capture.name)', whatever its type.")
    }
    for item in pattern.items where !item.isInFragment && pattern.requires(item) {
      guard AssociationComponent.wildcard(for: item, in: form.binding) == nil else { continue }
      note(form, "Links without '\(item.name)' are claimed, since it can be empty.")
    }
    if ignoresCase, pattern.items.contains(where: pattern.requires) {
      note(form, "Its items are claimed in any case, since the file ignores case throughout.")
    }
    if pattern.readsFragment {
      note(form, "The fragment is only roughly matched, so other fragments are claimed.")
    }
    if pattern.host != nil, coversSubdomains {
      note(form, "The path is claimed on every subdomain.")
    }
  }

  @inline(never) private mutating func note(_ form: LinkForm, _ reason: String) {
    overclaims.append(AssociationFile.Overclaim(pattern: form.pattern.text, reason: reason))
  }

  private static func isAppID(_ id: String) -> Bool {
    let (team, bundle) = id[...].cut(at: ".")
    return !team.isEmpty && team.allSatisfy { $0.isUppercase || $0.isNumber }
      && bundle?.isEmpty == false && id.unicodeScalars.allSatisfy(\.isAllowedInHost)
  }
}

extension SegmentPattern {
  /// Whether some text that fits the pattern has this ending.
  fileprivate func canEnd(with ending: String) -> Bool {
    let last = literals[placeholders.count]
    return last.hasSuffix(ending) || (!isLiteral && ending.hasSuffix(last))
  }
}

extension LinkPrefix {
  /// Whether a host's file covers this prefix. That of `example.com` covers `*.example.com`.
  fileprivate func isServed(by name: String) -> Bool {
    scheme == "https" && port == nil
      && (host == .wildcard(suffix: "." + name) || accepts(host: name))
  }
}
