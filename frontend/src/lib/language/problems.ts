// What is wrong with a field, as the server and the forms' rules say it. They write the English with
// its numbers filled in, so these are found by their shape.
import { msg, type Values } from '../words';

const REQUIRED = msg('This is required.');

const PROBLEMS = [
  REQUIRED,
  msg('Use at most {max} characters.'),
  msg('Use at least 8 characters. Short passwords are quickly guessed.'),
  msg('Enter an email address such as name@school.org.'),
  msg('Use your address at {domains}.'),
  msg('Enter {min} or more.'),
  msg('Enter {max} or less.'),
  msg('Use a year from 1900 to 2200.'),
  msg('Give a time such as 08:05.'),
  // A family's report of an absence
  msg('This is the same as the time of arrival.'),
  msg('A report with a time is for one day.'),
  msg('This is over {days} days ago. Please contact the office.'),
  msg('This is before the first day.'),
  msg('This is over a year away.'),
  msg('For more than {days} days, please contact the office.'),
  msg('The office has yet to answer {number} of your reports.'),
  msg('Your child has no school then.'),
];

/** A form's rules leave out the last period. */
function shapeOf(problem: string): RegExp {
  const shape = problem.replaceAll('.', '\\.').replace(/{(\w+)}/g, '(?<$1>.+?)');
  return new RegExp(`^${shape}?$`);
}

const SHAPES = PROBLEMS.map((text) => ({ text, shape: shapeOf(text) }));

/** The catalogs' message for this English, and its values. */
export function findProblem(english: string): { text: string; values?: Values } | undefined {
  // The error stands beside its field, so it need not repeat the label.
  if (english.endsWith(' is required')) return { text: REQUIRED };
  for (const { text, shape } of SHAPES) {
    const found = shape.exec(english);
    if (found) return { text, values: found.groups };
  }
  return undefined;
}
