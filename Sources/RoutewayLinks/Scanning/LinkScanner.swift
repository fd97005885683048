/// Splits a link's UTF-8 bytes at their separators, and decodes each piece once.
struct LinkScanner {
  /// The kind of text being read, which decides the bytes that end it.
  private enum Piece {
    case authority, segment, name, value
  }

  private typealias Mark = ScannedLink.Mark

  /// The room that the output needs.
  ///
  /// Decoding never lengthens text and marks replace separators, but the authority can be stored
  /// twice, and a path is given its first mark even when the input is empty.
  static func capacity(forInputOf count: Int) -> Int { 2 * count + 1 }

  private let input: UnsafeBufferPointer<UInt8>
  private let output: UnsafeMutableBufferPointer<UInt8>
  private var position: Int = 0
  private var isInFragment: Bool = false
  /// Set from the query onwards, where a fault matters only to a rule that reads that item.
  private var isPastPath: Bool = false
  private var hasInvalidText: Bool = false
  private var pathHasBackslash: Bool = false
  private var written: Int = 0
  private(set) var failure: LinkMismatch?

  /// Creates a scanner. `output` must have the ``capacity(forInputOf:)`` of the input.
  init(input: UnsafeBufferPointer<UInt8>, output: UnsafeMutableBufferPointer<UInt8>) {
    self.input = input
    self.output = output
  }

  /// Reads the whole input. The layout means nothing if ``failure`` is set afterwards.
  mutating func scan(into layout: inout ScannedLink.Layout, lowercasingAuthority: Bool) {
    layout.scheme = readScheme()
    layout.authority = written..<written
    if position + 1 < input.count, input[position] == .slash, input[position + 1] == .slash {
      position += 2
      let start = position
      layout.authority = readAuthority()
      layout.authorityWasEscaped = position - start > max(layout.authority.count - 1, 0)
    }
    layout.path = readPath()
    layout.pathHasBackslash = pathHasBackslash
    isPastPath = true
    if skip(.questionMark) { layout.query = readItems() }
    if skip(.numberSign) {
      isInFragment = true
      if fragmentIsItems {
        layout.fragmentItems = readItems()
      } else {
        layout.fragmentPath = readPath()
        if skip(.questionMark) { layout.fragmentItems = readItems() }
      }
    }
    let name = layout.authority.dropFirst()
    layout.lowercaseAuthority = name
    if output[name].contains(where: { $0.isCapital || $0 >= 0x80 || $0 == .hyphen }) {
      layout.lowercaseAuthority = lowercase(name, inPlace: lowercasingAuthority)
      layout.authorityMayBeInternational =
        !layout.authorityWasEscaped && HostName.mayBeInternational(.init(rebasing: output[name]))
    }
    layout.hasInvalidText = hasInvalidText
    layout.count = written
  }

  /// Lowercases a range, in place or as a copy after the output, and returns where the result is.
  private mutating func lowercase(_ range: Range<Int>, inPlace: Bool) -> Range<Int> {
    guard output[range].contains(where: \.isCapital) else { return range }
    let start = inPlace ? range.lowerBound : written
    for (offset, index) in range.enumerated() { output[start + offset] = output[index].lowercased }
    if !inPlace { written += range.count }
    return start..<start + range.count
  }

  private mutating func readScheme() -> Range<Int> {
    var length = 0
    for byte in input {
      guard byte.isSchemeByte else { break }
      output[length] = byte.lowercased
      length &+= 1
    }
    (position, written) = (length, length)
    if written == 0 || !output[0].isLetter || !skip(.colon) { fail(.malformed) }
    return 0..<written
  }

  private mutating func readAuthority() -> Range<Int> {
    let start = written
    write(Mark.segment)
    read(.authority)
    if dotCount(ofSegmentAt: start) > 0 { fail(.malformed) }
    if written == start + 1 { written = start }
    return start..<written
  }

  /// Reads segments, resolving `.` and `..` as a browser would and dropping one trailing slash.
  private mutating func readPath() -> Range<Int> {
    let start = written
    _ = skip(.slash)
    var hasMore = true
    while hasMore {
      let segment = written
      write(Mark.segment)
      read(.segment)
      hasMore = skip(.slash)
      let dots = dotCount(ofSegmentAt: segment)
      if dots > 0 || (!hasMore && written == segment + 1) { written = segment }
      if dots == 2, written > start {
        repeat { written -= 1 } while output[written] != Mark.segment
      }
    }
    return start..<written
  }

  private mutating func readItems() -> Range<Int> {
    let start = written
    repeat {
      write(Mark.item)
      read(.name)
      if skip(.equals) {
        write(Mark.value)
        read(.value)
      }
    } while skip(.ampersand)
    return start..<written
  }

  /// Whether the fragment looks like `a=1&b=2` rather than a path.
  private var fragmentIsItems: Bool {
    input[position...].first { $0 == .equals || $0 == .slash || $0 == .questionMark } == .equals
  }

  /// 1 for the segment `.`, 2 for `..`, and 0 for any other.
  @inline(__always)
  private func dotCount(ofSegmentAt mark: Int) -> Int {
    let length = written - mark - 1
    guard length == 1 || length == 2 else { return 0 }
    return output[mark + 1] == .dot && output[written - 1] == .dot ? length : 0
  }

  /// Copies and decodes text up to the separator that ends it.
  @inline(__always)
  private mutating func read(_ piece: Piece) {
    let isItem = piece == .name || piece == .value
    while true {
      copyOrdinaryBytes()
      guard position < input.count else { return }
      var byte = input[position]
      if byte == .slash, !isItem { return }
      switch byte {
      case .questionMark where !isItem, .numberSign where !isInFragment,
        .ampersand where isItem, .equals where piece == .name:
        return
      case .percent:
        readEscapes(in: piece)
        continue
      case .backslash where piece == .authority, 0..<0x20 where !isPastPath, 0x7F where !isPastPath:
        return fail(.malformed)
      case .backslash:
        pathHasBackslash = true
      case .plus where isItem:
        byte = .space
      default:
        break
      }
      write(byte)
      position += 1
    }
  }

  /// The hot loop: copies a run of bytes that mean nothing special in any part of a link.
  @inline(__always)
  private mutating func copyOrdinaryBytes() {
    // One bit for each byte below 64: `-`, `.` and the digits.
    let ordinary = 0x03FF_6000_0000_0000
    let (input, output) = (input, output)
    var source = position
    let distance = written &- position
    while source < input.count {
      let byte = input[source]
      guard byte.isLetter || (byte < 64 && ordinary &>> UInt64(byte) & 1 == 1) else { break }
      output[source &+ distance] = byte
      source &+= 1
    }
    position = source
    written = source &+ distance
  }

  /// Decodes a run of escapes, which must spell UTF-8 text.
  ///
  /// Foundation's `removingPercentEncoding` would allocate, and would drop a leading U+FEFF.
  private mutating func readEscapes(in piece: Piece) {
    let start = written
    while position + 2 < input.count, input[position] == .percent,
      let byte = UInt8(hexDigits: input[position + 1], input[position + 2])
    {
      if byte == .backslash, piece == .segment { pathHasBackslash = true }
      write(byte)
      position += 3
    }
    guard written > start else {
      // `URL` and browsers take a stray `%` as itself.
      guard isPastPath, skip(.percent) else { return fail(.brokenEscape) }
      return write(.percent)
    }
    let run = output[start..<written].makeIterator()
    let isInvalid = transcode(run, from: UTF8.self, to: UTF8.self, stoppingOnError: true) { _ in }
    guard isInvalid else { return }
    guard isPastPath else { return fail(.invalidUTF8) }
    (written, hasInvalidText) = (start, true)
    write(Mark.invalidText)
  }

  private mutating func skip(_ byte: UInt8) -> Bool {
    guard position < input.count, input[position] == byte else { return false }
    position &+= 1
    return true
  }

  private mutating func write(_ byte: UInt8) {
    output[written] = byte
    written &+= 1
  }

  /// Keeps the first failure and jumps to the end, so that every loop stops.
  private mutating func fail(_ reason: LinkMismatch) {
    failure = failure ?? reason
    position = input.count
  }
}
