const NEAR_PIXELS = 400;

/** For an `IntersectionObserver` that reports what `isNearViewport` does. */
export const NEAR_VIEWPORT = { rootMargin: `${NEAR_PIXELS}px` };

export function isNearViewport(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  const isRendered = element.getClientRects().length > 0;
  return isRendered && top < innerHeight + NEAR_PIXELS && bottom > -NEAR_PIXELS;
}
