// @vitest-environment jsdom
// The dashboard's link does not pass off unsubmitted marks as taken.
import { test } from 'vitest';
import { markingOf } from '@/domain/attendance/marking';
import { selectClasses } from '@/domain/classes/roster';
import { create, enroll, setForStudent } from '@/domain/records/edits';
import { randomKey, setPageKey } from '@/lib/sealing/pageKey';
import { useRecords } from '@/sync/hooks';
import { writeDraft } from '@/ui/forms/drafts';
import { VISITOR } from '@/ui/forms/DraftScope';
import { rollDraftsKey } from '@/widgets/attendance/rollDrafts';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { find } from '@/widgets/testing/steps';
import { AttendanceLink } from './AttendanceLink';

const ART = create('class', { name: 'Art' });
const ANA = create('student', { name: 'Ana' });
const roll = { classId: ART.id, date: '2026-09-15', meeting: 0 };

function Links() {
  const classes = useRecords(selectClasses);
  return classes.map((each) => <AttendanceLink key={each.id} inClass={each} date={roll.date} />);
}

test('a meeting is not submitted until its marks are saved', async () => {
  setPageKey(randomKey());
  const changes = { [ANA.id]: { seen: markingOf(), wanted: markingOf({ state: 'absent' }) } };
  writeDraft(rollDraftsKey(VISITOR), { art: { roll, changes } }, ['art']);
  const { editElsewhere } = renderScreen(<Links />, {
    records: [ART, ANA, enroll(ART.id, ANA.id), create('rollCall', roll)],
  });
  await find('link', 'Not submitted');

  editElsewhere(setForStudent('attendanceMark', { ...roll, studentId: ANA.id, state: 'absent' }));
  await find('link', 'Taken: 1 absent');
});
