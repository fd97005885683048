#if canImport(UIKit) && !os(watchOS)
  import UIKit

  @MainActor @preconcurrency
  open class UIHostingController<Content: View>: UIViewController, ViewHost {
    private let signal: Signal = Signal()
    private var regions: SafeAreaRegions = .all

    // `updateUIViewController` is the usual place to set this, so that is no change of state.
    public var rootView: Content {
      didSet { Node.reader?.updatesController == true ? signal.noteUpdate() : signal.noteChange() }
    }

    @available(iOS 16.4, tvOS 16.4, *)
    public var safeAreaRegions: SafeAreaRegions {
      get { regions }
      set { regions = newValue }
    }

    public init(rootView: Content) {
      self.rootView = rootView
      super.init(nibName: nil, bundle: nil)
    }

    public init?(coder aDecoder: NSCoder, rootView: Content) {
      self.rootView = rootView
      super.init(coder: aDecoder)
    }

    public required init?(coder aDecoder: NSCoder) {
      fatalError("init(coder:) must be implemented in a subclass.")
    }

    var hostedView: any View {
      signal.noteRead()
      return rootView
    }
  }
#endif
