// What the pickers of standards offer for the typed words: her own at once, and then the library's.
import { useEffect, useMemo, useState } from 'react';
import { matchesStandard, ownChoices, withoutRepeats } from '@/domain/standards/choices';
import { useAllRecords, useAppState } from '@/sync/hooks';
import { errorMessage } from '@/ui/forms/errorMessage';
import { useFoundStandardsQuery } from './libraryApi';

/** Lets typing pause before the server is asked. */
const PAUSE_MS = 200;
const NO_FILTERS = { subject: '', grade: '' };

const OFFLINE = 'You are offline, so only the class’s standards and skills can be chosen.';

export function useIsOffline(): boolean {
  return useAppState((state) => !state.connection.isReachable);
}

/** With a subject or a grade, only the library's standards are offered. */
export function useChoices(classId: string | undefined, typed: string, filters = NO_FILTERS) {
  const records = useAllRecords();
  const own = useMemo(() => ownChoices(records, classId), [records, classId]);
  const isOffline = useIsOffline();
  const isFiltered = !isOffline && (filters.subject !== '' || filters.grade !== '');
  const words = typed.trim();
  const q = useAfterPause(words);
  const asks = !isOffline && (isFiltered || words !== '');
  const skip = !asks || (!isFiltered && q === '');
  const { data, currentData, error } = useFoundStandardsQuery({ q, ...filters }, { skip });

  const isAsked = asks && q === words;
  const answer = isAsked && !error ? currentData : undefined;
  // Until these words are answered, keep what still fits of the last answer, so that nothing jumps.
  const earlier = asks && !error ? (data?.items ?? []) : [];
  const found = answer?.items ?? earlier.filter((item) => matchesStandard(words, item));
  const choices = withoutRepeats([
    ...own.filter(({ standard }) => !isFiltered && matchesStandard(words, standard)),
    ...found.map(({ id, code, name, description, strand, scale, setTitle }) => {
      const standard = { standardId: id, code, name, description, strand, scale };
      return { standard, group: 'In the library', source: setTitle };
    }),
  ]);

  const failure = isAsked && error ? `The library was not searched. ${errorMessage(error)}` : null;
  return {
    choices,
    isSearching: asks && !answer && !failure,
    /** How many more the library has than it sent. */
    unlisted: answer ? answer.total - answer.items.length : 0,
    /** Why the library's standards are missing. */
    trouble: isOffline ? OFFLINE : failure,
  };
}

function useAfterPause(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
