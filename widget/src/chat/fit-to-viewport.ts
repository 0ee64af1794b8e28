/** iOS lays its keyboard over the page without resizing it. The visual viewport says what is left. */
export function fitToViewport(container: HTMLElement, signal: AbortSignal): void {
  const viewport = window.visualViewport;
  const style = container.parentElement?.style;
  if (!viewport || !style) return;
  const fit = () => {
    // Pinching also shrinks the visual viewport, and must not reflow the chat.
    const isZoomed = viewport.scale > 1.01;
    style.setProperty('--view-height', isZoomed ? null : `${viewport.height}px`);
    style.setProperty('--view-top', isZoomed ? null : `${viewport.offsetTop}px`);
  };
  viewport.addEventListener('resize', fit, { signal });
  viewport.addEventListener('scroll', fit, { signal });
  fit();
}
