import { Button, type ButtonProps } from 'antd';
import { useHref, useLinkClickHandler, type To } from 'react-router-dom';

/** A link that looks like a button. */
export function LinkButton({
  to,
  state,
  onClick,
  ...button
}: ButtonProps & { to: To; state?: unknown }) {
  const follow = useLinkClickHandler<HTMLElement>(to, { state });
  return (
    <Button
      {...button}
      href={useHref(to)}
      onClick={(event) => {
        onClick?.(event);
        follow(event);
      }}
    />
  );
}
