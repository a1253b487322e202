// The class and period of the finals sheet, which are kept in the URL.
import { useEffect, useMemo } from 'react';
import { selectArchivedClasses, selectClasses } from '@/domain/classes/roster';
import { awaitedTerms, WHOLE_COURSE } from '@/domain/reportCards/closing';
import { useAllRecords, useToday } from '@/sync/hooks';
import { useChosenClass } from '@/sync/useChosenClass';
import { useUrlParam } from '@/ui/useUrlParam';
import { periodFor } from './period';

export function useChosenSheet() {
  const records = useAllRecords();
  const today = useToday();
  const [remembered, chooseClass] = useChosenClass();
  const [classParam, setClassParam] = useUrlParam('class');
  const [termParam, chooseTerm] = useUrlParam('term');

  const awaited = awaitedTerms(records);
  const classes = [
    ...selectClasses(records),
    ...selectArchivedClasses(records).filter(
      (each) => each.id === classParam || awaited.some(({ inClass }) => inClass === each),
    ),
  ];
  const inClass =
    classes.find(({ id }) => id === classParam) ?? awaited[0]?.inClass ?? remembered ?? classes[0];
  const wanted = termParam || (awaited.find((each) => each.inClass === inClass)?.term.id ?? '');
  const period = useMemo(
    () => inClass && periodFor(inClass, wanted, today),
    [inClass, wanted, today],
  );

  // Write the choice down, or the sheet would change under her when she marks it complete.
  const [classId, termId] = [inClass?.id, period?.id ?? WHOLE_COURSE];
  const hasTerms = Boolean(inClass?.calendar?.terms.length);
  useEffect(() => {
    if (classId && classParam !== classId) setClassParam(classId);
    if (hasTerms && termParam !== termId) chooseTerm(termId);
  }, [classId, termId, hasTerms, classParam, termParam, setClassParam, chooseTerm]);

  return { classes, inClass, period, chooseClass, chooseTerm };
}
