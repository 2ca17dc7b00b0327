// A step and a draw of 200² at 4 px a cell with the grid on, against one `fillRect` a cell.
import { race, report, reportSpeed, rounded } from "./report.js";

/** @type {(naive: boolean) => number} */
function timeFrames(naive) {
  const { universe } = life;
  const ours = life.shadowRoot.querySelector("canvas");
  if (life.cellRect(0, 0).width !== 4 || ours.width !== 800) throw new Error("Cells are not 4 px.");
  const canvas = naive ? document.querySelector("canvas") : ours;
  const context = canvas.getContext("2d");
  const drawEachCell = () => {
    const cells = universe.cells();
    context.fillStyle = "#323232";
    context.fillRect(0, 0, 800, 800);
    for (let cell = 0; cell < cells.length; cell++) {
      context.fillStyle = cells[cell] ? "#00c800" : "#c80000";
      context.fillRect((cell % 200) * 4 + 1, Math.floor(cell / 200) * 4 + 1, 3, 3);
    }
  };
  universe.randomize(30, 1);
  const frames = 30;
  const start = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    universe.step();
    if (naive) drawEachCell();
    else life.refresh();
    context.getImageData(0, 0, 1, 1);
  }
  return (performance.now() - start) / frames;
}

export default async function run(/** @type {import("./report.js").Open} */ open) {
  const page = await open(`<canvas width="800" height="800" style="float: right"></canvas>
    <game-of-life columns="200" rows="200" controls="none" style="width: 800px; --life-max-height: none; position: absolute"></game-of-life>`);
  const timed = (naive) => () => page.evaluate(timeFrames, naive);
  const withTrail = (trail) => async () => {
    await page.evaluate((trail) => Object.assign(life, { trail }).ready, trail);
    return timed(false)();
  };
  const [trailing, ours, naive] = await race(8, withTrail(16), withTrail(null), timed(true));
  reportSpeed("Step and draw, 200² at 4 px", ours, naive, 20);
  const times = `${rounded(trailing)} ms against ${rounded(ours)} ms`;
  report("  with trails, against without", trailing / ours, "×", { atMost: 1.5 }, times);
}
