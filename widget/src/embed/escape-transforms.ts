/** Whether an ancestor would pin fixed elements to itself instead of to the viewport. */
function hasTransformedAncestor({ parentElement: parent }: Element): boolean {
  if (!parent) return false;
  const { transform, filter } = getComputedStyle(parent);
  return transform !== 'none' || filter !== 'none' || hasTransformedAncestor(parent);
}

/** Lifts the frame into the top layer. Only where needed, since z-index means nothing up there. */
export function escapeTransforms(host: Element, frame: HTMLElement, isFixed: boolean): void {
  frame.popover = isFixed && hasTransformedAncestor(host) ? 'manual' : null;
  if (frame.popover) frame.togglePopover?.(true);
}
