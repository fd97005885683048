/// The messages that wait for their screens, and the views and models that take them.
@MainActor
package final class Mailbox {
  struct Letter {
    enum Kind {
      case message
      /// A save can go beneath its link, and bring an equal screen in place of this one.
      case link
      /// It means something only now, so it waits for no receiver.
      case tap
    }

    let value: Any
    let kind: Kind
    let screen: Entry
  }

  private struct Receiver {
    let id: Identity
    let screen: Identity

    /// Returns what to run for a value of the receiver's type.
    let accept: @MainActor (Any) -> (@MainActor () -> Void)?
  }

  @DeferredRelease var letters: [Letter] = []
  @DeferredRelease private var receivers: [Receiver] = []

  var isEmpty: Bool { letters.isEmpty && receivers.isEmpty }

  package func removeReceiver(_ id: Identity) { receivers.removeAll { $0.id === id } }

  func addReceiver<Message>(
    _ id: Identity, in screen: Identity, _ action: @escaping @MainActor (Message) -> Void
  ) {
    receivers.removeAll { $0.id === id && $0.screen === screen }
    receivers.append(
      Receiver(id: id, screen: screen) { value in
        guard let message = value as? Message else { return nil }
        return { action(message) }
      })
  }

  /// Lets go of what belongs to screens that have left.
  func keep(within tree: Tree) {
    let ids = tree.ids
    receivers.removeAll { !ids.contains($0.screen) }
    letters.removeAll { !ids.contains($0.screen.id) }
  }

  /// Passes a link's letters on, if a save has brought an equal screen in place of theirs.
  func followRestoration(to tree: Tree) {
    guard let top = tree.activeEntries.last else { return }
    letters = letters.map { letter in
      let isReplaced =
        letter.kind == .link && tree.location(of: letter.screen.id) == nil
        && ScreenComparison.areAlike(letter.screen.screen, top.screen)
      return isReplaced ? Letter(value: letter.value, kind: .link, screen: top) : letter
    }
  }

  /// Gives each letter, once, to all that its screen has for it.
  func deliver(holdingLinks: Bool) {
    var due: [@MainActor () -> Void] = []
    letters = letters.filter { letter in
      if holdingLinks, letter.kind == .link { return true }
      let actions = receivers.filter { $0.screen === letter.screen.id }
        .compactMap { $0.accept(letter.value) }
      due += actions
      return actions.isEmpty && letter.kind != .tap
    }
    for action in due { action() }
  }
}

extension Engine {
  /// Sends a value to a screen, or else to the one on top.
  func send(_ value: Any, as kind: Mailbox.Letter.Kind, to screen: Entry? = nil) {
    guard let screen = screen ?? top.map({ tree[$0] }) else { return }
    mailbox.letters.append(Mailbox.Letter(value: value, kind: kind, screen: screen))
    if !isBusy { sortMail() }
  }

  /// Takes back a message from a view that has gone before it could act on it.
  package func takeBack(_ value: Any, for screen: Identity) {
    guard let entry = tree.entry(screen), !(value is TabTap) else { return }
    mailbox.letters.append(Mailbox.Letter(value: value, kind: .message, screen: entry))
    displays.notify()
  }

  /// Takes a screen's messages of one type. Those that wait come in a later turn, never in a `body`.
  package func receive<Message>(
    _ id: Identity, in screen: Identity, _ action: @escaping @MainActor (Message) -> Void
  ) {
    guard tree.location(of: screen) != nil else { return }
    mailbox.addReceiver(id, in: screen, action)
    if mailbox.letters.isEmpty { return }
    if displays.isEmpty { Task { [weak self] in self?.sortMail() } } else { displays.notify() }
  }

  /// Runs between changes. A view that is behind may show an old value, so its display delivers.
  func sortMail() {
    if mailbox.isEmpty { return }
    mailbox.keep(within: tree)
    if mailbox.letters.isEmpty { return }
    if displays.all.contains(where: \.isBehind) { displays.notify() } else { deliverMail() }
  }

  func deliverMail() {
    if !mailbox.letters.isEmpty { mailbox.deliver(holdingLinks: delegate?.awaitsSave == true) }
  }
}
