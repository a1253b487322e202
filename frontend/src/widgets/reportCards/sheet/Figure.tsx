// One large figure in a box, such as a GPA. It belongs in a list with the class `figures`.
interface FigureProps {
  name: string;
  value: string | number;
  note?: string | false;
}

export function Figure({ name, value, note }: FigureProps) {
  return (
    <div>
      <dt className="small">{name}</dt>
      <dd className="figure">{value}</dd>
      {note && <dd className="small">{note}</dd>}
    </div>
  );
}
