/** Whether an ancestor would pin fixed elements to itself instead of to the viewport. */
function isTrapped({ parentElement: parent }: Element): boolean {
  if (!parent) return false;
  const { transform, filter } = getComputedStyle(parent);
  return transform !== 'none' || filter !== 'none' || isTrapped(parent);
}

/** Lifts the frame into the top layer. Only where needed, since z-index means nothing up there. */
export function escapeTransforms(host: Element, frame: HTMLElement, isFixed: boolean): void {
  frame.popover = isFixed && isTrapped(host) ? 'manual' : null;
  if (frame.popover) frame.togglePopover?.(true);
}
