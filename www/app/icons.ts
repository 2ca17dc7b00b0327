/** Outlines on a grid of 20 by 20, which only the app needs. */
export const APP_ICONS = {
  minus: "M5 10h10",
  plus: "M5 10h10M10 5v10",
} as const;
