extension View {
  nonisolated public func hidden() -> some View { with(Trait.hidden) }

  nonisolated public func disabled(_ disabled: Bool) -> some View {
    with(EnvironmentWriter(input: disabled) { if $1 { $0.isEnabled = false } })
  }

  nonisolated public func allowsHitTesting(_ enabled: Bool) -> some View {
    with(Trait.allowsHitTesting(enabled))
  }

  @available(tvOS 16, *)
  nonisolated public func onTapGesture(
    count: Int = 1, perform action: @escaping () -> Void
  ) -> some View {
    with(Trait.tap(action))
  }

  nonisolated public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View {
    with(Trait.urlHandler(action))
  }

  @available(tvOS, unavailable)
  @available(watchOS, unavailable)
  nonisolated public func handlesExternalEvents(
    preferring: Set<String>, allowing: Set<String>
  ) -> some View {
    with(Trait.externalEvents(preferring.union(allowing)))
  }

  nonisolated public func onContinueUserActivity(
    _ activityType: String, perform action: @escaping (NSUserActivity) -> Void
  ) -> some View {
    with(Trait.activityHandler(type: activityType, action))
  }

  nonisolated public func userActivity<P>(
    _ activityType: String, element: P?, _ update: @escaping (P, NSUserActivity) -> Void
  ) -> some View {
    with(Trait.activity(type: activityType, update: element.map { value in { update(value, $0) } }))
  }
}
