// How a meeting that was taken turned out. The dashboard fetches this once it has one to show.
import type { Records } from '../records/records';
import { everyMember } from './classMeetings';
import { tallyWords } from './markWords';
import { attendedAt, type RollCall } from './meeting';
import { isOnRoll, markIn, officeMarkIn, rollsOf } from './rolls';

/** Such as '2 absent'. Null unless the meeting was taken. */
export function tallyOf(records: Records, { classId, date, meeting }: RollCall): string | null {
  const rolls = rollsOf(records, classId);
  const roll = rolls.byDate.get(date)?.find((it) => it.meeting === meeting);
  if (!roll) return null;
  const attended = everyMember(records, classId)
    .filter(({ enrollment }) => isOnRoll(rolls, enrollment, roll))
    .map(({ id }) =>
      attendedAt(roll, markIn(rolls, id, date, meeting), officeMarkIn(rolls, id, date)),
    );
  return tallyWords(attended);
}
