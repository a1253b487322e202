// Which of a class's students are here now.
import { rollsOf } from '@/domain/attendance/rolls';
import { isAbsentAt, membersOn, type Member } from '@/domain/seating/roster';
import { useAllRecords, useToday } from '@/sync/hooks';
import { useSchoolTime } from '@/ui/useSchoolTime';
import { useOutToday } from '../take/api';

export interface Presence {
  members: Member[];
  present: Member[];
}

export function usePresence(classId: string): Presence {
  const records = useAllRecords();
  const now = { date: useToday(), time: useSchoolTime() };
  const members = membersOn(records, classId, now.date);
  // Until this class takes attendance, other classes know better. In a school that takes it daily,
  // only the homeroom ever does.
  const outOfSchool = useOutToday(!rollsOf(records, classId).byDate.has(now.date));
  const isAbsent = (id: string) =>
    outOfSchool.includes(id) || isAbsentAt(records, classId, id, now);
  return { members, present: members.filter(({ id }) => !isAbsent(id)) };
}
