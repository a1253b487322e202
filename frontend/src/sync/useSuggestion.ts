// The words that another screen has proposed for this one's form.
import type { Suggestion } from '@/domain/attention/list';
import { useSealedState } from '@/ui/sealedState';

export function useSuggestion(): Suggestion | undefined {
  return (useSealedState() as { suggestion?: Suggestion } | null)?.suggestion;
}
