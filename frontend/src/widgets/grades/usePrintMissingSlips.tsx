// Prints missing-work slips, each in its student's home language.
import type { Standing } from '@/domain/gradebook/standing';
import { languageOn } from '@/lib/language/languages';
import { lazyPart } from '@/ui/lazy/lazyPart';
import { usePrintInLanguages } from '../language/usePrintInLanguages';

const MissingSlips = lazyPart(() => import('./MissingSlips'));

export function usePrintMissingSlips() {
  const print = usePrintInLanguages();
  return (standings: Standing[]) =>
    print(
      standings.map(({ student }) => languageOn(null, student.homeLanguage)),
      (languageOf) => <MissingSlips standings={standings} languageOf={languageOf} />,
    );
}
