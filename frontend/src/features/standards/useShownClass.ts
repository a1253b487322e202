// The one class that a screen of standards shows, with its students' levels.
import { useMemo, useState } from 'react';
import { classOptions, selectArchivedClasses, selectClasses } from '@/domain/classes/roster';
import { standingsIn } from '@/domain/gradebook/gradebook';
import { archivedStandings, standingIn } from '@/domain/gradebook/past';
import { live } from '@/domain/records/live';
import type { Class, Records } from '@/domain/records/records';
import { classLevels, type ClassLevels } from '@/domain/standards/classLevels';
import type { PastTerm } from '@/domain/standards/pastLevels';
import { useLive, useRecords } from '@/sync/hooks';
import { useChosenClass } from '@/sync/useChosenClass';
import { useUrlParam } from '@/ui/useUrlParam';
import { useWithArchives } from '@/widgets/grades/useWithArchives';

export interface ShownClass {
  inClass: Class;
  /** The teacher's, with an archived class's own added. */
  records: Records;
  levels: ClassLevels;
  /** Set when the levels are those at the end of a term that is over. */
  past?: PastTerm;
  /** How many students have left the class. */
  leavers: number;
}

/** `query` is in the shape that `Loaded` takes, since an archived class is fetched. */
export function useShownClass({ withLeavers = false } = {}) {
  const open = useRecords(selectClasses);
  const archived = useRecords(selectArchivedClasses);
  const [picked, choose] = useChosenClass();
  const [linkedId, setLinkedId] = useUrlParam('class');
  // Without a choice, it opens on a class that has standards, and then stays there.
  const copies = useLive('classStandard');
  const [firstId] = useState(open.find(({ id }) => copies.some((it) => it.classId === id))?.id);
  const first = open.find(({ id }) => id === firstId) ?? open[0] ?? archived[0];
  const inClass = archived.find(({ id }) => id === linkedId) ?? picked ?? first;
  const { data: records, error, refetch } = useWithArchives(inClass ? [inClass] : []);
  const data = useMemo(
    () => inClass && records && shownClass(records, inClass, withLeavers),
    [inClass, records, withLeavers],
  );

  const select = {
    label: 'Class shown',
    value: inClass?.id ?? '',
    options: classOptions([...open, ...archived]),
    // An archived class is not remembered, since the other screens cannot open on it.
    onChange: (id: string) => (open.some((each) => each.id === id) ? choose : setLinkedId)(id),
  };
  return { inClass, select, query: { data, error, refetch } };
}

function shownClass(records: Records, inClass: Class, withLeavers: boolean): ShownClass {
  const { id, archived } = inClass;
  const present = archived ? archivedStandings(records, id) : standingsIn(records, id);
  const ended = live(records, 'enrollment').filter((it) => it.classId === id && it.endedOn);
  const left = withLeavers
    ? ended.flatMap((it) => standingIn(records, id, it.studentId) ?? [])
    : [];
  const levels = classLevels(records, id, [...present, ...left]);
  return { inClass, records, levels, leavers: ended.length };
}
