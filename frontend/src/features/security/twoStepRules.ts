// The three rules for two-step verification, in words.
import type { TwoStepRule } from './readiness';

export const TWO_STEP_RULES: Record<TwoStepRule, { label: string; text: string }> = {
  optional: { label: 'Optional', text: 'Two-step verification is optional for everyone.' },
  administrators: {
    label: 'Administrators',
    text: 'Administrators must use two-step verification.',
  },
  staff: { label: 'All staff', text: 'All staff must use two-step verification.' },
};

export function isTwoStepRule(text: string): text is TwoStepRule {
  return Object.keys(TWO_STEP_RULES).includes(text);
}
