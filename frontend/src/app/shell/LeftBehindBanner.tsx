// Says that a moved student's scores wait to be brought. It names no child: the screen may be
// projected.
import { matchPath, useLocation, useNavigate } from 'react-router-dom';
import { useLeftBehind } from '@/features/classroom/useLeftBehind';
import { plural } from '@/lib/text';
import { Banner } from './Banner';

const WITH_OWN_NOTICES = ['/classes/:id', '/classroom-management'];

export default function LeftBehindBanner() {
  const { pathname } = useLocation();
  // Mounted anew after those screens, so that it reads what was dismissed there.
  return WITH_OWN_NOTICES.some((path) => matchPath(path, pathname)) ? null : <Waiting />;
}

function Waiting() {
  const { waiting, dismiss } = useLeftBehind();
  const navigate = useNavigate();
  const [first] = waiting;
  if (!first) return null;

  const students = new Set(waiting.map(({ student }) => student.id));
  const actions = {
    'Bring Grades': () => void navigate(`/classes/${first.to.id}?bring=${first.id}`),
    Dismiss: () => dismiss(waiting),
  };
  return (
    <Banner severity="warning" actions={actions}>
      {plural(students.size, 'student')} moved between your classes. Their earlier grades do not
      count in the new class until you bring them.
    </Banner>
  );
}
