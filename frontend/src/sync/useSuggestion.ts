// The words that another screen has proposed for this one's form.
import { useLocation } from 'react-router-dom';
import type { Suggestion } from '@/domain/attention/list';

export function useSuggestion(): Suggestion | undefined {
  return (useLocation().state as { suggestion?: Suggestion } | null)?.suggestion;
}
