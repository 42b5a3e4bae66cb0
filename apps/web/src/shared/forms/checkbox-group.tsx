import { Checkbox, type GetProps } from 'antd';

/** A form marks its required fields with `aria-required`, which a group may not have. */
export function CheckboxGroup(props: GetProps<typeof Checkbox.Group>) {
  return <Checkbox.Group {...props} aria-required={undefined} />;
}
