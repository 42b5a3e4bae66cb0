import type { FormRule } from 'antd';

/** A rule for a required text, from one of the domain's checks. */
export const mustSatisfy = (check: (typed: string) => unknown, message: string): FormRule => ({
  required: true,
  message,
  validator: (_rule, typed: string | undefined) =>
    check(typed ?? '') ? Promise.resolve() : Promise.reject(new Error()),
});
