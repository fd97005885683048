import Foundation
import Routeway
import Testing

/// A screen's numbers come back from a save with all of their digits.
@MainActor
struct SavedNumberTests {
  func restored<Value: Codable & Equatable>(_ values: [Value]) throws -> [Value] {
    let router = Router(root: values[0])
    #expect(router.restore(from: try Router(.stack(values[0], path: values)).save()).isComplete)
    return Array(router.screens.dropFirst())
  }

  @Test func integersAreExactToTheirLimits() throws {
    let signed: [Int64] = [0, -1, .min, .max, 1 << 53 + 1, -(1 << 53) - 1]
    #expect(try restored(signed) == signed)
    let unsigned: [UInt64] = [.max, .max - 1, 1 << 63 + 1]
    #expect(try restored(unsigned) == unsigned)
  }

  @Test func doublesKeepEveryBit() throws {
    var random = Seeded(1)
    let edges: [Double] = [
      -0.0, 0.1, 4.99, 1e21, 1e300, 0x1p63, 0x1p64, 1.234_567_890_123_456_7e-120, .infinity,
      .leastNonzeroMagnitude, .leastNormalMagnitude, .greatestFiniteMagnitude,
    ]
    let values = edges + (0..<500).map { _ in Double(bitPattern: random.next()) }.filter(\.isFinite)
    #expect(try restored(values).map(\.bitPattern) == values.map(\.bitPattern))
  }

  @Test func decimalsKeepDigitsThatADoubleLacks() throws {
    let values = try [
      "4.99", "1.0000000000000000000000001", "12345678901234567.5", "-0.1234567890123456789012345",
      "12345678901234567890123456789012345678",
    ].map { try #require(Decimal(string: $0)) }
    #expect(try restored(values) == values)
  }
}
