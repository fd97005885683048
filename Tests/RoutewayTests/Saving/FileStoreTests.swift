import Foundation
import Routeway
import Testing

@MainActor
struct FileStoreTests {
  let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)

  @Test func everyKeyHasAFileOfItsOwn() throws {
    defer { try? FileManager.default.removeItem(at: folder) }
    let store = FileNavigationStore(directory: folder)
    let long = String(repeating: "ж", count: 5000)
    let keys =
      (230...260).map { String(repeating: "a", count: $0) } + [long + "a", long + "A", "\0", ".."]
    for key in keys { try store.save(Data(key.utf8), key: key) }
    #expect(try keys.filter { try store.load(key: $0) != Data($0.utf8) } == [])
    for key in keys { try store.save(nil, key: key) }
    #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path) == [])
  }

  /// The digests are those of `sha256sum`, at lengths on either side of an extra block.
  @Test(arguments: [
    ("routeway.state.Ann@x/é", "routeway.state._41nn_40x_2f_c3_a9"),
    (String(repeating: "a", count: 250), String(repeating: "a", count: 250)),
    (
      String(repeating: "a", count: 251),
      "sha256+772f911dd9d6692897188d0b03f718fb5fbd02020d0fce1374f1354a31205024"
    ),
    (
      String(repeating: "a", count: 311),
      "sha256+405917f9905fa6a436429b115728eab061c624f26f97667e928b3b8ca9b47698"
    ),
    (
      String(repeating: "a", count: 312),
      "sha256+3f021e8edc7ceb662183bb98110717cd75c8cdb80adabf1a6420a78a98da3f4e"
    ),
    (
      String(repeating: "a", count: 320),
      "sha256+fee1a848cb6763c3088a0e523541b46ac171af2677b062178a9116c4612b352f"
    ),
  ])
  func aKeyKeepsTheNameOfItsFile(key: String, name: String) throws {
    defer { try? FileManager.default.removeItem(at: folder) }
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try Data([1]).write(to: folder.appendingPathComponent(name + ".json"))
    #expect(try FileNavigationStore(directory: folder).load(key: key) == Data([1]))
  }
}
