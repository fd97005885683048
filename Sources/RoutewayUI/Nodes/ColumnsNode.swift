import Combine
import Routeway

/// The columns of one split, and which is on top in compact width.
@MainActor
final class ColumnsNode: ObservableObject {
  /// The columns to show. One that is being popped keeps its screens until it has gone.
  private(set) var columns: [ContainerNode] = []
  private(set) var top: Int = 0

  /// New each time that a column comes to the top, so that a late write about an earlier one is
  /// ignored.
  private(set) var token: Identity = Identity()

  /// Whether the split is given no column to prefer. SwiftUI reads that again after each write, and
  /// while a later Back is playing, which may yet be cancelled, any column could be the wrong one.
  private(set) var isLeftToUser: Bool = false

  private var rendered: [ContainerNode] = []
  private let splitID: Identity
  private weak var scene: SceneModel?

  init(splitID: Identity, scene: SceneModel?) {
    self.splitID = splitID
    self.scene = scene
  }

  func update(_ new: [ContainerNode], from split: Container) {
    if isLeftToUser || split.selection != top { yieldToGesture() }
    guard split.selection != top || !new.elementsEqual(rendered, by: ===) else { return }
    objectWillChange.send()
    let isPopping = split.isCollapsed && split.selection < top && new.count == columns.count
    let leaving = isPopping ? (split.selection + 1)..<(top + 1) : 0..<0
    let isNewStay =
      split.selection != top || new.dropFirst(top).first !== rendered.dropFirst(top).first
    // The Back that is playing will write to the binding that it began with.
    if isNewStay, !isLeftToUser { token = Identity() }
    rendered = new
    columns = new.indices.map {
      leaving.contains($0) && split.children[$0].isEmpty ? columns[$0] : new[$0]
    }
    top = split.selection
  }

  func releaseDeparted() {
    guard !columns.elementsEqual(rendered, by: ===) else { return }
    objectWillChange.send()
    columns = rendered
  }

  func didShow(_ column: Int, token: Identity) {
    if token === self.token { scene?.driver.send(.didShowColumn(column, split: splitID)) }
    yieldToGesture()
  }

  private func yieldToGesture() {
    let isMoving = scene?.driver.isLeavingColumn(of: splitID) == true
    guard isMoving != isLeftToUser else { return }
    objectWillChange.send()
    isLeftToUser = isMoving
  }
}
