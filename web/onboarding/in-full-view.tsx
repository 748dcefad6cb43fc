import { type ReactNode, useEffect, useRef, useState } from 'react';

const LEAST_SHARE_IN_VIEW = 0.9;

/** Intersection Observer v2. A browser without it reports only how much of the frame is on screen. */
const WATCH = { threshold: LEAST_SHARE_IN_VIEW, trackVisibility: true, delay: 100 };
type Sighting = IntersectionObserverEntry & { readonly isVisible?: boolean };

/** Says whether the page around this frame has covered, faded, distorted or cropped it, as clickjacking must. */
export function InFullView({ children }: { children(isInFullView: boolean | undefined): ReactNode }): ReactNode {
  const probe = useRef<HTMLDivElement>(null);
  const [isInFullView, setInFullView] = useState<boolean>();
  useEffect(() => {
    const observer = new IntersectionObserver((sightings: Sighting[]) => {
      for (const { isVisible = true, intersectionRatio } of sightings) {
        setInFullView(isVisible && intersectionRatio >= LEAST_SHARE_IN_VIEW);
      }
    }, WATCH);
    if (probe.current) observer.observe(probe.current);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      {children(isInFullView)}
      <div ref={probe} className="view-probe" />
    </>
  );
}
