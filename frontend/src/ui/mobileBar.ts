// The room that the bar under the thumb takes on a small screen.
export const MOBILE_BAR_SPACE = 'calc(58px + env(safe-area-inset-bottom))';
