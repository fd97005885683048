import Routeway
import Testing

@MainActor
struct ScopedEditTests {
  let router = Router<Int>(.tabs(["a": .stack(0, 1), "b": .stack(2)], selected: "a"))

  @Test func aTabChangesWithoutBeingSelected() {
    var changes: [String] = []
    router.present(9)
    router.observe { changes.append($0.to.description) }
    router.edit(in: .tab("b")) {
      $0.push(3)
      $0.push(4)
    }
    #expect(changes == ["tabs(*a: 0 > 1; b: 2 > 3 > 4) | sheet: 9"])
  }

  @Test func aSheetStaysWhenItsOpenerLeaves() {
    var dismissals = 0
    router.present(9) { dismissals += 1 }
    router.edit(in: .window) { $0.setPath([5]) }
    #expect(router.state.description == "tabs(*a: 0 > 5; b: 2) | sheet: 9" && dismissals == 0)
  }

  @Test func itPassesTheGuards() {
    router.addGuard { $0.entering.contains(3) ? .refuse : .allow }
    #expect(router.edit(in: .window) { $0.push(3) } == .ignored(.refused))
  }

  @Test func callbacksRunWhenTheirOwnScreensLeave() {
    var popped: [Int] = []
    router.push(7, onPop: { popped.append(7) })
    router.edit(in: .tab("b")) { $0.push(3, onPop: { popped.append(3) }) }
    #expect(popped == [])
    router.edit(in: .tab("b")) { $0.pop() }
    #expect(popped == [3])
  }

  @Test func tabsInsideAHiddenTabAreFound() {
    var state = NavigationState<Int>.tabs(
      ["a": .stack(0), "b": .tabs(["c": .stack(1), "d": .stack(2)], selected: "c")], selected: "a")
    #expect(state.edit(in: .tab("d")) { $0.push(3) } == .applied)
    #expect(state.description == "tabs(*a: 0; b: tabs(*c: 1; d: 2 > 3))")
    #expect(state.edit(in: .tab("d")) { _ in } == .ignored(.unchanged))
  }

  @Test func anUnknownTabAndALayerAreReportedAtTheCall() {
    var issues: [NavigationIssue] = []
    router.onIssue = { issues.append($0) }
    let before = router.state
    router.edit(in: .tab("z")) { $0.push(3) }
    router.edit(in: .tab("b")) { $0.present(3) }
    #expect(issues.map(\.kind) == [.unknownTab, .invalidScope] && router.state == before)
    #expect(issues.allSatisfy { $0.fileID == #fileID })
  }
}
