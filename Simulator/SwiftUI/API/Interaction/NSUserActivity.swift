// Apple's Foundation has these, and Linux's does not.

// swift-format-ignore: AlwaysUseLowerCamelCase
public let NSUserActivityTypeBrowsingWeb: String = "NSUserActivityTypeBrowsingWeb"

open class NSUserActivity {
  public let activityType: String
  open var title: String?
  open var userInfo: [AnyHashable: Any]?
  open var requiredUserInfoKeys: Set<String>?
  open var isEligibleForHandoff: Bool = true
  open var isEligibleForSearch: Bool = false

  open var webpageURL: URL? {
    // Foundation throws an exception here, which Swift cannot catch.
    didSet { precondition(["http", "https"].contains(webpageURL?.scheme?.lowercased() ?? "http")) }
  }

  public init(activityType: String) { self.activityType = activityType }

  open func addUserInfoEntries(from otherDictionary: [AnyHashable: Any]) {
    userInfo = (userInfo ?? [:]).merging(otherDictionary) { $1 }
  }
}
