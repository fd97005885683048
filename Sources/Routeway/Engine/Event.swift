/// Something that has become of a command, or that the screen has done about the state.
indirect enum Event {
  case request(Command, NavigationOutcome, detail: String? = nil)
  case step(String)
  case obstruction(String)
  case arrival
}

extension Engine {
  /// Tells the app's event observers. With none, the event is not even made.
  func note(_ event: @autoclosure () -> Event) {
    if !eventObservers.isEmpty { tellObservers(event()) }
  }

  @inline(never) private func tellObservers(_ event: Event) {
    for (_, observe) in eventObservers.all { observe(event) }
  }

  /// Notes the outcome of a command that changes no state.
  func conclude(_ command: Command, as outcome: NavigationOutcome, _ detail: String? = nil)
    -> NavigationOutcome
  {
    var command = command
    command.number = command.number ?? nextSerial()
    note(.request(command, outcome, detail: detail))
    closeTicket(of: command, as: outcome)
    return outcome
  }
}
