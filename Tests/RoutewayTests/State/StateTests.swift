import Foundation
import Routeway
import Testing

struct StateTests {
  typealias State = NavigationState<Screen>

  @Test func descriptionsFollowTheNotation() {
    let layered: State = .stack(.library, .book(7)).presenting(.stack(.settings, .about))
      .presenting(.stack(.signIn), as: .fullScreenCover)
    #expect(
      layered.description == "library > book(7) | sheet: settings > about | fullScreenCover: signIn"
    )
    #expect(layered.screens == [.library, .book(7), .settings, .about, .signIn])
    let tabs: State = .tabs(["shop": .stack(.library), "me": .stack(.account)], selected: "shop")
    #expect(
      tabs.showing(NavigationAlert("Sure?")).description
        == "tabs(*shop: library; me: account) | alert: Sure?")
    #expect(State.split(sidebar: .stack(.library)).description == "split(library; -)")
  }

  @Test func equalityIsWhatTheUserSees() {
    var built = State(root: .library)
    built.push(.book(7))
    built.present(.settings) {}
    let literal: State = .stack(.library, .book(7)).presenting(.stack(.settings))
    #expect(built == literal && built.hashValue == literal.hashValue)
    #expect(built != .stack(.library, .book(7)).presenting(.stack(.settings), as: .popover))
    #expect(built != .stack(.library, .book(8)).presenting(.stack(.settings)))
    #expect(built != literal.showing(NavigationAlert("!")))
  }

  @Test func verbsWithNothingToDoSayWhy() {
    var state = State(root: .library)
    #expect(state.pop() == .ignored(.atRoot))
    #expect(state.back() == .ignored(.atRoot))
    #expect(state.popToRoot() == .ignored(.atRoot))
    #expect(state.dismiss() == .ignored(.nothingPresented))
    #expect(state.dismissAll() == .ignored(.nothingPresented))
    #expect(state.dismissAlert() == .ignored(.nothingPresented))
    #expect(state.back(to: .about) == .ignored(.noMatch))
    #expect(state.select(detent: .large) == .ignored(.noMatch))
    #expect(state.go(to: .stack(.library)) == .ignored(.unchanged))
    #expect(state.setPath([]) == .ignored(.unchanged))
    #expect(state.select(tab: "shop") == .ignored(.invalid))
    #expect(state.description == "library")
  }

  @Test func popNeverDismissesAndDismissNeverPops() {
    var state: State = .stack(.library, .book(7)).presenting(.stack(.settings))
    #expect(state.pop() == .ignored(.atRoot))
    state.push(.about)
    state.dismiss()
    #expect(state.dismiss() == .ignored(.nothingPresented))
    #expect(state.description == "library > book(7)")
  }

  @Test func backPopsEmptiesAColumnOrDismisses() {
    var state: State = .stack(.library)
      .presenting(.split(sidebar: .stack(.settings), detail: .stack(.about, .book(1))))
    let expected = [
      "library | sheet: split(settings; about)", "library | sheet: split(settings; -)", "library",
    ]
    for description in expected {
      state.back()
      #expect(state.description == description)
    }
  }

  @Test func aPushFromAStacklessLayerPresentsASheet() {
    var state = State(root: .library)
    state.present(.about, as: .overlay)
    state.push(.book(1), .book(2))
    #expect(state.description == "library | overlay: about | sheet: book(1) > book(2)")
  }

  @Test func showFillsAColumnAndEmptiesTheLaterOnes() {
    var state: State = .split(sidebar: .stack(.library), content: nil)
    state.show(.book(1))
    state.show(.about)
    #expect(state.description == "split(library; book(1); about)")
    state.show(.book(2), in: .content)
    #expect(state.description == "split(library; book(2); -)")
    #expect(state.show(.book(2), in: .content) == .ignored(.unchanged))
  }

  @Test func unusableDetentsAreLeftOut() {
    let style = PresentationStyle.sheet(detents: [.fraction(.nan), .height(-1), .large, .medium])
    #expect(style.detents == [.medium, .large] && style.selectedDetent == .medium)
  }

  @Test func flowsStartEmptyAndNeverLoseTheirRoot() {
    var pushes = NFlow<Screen>()
    #expect(!pushes.pop().tookEffect)
    pushes.push(.library, .book(1), .about)
    pushes.popTo { if case .book = $0 { true } else { false } }
    #expect(pushes.screens == [.library, .book(1)])
    pushes.popToRoot()
    pushes.pop()
    #expect(pushes.screens == [.library])

    var layers = PFlow<Screen>()
    for screen in [Screen.library, .settings, .about] { layers.present(screen) }
    layers.dismissTo(.settings)
    #expect(layers.description == "library | sheet: settings")
    layers.dismiss()
    layers.dismiss()
    #expect(layers.screens == [.library])
  }
}
