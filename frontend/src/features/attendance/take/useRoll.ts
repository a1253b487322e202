// One meeting's roll as the teacher sees it: what is saved, the office's marks, and her changes.
import { everyMember, type Member } from '@/domain/attendance/classMeetings';
import type { Marking } from '@/domain/attendance/marking';
import {
  attendedAt,
  type Attended,
  type OfficeEntry,
  type RollCall,
} from '@/domain/attendance/meeting';
import { isOnRoll, officeMarkIn, rollsOf, wasEnrolledOn } from '@/domain/attendance/rolls';
import { pendingOf, savedMarking, submission } from '@/domain/attendance/unsubmitted';
import { setForStudent } from '@/domain/records/edits';
import { useAllRecords, useReadRecords, useSave } from '@/sync/hooks';
import type { RollDrafts } from './useRollDrafts';

export interface RollStudent extends Member {
  /** The teacher's own mark, submitted or not. */
  marking: Marking;
  office: OfficeEntry | undefined;
  attended: Attended;
}

export function useRoll(roll: RollCall, drafts: RollDrafts) {
  const records = useAllRecords();
  const readRecords = useReadRecords();
  const save = useSave();
  const changes = drafts.changesOf(roll);
  const pending = pendingOf(records, roll, changes);

  const rolls = rollsOf(records, roll.classId);
  const members = everyMember(records, roll.classId);
  // A mark that she has not submitted keeps its student on the roll.
  const isListed = ({ id, enrollment }: Member) =>
    isOnRoll(rolls, enrollment, roll) || (id in changes && wasEnrolledOn(enrollment, roll.date));
  const newcomers = members.filter(
    (it) => !isListed(it) && !it.enrollment.endedOn && wasEnrolledOn(it.enrollment, roll.date),
  );
  const students = members.filter(isListed).map((member): RollStudent => {
    const studentId = member.id;
    const unsaved = pending.find((it) => it.studentId === studentId);
    const marking = unsaved?.marking ?? savedMarking(records, roll, studentId);
    const office = officeMarkIn(rolls, studentId, roll.date);
    const attended = attendedAt(roll, { ...roll, studentId, ...marking }, office);
    return { ...member, marking, office, attended };
  });

  /** She has seen what is saved now, so this also settles a clash. */
  function mark(studentId: string, wanted: Marking) {
    const seen = savedMarking(records, roll, studentId);
    drafts.keep(roll, { ...changes, [studentId]: { seen, wanted } });
  }

  function submit() {
    // The newest records, so that a second tap finds nothing left to save.
    for (const edit of submission(readRecords(), roll, changes)) save(edit);
    drafts.drop(roll);
  }

  /** A blank mark puts her on the roll as present. */
  function addToRoll(studentId: string) {
    const { classId, date, meeting } = roll;
    save(setForStudent('attendanceMark', { classId, studentId, date, meeting }));
  }

  return { students, newcomers, pending, mark, addToRoll, submit };
}
