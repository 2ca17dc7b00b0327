/** Outlines on a grid of 20 by 20. */
export const ICONS = {
  play: "M6 4l10 6-10 6z",
  pause: "M6 4h2v12H6zM12 4h2v12h-2z",
  step: "M4 5l8 5-8 5zM15.5 4.5v11",
  clear: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  random: "M3.5 3.5h13v13h-13zM7 7h.1M13 7h.1M10 10h.1M7 13h.1M13 13h.1",
  download: "M10 3v10M6 9l4 4 4-4M4 16.5h12",
  close: "M5 5l10 10M15 5L5 15",
} as const;

export function icon(outline: string): SVGElement {
  const create = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = create("svg");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(create("path")).setAttribute("d", outline);
  return svg;
}
