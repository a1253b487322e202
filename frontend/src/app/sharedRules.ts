// Puts in the start script the small rules that both the grid and the demo open with. They would
// otherwise go in the grid's chunk, and the demo's dashboard would have to fetch all of it.
import '@/domain/rubrics/marks';
import '@/domain/standards/scale';
import '@/domain/standards/tags';
