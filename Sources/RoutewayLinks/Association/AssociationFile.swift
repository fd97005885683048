import Foundation

/// The `apple-app-site-association` file that makes a table's `https` links universal links.
///
/// Serve ``data`` from `https://<host>/.well-known/apple-app-site-association`, with no redirect.
public struct AssociationFile: Hashable, Sendable {
  /// A way in which the file claims links that the table does not accept.
  ///
  /// Such a link opens the app and then matches nothing, so hand it back to the browser.
  public struct Overclaim: Hashable, Sendable, CustomStringConvertible {
    /// The pattern that the file can only approximate.
    public let pattern: String

    /// What else is claimed.
    public let reason: String

    /// The pattern and the reason together.
    public var description: String { "'\(pattern)': \(reason)" }
  }

  /// The file's text. The same table always gives the same text.
  public let json: String

  /// Where the file has to claim more than the table accepts.
  public let overclaims: [Overclaim]

  /// The file's contents, in UTF-8.
  public var data: Data { Data(json.utf8) }
}

extension LinkTable {
  /// Writes the association file for one of the table's hosts.
  ///
  /// The file claims every link that the table prints for that host, and none that it excludes.
  /// <doc:LinkReference> lists the few cases that Apple's patterns cannot express.
  ///
  /// - Parameters:
  ///   - host: The host that serves the file. For `https://*.example.com` that is `example.com`.
  ///   - appIDs: The apps that open the links, each as `<team id>.<bundle id>`.
  ///   - existing: The contents of the file that the site has now, which may also turn on password
  ///     autofill, passkeys and App Clips. Its `applinks` are replaced, and all else is kept.
  /// - Throws: ``LinkTableError`` if no `https` prefix has the host, an app id is malformed,
  ///   `existing` is not a JSON object, or the file would be larger than the 128 KB that Apple allows.
  public func associationFile(
    for host: String, appIDs: [String], keepingServicesOf existing: Data? = nil
  ) throws -> AssociationFile {
    try AssociationWriter(matcher: matcher, host: host).file(appIDs: appIDs, existing: existing)
  }
}
