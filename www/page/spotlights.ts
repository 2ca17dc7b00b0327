// In each of the article's figures of a rule, dims all but the neighbourhood that it is about.
import type { GameOfLifeElement } from "../element/core/element.js";

export function addSpotlights(): void {
  for (const figure of document.querySelectorAll<HTMLElement>("[data-spotlight]")) {
    const board = figure.querySelector("game-of-life") as GameOfLifeElement;
    const [x = 0, y = 0] = figure.dataset.spotlight?.split(" ").map(Number) ?? [];
    const light = figure.appendChild(Object.assign(document.createElement("i"), { hidden: true }));
    const aim = () => {
      const { universe } = board;
      light.hidden = !universe || !board.offsetWidth;
      if (!universe || light.hidden) return;
      const [origin, first, cell] = [
        figure.getBoundingClientRect(),
        board.cellRect(0, 0),
        board.cellRect(x, y),
      ];
      // Once the reader has zoomed in, it would reach past the board.
      light.hidden =
        universe.columns * cell.width > board.offsetWidth ||
        first.x < origin.x ||
        first.y < origin.y;
      const lengths = {
        left: first.x - origin.x,
        top: first.y - origin.y,
        width: universe.columns * cell.width,
        height: universe.rows * cell.height,
        "--cell": cell.width,
        "--x": cell.x - first.x,
        "--y": cell.y - first.y,
      };
      // The veil must not lie over the button that restores the board.
      const restore = board.shadowRoot?.querySelector("[part~=restore]")?.getBoundingClientRect();
      const hole =
        restore &&
        `M${restore.x - first.x} ${restore.y - first.y}h${restore.width}v${restore.height}h${-restore.width}z`;
      light.style.clipPath = hole
        ? `path(evenodd, "M0 0H${lengths.width}V${lengths.height}H0z${hole}")`
        : "";
      for (const [name, pixels] of Object.entries(lengths))
        light.style.setProperty(name, `${pixels}px`);
    };
    // A zoom moves the cells with no event, but always under a wheel, a finger or a key.
    for (const type of ["life-change", "wheel", "pointermove", "pointerup", "keydown"])
      board.addEventListener(type, () => requestAnimationFrame(aim), {
        capture: true,
        passive: true,
      });
    // It has no `ready` until the element is defined.
    new ResizeObserver(() => Promise.resolve(board.ready).then(aim)).observe(board);
  }
}
