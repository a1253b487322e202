// The Redux state: who is signed in, the confirmed records, and the outbox laid over them.
import {
  combineSlices,
  createAction,
  createSelector,
  createSlice,
  original,
  type PayloadAction,
  type Reducer,
} from '@reduxjs/toolkit';
import { emptyRecords } from '@/domain/records/kinds';
import type { Records, Schemas } from '@/domain/records/records';
import { replay, type TimedEdits } from '@/domain/records/replay';
import { today } from '@/lib/dates';
import { DEFAULT_APPEARANCE, type Appearance } from '@/ui/theme/appearance';
import { applyPull } from './applyPull';
import type { OutboxView } from './Exchange';
import { serverApi } from './serverApi';

/** Clears the user's data from the store while the next page loads. */
export const emptied = createAction('emptied');

export interface Confirmed {
  records: Records;
  /**
   * Changes when the server restores a backup. Null until a pull or the cache fills the records.
   */
  epoch: string | null;
  /** How far `records` have come. Null makes the next pull bring everything. */
  cursor: string | null;
}

export const confirmedSlice = createSlice({
  name: 'confirmed',
  initialState: (): Confirmed => ({ records: emptyRecords(), epoch: null, cursor: null }),
  reducers: {
    pulled(state, { payload }: PayloadAction<Schemas['Pulled']>) {
      state.records = applyPull(original(state.records), payload);
      state.epoch = payload.epoch;
      state.cursor = payload.cursor;
    },
    restored: (_, { payload }: PayloadAction<Confirmed>) => payload,
    /** For the demo, which has no server to confirm anything. */
    editedLocally(state, { payload }: PayloadAction<TimedEdits>) {
      state.records = replay(original(state.records), [payload]);
      state.epoch ??= 'local';
    },
    /** For the demo too. */
    replacedLocally(state, { payload }: PayloadAction<Records>) {
      state.records = payload;
    },
  },
});

export const outboxSlice = createSlice({
  name: 'outbox',
  initialState: (): OutboxView => ({
    batches: [],
    waiting: 0,
    rejections: [],
    replacements: [],
    isOverflowing: false,
  }),
  reducers: {
    changed(state, { payload }: PayloadAction<OutboxView>) {
      // Keep the same array when a list has not changed, so that an idle sync renders nothing.
      const before = original(state);
      if (!isSameList(before.batches, payload.batches)) state.batches = payload.batches;
      if (!isSameList(before.rejections, payload.rejections)) state.rejections = payload.rejections;
      if (!isSameList(before.replacements, payload.replacements)) {
        state.replacements = payload.replacements;
      }
      state.waiting = payload.waiting;
      state.isOverflowing = payload.isOverflowing;
    },
  },
});

function isSameList(a: readonly object[], b: readonly object[]): boolean {
  return a.length === b.length && a.every((item, place) => item === b[place]);
}

export interface Connection {
  /** `closed` means that the page has been emptied, and the next one is loading. */
  signIn: 'none' | 'active' | 'closed';
  isReachable: boolean;
  /** The server reports changes as they happen, so polling can be slow. */
  isLive: boolean;
  /** The browser could not store her records, so a page that opens offline would have none. */
  lacksOfflineCopy: boolean;
  /** Her language could not be fetched, so the page is in English. */
  lacksLanguage?: boolean;
  /** The server answers, but has no room for her edits. */
  isDiskFull: boolean;
  /** Whether a copy from before the server was restored waits to be downloaded. */
  hasRecoveryCopy: boolean;
}

const SLOW_POLL_MS = 120_000;

/** How often to ask for something that the server's events report. The slow poll is a safety net. */
export function pollInterval({ connection }: State, withoutEventsMs: number): number {
  return connection.isLive ? SLOW_POLL_MS : withoutEventsMs;
}

export const connectionSlice = createSlice({
  name: 'connection',
  initialState: (): Connection => ({
    signIn: 'none',
    isReachable: true,
    isLive: false,
    lacksOfflineCopy: false,
    isDiskFull: false,
    hasRecoveryCopy: false,
  }),
  reducers: {
    changed(state, { payload }: PayloadAction<Partial<Connection>>) {
      Object.assign(state, payload);
    },
  },
});

export const userSlice = createSlice({
  name: 'user',
  initialState: null as Schemas['User'] | null,
  reducers: {
    changed: (_, { payload }: PayloadAction<Schemas['User']>) => payload,
  },
});

export const appearanceSlice = createSlice({
  name: 'appearance',
  initialState: DEFAULT_APPEARANCE,
  reducers: {
    changed(state, { payload }: PayloadAction<Partial<Appearance>>) {
      Object.assign(state, payload);
    },
  },
});

export const daySlice = createSlice({
  name: 'day',
  initialState: today,
  reducers: {
    turned: (_, { payload }: PayloadAction<string>) => payload,
  },
});

const slices = combineSlices(
  confirmedSlice,
  outboxSlice,
  connectionSlice,
  userSlice,
  appearanceSlice,
  daySlice,
  serverApi,
);

export type State = ReturnType<typeof slices>;

export const rootReducer: Reducer<State> = (state, action) => {
  if (!state || !emptied.match(action)) return slices(state, action);
  const confirmed = confirmedSlice.getInitialState();
  return { ...state, confirmed, outbox: outboxSlice.getInitialState(), user: null };
};

const selectReplayed = createSelector(
  [(state: State) => state.confirmed.records, (state: State) => state.outbox.batches],
  replay,
);

/**
 * The records that screens show. This is a new object each day, so that memoized selectors run
 * again. Some depend on the date: a Missing mark counts only once the student's extra time ends.
 */
export const selectRecords = createSelector(
  [selectReplayed, (state: State) => state.appearance.nameOrder, (state: State) => state.day],
  (records, nameOrder): Records => ({ ...records, nameOrder }),
);
