@_exported import RoutewayLinks
