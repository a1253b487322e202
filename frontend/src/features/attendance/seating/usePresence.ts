// Which of a class's students are here now.
import { isAbsentAt, membersOn, type Member } from '@/domain/seating/roster';
import { useAllRecords, useToday } from '@/sync/hooks';
import { useSchoolTime } from '@/ui/useSchoolTime';

export interface Presence {
  members: Member[];
  present: Member[];
}

export function usePresence(classId: string): Presence {
  const records = useAllRecords();
  const now = { date: useToday(), time: useSchoolTime() };
  const members = membersOn(records, classId, now.date);
  return { members, present: members.filter(({ id }) => !isAbsentAt(records, classId, id, now)) };
}
