import RoutewaySimulator

extension World {
  /// The usual world with one member changed.
  static func with<Value>(_ member: WritableKeyPath<World, Value>, _ value: Value) -> World {
    var world = World()
    world[keyPath: member] = value
    return world
  }
}

extension SimulatedApp {
  /// The seconds from a change until something holds, to the nearest fiftieth.
  func time(of change: () throws -> Void, until holds: () -> Bool) async rethrows -> Double {
    let start = elapsed
    try change()
    repeat { await advance(seconds: 0.005) } while !holds() && elapsed < start + 10
    return ((elapsed - start) * 50).rounded(.down) / 50
  }
}
