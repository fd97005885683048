/// The distinct tab keys, grouped by name. A save tells keys of one name apart by their position in
/// the group, which it calls the variant.
struct Namesakes {
  private var keys: [String: [TabKey]] = [:]

  init(_ keys: [TabKey]) {
    for key in keys {
      if let index = self[key.name].firstIndex(of: key) {
        // Keep the key that has a value. One with only a name would equal every later key of that
        // name.
        let fuller = key.keepingValue(of: self[key.name][index])
        self.keys[key.name]?[index] = fuller
      } else {
        self.keys[key.name, default: []].append(key)
      }
    }
  }

  subscript(name: String) -> [TabKey] { keys[name] ?? [] }

  /// The key that a saved one comes back as, if it is among these.
  func key(for saved: TabKey) -> TabKey? {
    let candidates = self[saved.name]
    if let equal = candidates.first(where: { $0 == saved }) {
      return saved.keepingValue(of: equal)
    }
    guard let stored = saved.saved as? SavedTabKey else { return nil }
    // If just one key has the name, it is the saved tab, even if an app update changed its value.
    guard let variant = stored.variant else {
      return candidates.count == 1 ? saved.keepingValue(of: candidates[0]) : nil
    }
    guard candidates.indices.contains(variant), saved.mayStand(for: candidates[variant])
    else { return nil }
    return candidates[variant]
  }
}
