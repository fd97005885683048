import Routeway
import Testing

/// A change of account on a router that has no view and no store.
@MainActor
struct SwitchAccountTests {
  let router = Router<Screen>(root: .library)
  let server = Gate()

  @Test(arguments: [false, true])
  func nothingOfAnAccountOutlastsItWhateverTheGuardsSay(hasStart: Bool) async {
    router.switchAccount(to: "ana")
    router.setRoot(.account)
    let root = router.topNavigator
    var dismissals = 0
    router.present(.settings) { [router] in
      dismissals += 1
      router.push(.account)
    }
    router.topNavigator.protectUnsavedWork(true)
    router.showAlert(NavigationAlert("Ana's"))
    router.open(
      .resolve { [router, server] in
        await server.wait()
        router.push(.account)
        return .push(.account)
      })
    await settle()
    router.addGuard { $0.cause == .reset ? .refuse : $0.entering == [.about] ? .hold : .allow }
    router.push(.about)

    router.switchAccount(to: "ben", startingAt: hasStart ? .stack(.book(1)) : nil)
    await server.open()
    #expect(router.state.description == (hasStart ? "book(1)" : "library"))
    #expect(router.account == "ben" && root.screen == nil && dismissals == 1)
    #expect(router.resumeHeldRequest() == .ignored(.unchanged))
  }

  @Test func theSameAccountAgainChangesNothing() {
    router.switchAccount(to: nil, startingAt: .stack(.signIn))
    #expect(router.state.description == "signIn")
    router.switchAccount(to: "ana", startingAt: .stack(.account))
    router.push(.about)
    router.switchAccount(to: "ana", startingAt: .stack(.account))
    #expect(router.state.description == "account > about")
  }

  @Test(arguments: [false, true])
  func aGuestsRequestGoesOnWithoutItsSignInScreen(hasStart: Bool) async {
    let needsSignIn: @MainActor (Screen) -> Bool = { $0 == .account }
    router.requireSignIn(for: needsSignIn, presenting: .signIn) { [unowned router] in
      router.account != nil
    }
    router.push(.book(1))
    router.topNavigator.push(.account)
    await settle()
    router.switchAccount(to: "ana", startingAt: hasStart ? .stack(.about) : nil)
    await settle()
    #expect(router.screens == (hasStart ? [.about, .account] : [.library, .book(1), .account]))
  }

  @Test func aLinkWhoseLookupSwitchesIsTheNewAccounts() async {
    router.switchAccount(to: "ana")
    router.open(
      .resolve { [router, server] in
        router.switchAccount(to: "ben")
        await server.wait()
        return .push(.account)
      })
    await server.open()
    #expect(router.screens == [.library, .account] && router.account == "ben")
  }

  @Test func aSwitchFromACallbackKeepsItsPlaceAmongTheVerbs() {
    router.switchAccount(to: "ana")
    router.present(.settings) { [router] in
      router.push(.account)
      router.switchAccount(to: "ben")
      router.push(.about)
    }
    router.dismiss()
    #expect(router.state.description == "library > about")
  }

  @Test func aRequestEndsWithItsAccountEvenIfItsGuardMadeTheSwitch() async {
    router.switchAccount(to: "ana")
    var hasAnswered = false
    router.addGuard { [unowned router] change in
      guard change.entering.contains(.account) else { return .allow }
      return .wait {
        router.switchAccount(to: "ben")
        router.push(.book(1))
        hasAnswered = true
        return .allow
      }
    }
    router.push(.account)
    while !hasAnswered { await Task.yield() }
    #expect(router.screens == [.library, .book(1)])
  }

  @Test func anEndedAccountsCallbackCannotStartALookup() {
    router.switchAccount(to: "ana")
    var outcome: NavigationOutcome?
    router.present(.account) { [unowned router] in
      outcome = router.open(.resolve { .push(.book(1)) })
    }
    router.switchAccount(to: "ben")
    #expect(outcome == .ignored(.screenLeft))
  }
}
