import RoutewaySimulator
import RoutewayUI
import SwiftUI
import Testing

@MainActor
struct RootTransitionTests {
  @Test(arguments: profiles, [true, false])
  func aNewRootComesInWithIt(profile: SimulatorProfile, isSet: Bool) async {
    let rig = Rig(
      profile, .stack(.home).presenting(.stack(.s1)),
      configure: { isSet ? $0.rootTransition(.slide) : $0 })
    await rig.app.settle()
    rig.router.reset(to: .tabs(["x": .stack(.a), "y": .stack(.b)], selected: "x"))
    await rig.expect("tabs(*x: a; y: b)", shown: "tabs(*x: a; y: -)")
    let afterReset = rig.app.viewTransitions
    rig.router.setRoot(.c)
    await rig.expect("tabs(*x: c; y: b)", shown: "tabs(*x: c; y: -)")
    #expect(Set(afterReset) == (isSet ? ["slide"] : []))
    #expect(rig.app.viewTransitions == afterReset + (isSet ? ["slide"] : []))
  }
}
