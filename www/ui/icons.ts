/** Outlines on a grid of 20 by 20. */
export const ICONS = {
  play: "M6 4l10 6-10 6z",
  pause: "M6 4h2v12H6zM12 4h2v12h-2z",
  step: "M4 5l8 5-8 5zM15.5 4.5v11",
  reset: "M16 5l-8 5 8 5zM4.5 4.5v11",
  undo: "M7 4L3.5 7.5 7 11M3.5 7.5H12a4.2 4.2 0 0 1 0 8.5H8",
  redo: "M13 4l3.5 3.5L13 11M16.5 7.5H8A4.2 4.2 0 0 0 8 16h4",
  clear: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  random: "M3.5 3.5h13v13h-13zM7 7h.1M13 7h.1M10 10h.1M7 13h.1M13 13h.1",
  download: "M10 3v10M6 9l4 4 4-4M4 16.5h12",
  draw: "M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  erase: "M8 16.5l-4.5-4.5 8-8 5.5 5.5-7 7zM7 8.5l5.5 5.5M8 16.5h8.5",
  pan: "M10 2.5v15M2.5 10h15M8 4.5l2-2 2 2M8 15.5l2 2 2-2M4.5 8l-2 2 2 2M15.5 8l2 2-2 2",
  zoomIn: "M14 8.5a5.5 5.5 0 1 0 0 .1M12.5 12.5L17 17M6.5 8.5h4M8.5 6.5v4",
  zoomOut: "M14 8.5a5.5 5.5 0 1 0 0 .1M12.5 12.5L17 17M6.5 8.5h4",
  fit: "M14 8.5a5.5 5.5 0 1 0 0 .1M12.5 12.5L17 17M6.5 6.5h4v4h-4z",
  fullscreen: "M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4",
  windowed: "M3.5 7.5h4v-4M12.5 3.5v4h4M16.5 12.5h-4v4M7.5 16.5v-4h-4",
  why: "M17.5 10a7.5 7.5 0 1 0 0 .1M7.7 8a2.3 2.3 0 1 1 3.4 2c-.8.5-1.1.9-1.1 1.7M10 14.2h.1",
  forward: "M7.5 4.5L13 10l-5.5 5.5",
  restore: "M4 10a6 6 0 1 0 1.8-4.3L4 7.5M4 3.5v4h4M10 7v3.2l2 1.3",
  back: "M12.5 4.5L7 10l5.5 5.5",
  follow: "M15 10a5 5 0 1 0 0 .1M10 2v4M10 14v4M2 10h4M14 10h4M10 10h.1",
  active: "M2 10h3l2-5 3 10 3-8 2 3h3",
  check: "M4 10.5l4 4 8-9",
  close: "M5 5l10 10M15 5L5 15",
} as const;

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function icon(outline: string): SVGElement {
  return svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: outline }));
}
