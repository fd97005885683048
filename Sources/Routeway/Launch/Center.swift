import Foundation

/// A `NavigationCenter` with its screen type erased.
@MainActor
package final class Center {
  private struct Member {
    weak var launch: Launch?
    let needsView: Bool

    /// Whether its view has disappeared, as in a tab of the app's that is not selected.
    var isHidden: Bool = false
  }

  private struct Waiting {
    let link: Command

    /// With none, the router parses the link's URL.
    let plan: LinkPlan?
  }

  /// The one that was last in front comes last.
  private var members: [Member] = []
  private var waiting: [Waiting] = []

  var launches: [Launch] { members.compactMap(\.launch) }

  var front: Launch? {
    let ready = members.compactMap { member in
      let hasView = member.launch?.engine.displays.all.contains(where: \.hasView) == true
      let isClosing = member.launch?.engine.window?.isClosing == true
      return (hasView || !member.needsView) && !isClosing ? member.launch : nil
    }
    return ready.last { !$0.state.isInBackground } ?? ready.last
  }

  /// Adds a router whose view has appeared.
  package func viewDidAppear(of launch: Launch, isInFront: Bool) {
    add(Member(launch: launch, needsView: true), isInFront: isInFront)
    // The app's own `onAppear` may have yet to add the router's links and guards.
    if !waiting.isEmpty { _ = launch.platform.schedule(0) { [weak self] in self?.handOver() } }
  }

  package func viewDidDisappear(of launch: Launch) {
    for index in members.indices where members[index].launch === launch {
      members[index].isHidden = true
    }
  }

  /// Adds a router that has no view.
  package func connect(_ launch: Launch) {
    add(Member(launch: launch, needsView: false), isInFront: true)
    handOver()
  }

  package func didComeToFront(_ launch: Launch) {
    guard let member = members.first(where: { $0.launch === launch }), !member.isHidden else {
      return
    }
    add(member, isInFront: true)
  }

  func open(_ url: URL?, plan: LinkPlan?, at source: SourcePosition) async -> NavigationOutcome {
    let cancellation = CancellationFlag()
    let outcome = await withTaskCancellationHandler {
      await PendingResult.wait(for: NavigationOutcome.self, at: source) { result in
        let ticket = LinkTicket()
        (ticket.result, ticket.cancellation) = (result, cancellation)
        result.onCancel = { [weak self, weak ticket] in ticket.map { self?.withdraw($0) } }
        var link = Command(.uncover, .link, at: source)
        (link.link, link.ticket) = (url, ticket)
        let event = Waiting(link: link, plan: plan)
        if waiting.isEmpty, let front { give(event, to: front) } else { waiting.append(event) }
      }
    } onCancel: {
      cancellation.isSet = true
    }
    return outcome ?? .ignored(.dropped)
  }

  private func add(_ member: Member, isInFront: Bool) {
    if !isInFront, let index = members.firstIndex(where: { $0.launch === member.launch }) {
      members[index] = member
      return
    }
    members.removeAll { $0.launch == nil || $0.launch === member.launch }
    members.insert(member, at: isInFront ? members.count : 0)
    member.launch?.center = self
  }

  private func handOver() {
    while let front, !waiting.isEmpty {
      let event = waiting.removeFirst()
      guard event.link.ticket?.isWithdrawn == false else { continue }
      give(event, to: front, hasWaited: true)
    }
  }

  private func give(_ event: Waiting, to launch: Launch, hasWaited: Bool = false) {
    var link = event.link
    launch.checkAccount()
    if hasWaited {
      link.serial = launch.engine.nextSerial()
      link.number = link.serial
      launch.engine.note(.request(link, .pending, detail: "waited in the center for a router"))
    }
    _ =
      event.plan.map { launch.links.follow($0, as: link) {} }
      ?? launch.links.open(link, from: .code, miss: nil)
  }

  private func withdraw(_ ticket: LinkTicket) {
    waiting.removeAll { $0.link.ticket === ticket }
    for launch in launches { launch.engine.withdraw(ticket) }
  }
}
