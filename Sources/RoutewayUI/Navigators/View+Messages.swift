import Combine
import Routeway
import SwiftUI

extension View {
  /// Calls a closure with each message of one type for the screen that this view is in.
  ///
  /// A message that was sent before the view appeared comes just after. A reselect of the screen's
  /// tab sends a `TabTap`.
  ///
  /// ```swift
  /// .onNavigationMessage(ScrollTo.self) { proxy.scrollTo($0.line) }
  /// ```
  public func onNavigationMessage<Message>(
    _ type: Message.Type, fileID: StaticString = #fileID, line: UInt = #line,
    perform action: @escaping @MainActor (Message) -> Void
  ) -> some View {
    modifier(MessageReceiving(action: action))
      .modifier(
        ScreenModifierCheck(name: "onNavigationMessage", source: SourcePosition(fileID, line)))
  }
}

private struct MessageReceiving<Message>: ViewModifier {
  let action: @MainActor (Message) -> Void

  @StateObject private var inbox: Inbox = Inbox()
  @Environment(\.surroundings) private var surroundings: Surroundings
  @Environment(\.isTopScreen) private var isTop: Bool

  func body(content: Content) -> some View {
    // A nested router's top screen also stands for the screens round it.
    let screens = Array(surroundings.navigators.suffix(isTop ? .max : 1))
    (inbox.action, inbox.screens) = (action, screens)
    return
      content
      .onAppear { inbox.setOpen(true) }
      .onDisappear { inbox.setOpen(false) }
      .whenChanged(screens.map(\.entry)) { _ in inbox.setOpen(inbox.isOpen) }
      .whenChanged(inbox.count) { _ in inbox.empty() }
  }

  /// Holds a message until the next update, so that the closure has the screen's latest value.
  @MainActor
  private final class Inbox: ObservableObject {
    @Published private(set) var count: Int = 0
    var action: (@MainActor (Message) -> Void)?
    var screens: [any AnyNavigator] = []
    private(set) var isOpen: Bool = false
    private var registered: [any AnyNavigator] = []
    private var messages: [(value: Message, screen: any AnyNavigator)] = []
    private let id: Identity = Identity()

    func setOpen(_ isOpen: Bool) {
      for screen in registered { screen.engine?.mailbox.removeReceiver(id) }
      while !isOpen, !messages.isEmpty {
        let (value, screen) = messages.removeFirst()
        screen.engine?.takeBack(value, for: screen.entry)
      }
      (self.isOpen, registered) = (isOpen, isOpen ? screens : [])
      for screen in registered {
        screen.engine?.receive(id, in: screen.entry) { [weak self] (message: Message) in
          self?.messages.append((message, screen))
          self?.count += 1
        }
      }
    }

    func empty() {
      let due = messages
      messages = []
      for message in due { action?(message.value) }
    }
  }
}
