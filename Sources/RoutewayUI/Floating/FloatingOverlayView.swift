import Routeway
import SwiftUI

/// The place of the floating overlay in one layer, which is empty while another layer has it.
struct FloatingOverlayView: View {
  @ObservedObject var node: FloatingOverlayNode
  let layer: AppearanceToken
  let alignment: Alignment
  let content: AnyView

  var body: some View {
    if node.layer === layer {
      #if canImport(UIKit) && !os(watchOS)
        // A hosting controller takes every touch in its bounds, so it gets only its content's size.
        SizeReader { size in
          FloatingOverlayHost(node: node, content: content, availableSize: size)
            .frame(width: node.size?.width, height: node.size?.height)
            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
        }
      #else
        ZStack { content }.frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
      #endif
    }
  }
}
