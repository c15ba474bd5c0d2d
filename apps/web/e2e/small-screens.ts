/** What phones leave for a page beside the browser's own bars, upright and sideways. */
export const smallScreens = [
  { width: 390, height: 720 },
  { width: 375, height: 553 },
  { width: 667, height: 320 },
];
