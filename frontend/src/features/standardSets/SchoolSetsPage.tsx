// The school's sets of standards, which administrators keep for every teacher.
import { Library } from './Library';

export default function SchoolSetsPage() {
  return <Library ofSchool />;
}
