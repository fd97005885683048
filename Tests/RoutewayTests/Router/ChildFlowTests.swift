import Foundation
import Routeway
import Testing

@MainActor
struct ChildFlowTests {
  let router = Router<Screen>(.stack(.library, .book(7)))

  var checkout: Navigator<Step> { router.topNavigator.child(Screen.checkout) }

  @Test func finishRemovesExactlyTheChildsScreens() {
    router.push(.checkout(.basket))
    let first = checkout
    first.push(.pay, .done)
    router.push(.about)
    #expect(first.screens == [.basket, .pay, .done])
    first.finish()
    #expect(router.state.description == "library > book(7) > about")
  }

  @Test func twoRunsOfOneFlowAreToldApartAlsoAfterRestoring() throws {
    for _ in 0..<2 {
      router.push(.checkout(.basket))
      checkout.push(.pay)
    }
    let restored = Router<Screen>(root: .library)
    restored.restore(from: try router.save())
    for router in [router, restored] {
      router.topNavigator.child(Screen.checkout).finish()
      #expect(router.screens == [.library, .book(7), .checkout(.basket), .checkout(.pay)])
    }
  }

  @Test func aFlowInALiteralIsOneRun() {
    router.go(to: .stack(.library).presenting(.stack(.checkout(.basket), .checkout(.pay))))
    checkout.finish()
    #expect(router.state.description == "library")
  }

  @Test func finishingFromTheChildsOwnSheetEndsTheWholeFlow() {
    router.push(.checkout(.basket))
    checkout.push(.pay)
    checkout.present(.done)
    checkout.finish()
    #expect(router.state.description == "library > book(7)")
  }

  @Test func childrenNest() {
    router.push(.checkout(.basket))
    checkout.push(.address(.street))
    checkout.child(Step.address).push(.town)
    checkout.child(Step.address).finish()
    #expect(router.screens == [.library, .book(7), .checkout(.basket)])
  }

  @Test func aChildsVerbsStopAtItsOwnScreens() {
    let issues = IssueLog(router)
    router.push(.checkout(.basket), .checkout(.pay))
    checkout.popToRoot()
    checkout.setPath([.done])
    #expect(router.screens == [.library, .book(7), .checkout(.basket), .checkout(.done)])
    checkout.setRoot(.pay)
    checkout.go(to: .stack(.done))
    #expect(router.screens == [.library, .book(7), .checkout(.pay)])
    #expect(issues.kinds == [.invalidChild])
  }

  @Test func aChildOfAnotherScreenIsReported() {
    let issues = IssueLog(router)
    #expect(checkout.push(.pay) == .ignored(.invalid))
    #expect(issues.kinds == [.invalidChild])
  }

  @Test func aFlowsResultOutlivesItsFirstScreenAndItsOwnPickers() async {
    let order = Task { await router.push(.checkout(.basket), returning: String.self) }
    await settle()
    checkout.setRoot(.pay)
    let pay = checkout
    let town = Task { await pay.present(.address(.town), returning: Int.self) }
    await settle()
    checkout.finish(returning: 3)
    #expect(await town.value == 3)
    pay.push(.done)
    checkout.finish(returning: "order")
    #expect(await order.value == "order")
    #expect(router.state.description == "library > book(7)")
  }

  @Test func coordinatorsShareTheMechanism() {
    enum Shelf: CoordinatorRoute { case top }
    enum Till: CoordinatorRoute { case open, pay }
    let router = Router(route: Shelf.top)
    router.push(Till.open)
    router.topNavigator.child(Till.self).push(.pay)
    #expect(router.screens.compactMap { $0.route as? Till } == [.open, .pay])
    router.topNavigator.child(Till.self).finish()
    #expect(router.state == .stack(AnyScreen(Shelf.top)))
  }
}
