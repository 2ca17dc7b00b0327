/** Outlines on a grid of 20 by 20, which only the app needs. */
export const APP_ICONS = {
  select:
    "M3.5 6V3.5H6M9 3.5h2M14 3.5h2.5V6M16.5 9v2M16.5 14v2.5H14M11 16.5H9M6 16.5H3.5V14M3.5 11V9",
  cut: "M8 14.5a2.2 2.2 0 1 0 0 .1M16.4 14.5a2.2 2.2 0 1 0 0 .1M7.2 12.7L14 3M12.8 12.7L6 3",
  copy: "M7.5 7.5h9v9h-9zM4 12.5h-.5v-9h9V4",
  paste: "M7 4.5H4.5v12h11v-12H13M7 3h6v3H7z",
  right: "M16 10a6 6 0 1 1-1.8-4.3L16 7.5M16 3.5v4h-4",
  left: "M4 10a6 6 0 1 0 1.8-4.3L4 7.5M4 3.5v4h4",
  across: "M10 3v14M7 6v8l-4-4zM13 6v8l4-4z",
  over: "M3 10h14M6 7h8l-4-4zM6 13h8l-4 4z",
  stamp: "M4 16.5h12M4.5 13.5v-3h4V8a2.5 2.5 0 1 1 3 0v2.5h4v3z",
  open: "M3 15.5v-11h5l1.5 2H17v9z",
  keys: "M2.5 5.5h15v9h-15zM5.5 8.5h.1M8.5 8.5h.1M11.5 8.5h.1M14.5 8.5h.1M7 11.8h6",
  glider: "M9 3.5h2v2H9zM14.5 9h2v2h-2zM3.5 14.5h2v2h-2zM9 14.5h2v2H9zM14.5 14.5h2v2h-2z",
  label: "M3.5 4.5h13v8H10l-3 3.5v-3.5H3.5zM7 8.5h6",
  more: "M4 9.5v1M10 9.5v1M16 9.5v1M3.5 10h1M9.5 10h1M15.5 10h1",
  aim: "M5 5l10 10M15 8v7H8",
  wayBack: "M19 12H5m6-6-6 6 6 6",
  warning: "M10 3.5l7.5 13h-15zM10 8.5v3.5M10 14.3h.1",
  identify: "M3.5 3.5h6.5l7 7-6.5 6.5-7-7zM7 7h.1",
  minus: "M5 10h10",
  plus: "M5 10h10M10 5v10",
} as const;
