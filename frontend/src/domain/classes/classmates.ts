// What students are called on a screen that shows only one class.
import type { RosterStudent } from './roster';
import { shownName } from './shownName';

/** A label keeps its detail, such as the school ID, only if a classmate has the same name. */
export function amongClassmates<Member extends RosterStudent>(members: Member[]): Member[] {
  function isShared(name: string, nameOf: (member: Member) => string): boolean {
    return members.filter((each) => nameOf(each).toLowerCase() === name.toLowerCase()).length > 1;
  }
  return members.map((member) => {
    const shown = shownName(member);
    return {
      ...member,
      label: isShared(shown, shownName) ? member.label : shown,
      recordLabel: isShared(member.name, ({ name }) => name) ? member.recordLabel : member.name,
    };
  });
}
