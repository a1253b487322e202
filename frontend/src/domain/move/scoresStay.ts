// What whoever ends an enrollment is told about the student's scores.
export const SCORES_STAY =
  'Scores stay in the class that a student leaves, and do not count in a new one. A teacher who has both classes is asked to bring them over. Between two teachers’ classes with one title, the office has earlier terms counted when it issues the final grade.';
