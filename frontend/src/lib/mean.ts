// The mean of plain numbers. Grades are exact, and have their own in domain/grading.
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
