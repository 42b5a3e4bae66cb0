import { useEffect, useRef } from 'react';

/** Brings the card around it into view, once. */
export function ScrollToCard() {
  const marker = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    // The card's tab is still hidden in the frame that opens it.
    const frame = requestAnimationFrame(() =>
      marker.current?.closest('li')?.scrollIntoView({ block: 'center' }),
    );
    return () => cancelAnimationFrame(frame);
  }, []);
  return <span ref={marker} hidden />;
}
