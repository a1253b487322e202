// What the Standards screen has open. It is all in the URL.
import { isDay } from '@/lib/dates';
import { useUrlParam } from '@/ui/useUrlParam';

export type StandardsView = ReturnType<typeof useStandardsView>;

export function useStandardsView() {
  /** The id of the standard that she is recording, or 'new' for the class's first. */
  const [recording, setRecording] = useUrlParam('record', '', { push: true });
  /** A link may name the date on which recording opens. */
  const [date, setDate] = useUrlParam('date');
  /** A student's id and a standard's, joined by an underscore. */
  const [cell, setCell] = useUrlParam('cell', '', { push: true });
  const [groups, setGroups] = useUrlParam('groups', '', { push: true });
  const [adding, setAdding] = useUrlParam('add', '', { push: true });
  const [strand, setStrand] = useUrlParam('strand');
  const [leavers, setLeavers] = useUrlParam('left');
  return {
    recording,
    setRecording,
    date: isDay(date) ? date : null,
    stopRecording() {
      setRecording(null);
      setDate(null);
    },
    cell,
    setCell,
    groups,
    setGroups,
    adding,
    setAdding,
    strand,
    setStrand,
    withLeavers: leavers !== '',
    showLeavers: (isOn: boolean) => setLeavers(isOn ? '1' : null),
  };
}

export function cellKey(studentId: string, standardId: string): string {
  return `${studentId}_${standardId}`;
}
