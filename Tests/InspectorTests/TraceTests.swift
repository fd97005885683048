import RoutewayInspector
import Testing

@MainActor @Suite struct TraceTests {
  let router = Router<Screen>(root: .home)

  private func letTasksRun() async { for _ in 0..<30 { await Task.yield() } }

  @Test func everyVerbIsTracedToItsCall() {
    let trace = NavigationTrace(router, includesPayloads: true)
    router.onIssue = { _ in }
    let routing: any Routing<Screen> = router
    let first = UInt(#line) + 1
    routing.push(.orders, .book(1))
    routing.push(contentsOf: [.book(2)])
    routing.push(.book(3), onPop: {})
    routing.present(.orders) {}
    routing.present(.stack(.orders))
    routing.pop()
    routing.dismiss()
    routing.back()
    routing.back(to: .orders)
    routing.back { $0 == .home }
    routing.popToRoot()
    routing.dismissAll()
    routing.backToRoot()
    routing.remove { $0 == .orders }
    routing.replace(with: .orders)
    routing.update(to: .home)
    routing.setPath([])
    routing.setRoot(.home)
    routing.show(.orders)
    routing.select(detent: .large)
    routing.setDetents([])
    routing.select(tab: "none")
    routing.showAlert(NavigationAlert("Hello"))
    routing.dismissAlert()
    routing.finish()
    routing.openWindow(.orders)
    router.open(url("shop://nowhere"))
    #expect(trace.records.map(\.line) == Array(first..<#line))
    #expect(trace.records.allSatisfy { $0.fileID == #fileID })
  }

  @Test func aRequestNamesTheGuardThatDecidedIt() {
    let trace = NavigationTrace(router, includesPayloads: true)
    let line = #line + 1
    router.addGuard { change in
      switch change.to.topScreen {
      case .book(1): .refuse
      case .book(2): .redirect(to: .stack(.home, .orders))
      default: .allow
      }
    }
    router.push(.book(1))
    router.push(.book(2))
    #expect(
      trace.records.map(\.history) == [
        ["refused by the guard at \(#fileID):\(line)"],
        ["redirected by the guard at \(#fileID):\(line)"],
      ])
    #expect(trace.records.map(\.outcome) == [.ignored(.refused), .redirected])
  }

  @Test func aHeldRequestKeepsOneRecord() {
    let trace = NavigationTrace(router, includesPayloads: true)
    let holding = router.addGuard { _ in .hold }
    router.push(.book(1))
    router.push(.book(2))
    #expect(trace.records.map(\.outcome) == [.ignored(.dropped), .pending])
    holding.cancel()
    router.resumeHeldRequest()
    #expect(trace.records.map(\.outcome) == [.ignored(.dropped), .applied])
  }

  @Test func aRequestThatWaitsForSignInEndsWhenThatDoes() async {
    let trace = NavigationTrace(router, includesPayloads: true)
    router.requireSignIn(for: { $0 == .orders }, presenting: .signIn, isSignedIn: { false })
    router.push(.orders)
    await letTasksRun()
    #expect(trace.text == "push orders: pending\n  waits for the guard\npresent signIn: applied")
    router.dismiss()
    await letTasksRun()
    #expect(trace.records.map(\.outcome) == [.ignored(.refused), .applied, .applied])
  }

  @Test func linksThatGoNowhereSayWhy() async {
    let trace = NavigationTrace(router, includesPayloads: true)
    router.handleLinks { url in
      switch url.host {
      case "orders": .push(.orders)
      case "code": .handled
      case "late": .resolve { nil }
      default: nil
      }
    }
    for host in ["orders", "orders", "code", "other", "late"] { router.open(url("shop://\(host)")) }
    await letTasksRun()
    #expect(
      trace.text == """
        link shop://orders: applied
        link shop://orders: ignored, as the same screen is coming in
          repeats a link that has just come
        link shop://code: applied
          was handled, with no navigation
        link shop://other: ignored, as the link is unknown
        link shop://late: ignored, as the link is unknown
          waits for its lookup
        """)
  }

  @Test func aVerbFromAnObserverFollowsTheChangeThatSetItOff() {
    let trace = NavigationTrace(router, includesPayloads: true)
    router.observe { [unowned router] in if $0.cause == .push { router.pop() } }
    router.push(.orders)
    #expect(trace.text == "push orders: applied\npop: applied\n  waits for another change to end")
  }

  @Test(arguments: [-1, 0, 3]) func aTraceKeepsOnlyItsLatestRequests(limit: Int) {
    let trace = NavigationTrace(router, limit: limit, includesPayloads: true)
    for number in 1...10 { router.push(.book(number)) }
    #expect(trace.records.map(\.subject) == (limit > 0 ? ["book(8)", "book(9)", "book(10)"] : []))
    trace.clear()
    #expect(trace.description == "No requests yet.")
  }

  @Test func aTraceKeepsNothingAliveAndNothingKeepsIt() {
    weak var secret: Secret?
    weak var weakRouter: Router<Screen>?
    weak var discarded: NavigationTrace?
    let trace: NavigationTrace
    do {
      let (router, value) = (Router<Screen>(root: .home), Secret())
      let other = NavigationTrace(self.router)
      trace = NavigationTrace(router, includesPayloads: true)
      (secret, weakRouter, discarded) = (value, router, other)
      router.push(.note(value))
    }
    #expect(trace.text == "push note(hunter2): applied")
    #expect(secret == nil && weakRouter == nil && discarded == nil)
  }

  @Test func payloadsCanBeLeftOut() {
    let trace = NavigationTrace(router)
    router.handleLinks { _ in .push(.orders) }
    router.push(.note(Secret()), .home)
    router.showAlert(NavigationAlert("hunter2"))
    router.open(url("https://hunter2:hunter2@example.com/hunter2?hunter2#hunter2"))
    #expect(trace.records.map(\.subject) == ["note home", "", "https://example.com"])
  }
}
