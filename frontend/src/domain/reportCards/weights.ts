// The honors weight: what the weighted GPA adds to a passing grade's points.
export const USUAL_WEIGHTS = [
  { weight: 0, name: 'None' },
  { weight: 0.5, name: 'Honors (+0.5)' },
  { weight: 1, name: 'AP/IB (+1)' },
];

export function weightName(weight: number): string {
  return USUAL_WEIGHTS.find((usual) => usual.weight === weight)?.name ?? `+${weight}`;
}
