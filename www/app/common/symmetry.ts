// The choice of a soup's symmetry.

import type { SoupSymmetry } from "../../engine/types.js";
import { SYMMETRIES } from "../../share/scene.js";
import type { Phrases } from "../../text/language.js";
import { on, type Ui } from "../../ui/ui.js";

export const SYMMETRY = {
  label: ["Symmetry", "Simetría"],
  ofRandom: ["Symmetry of Random", "Simetría de Aleatorio"],
  none: ["None", "Ninguna"],
  C2: ["Half turn (C2)", "Media vuelta (C2)"],
  C4: ["Quarter turn (C4)", "Cuarto de vuelta (C4)"],
  D2: ["One mirror (D2)", "Un espejo (D2)"],
  D4: ["Two mirrors (D4)", "Dos espejos (D4)"],
  D8: ["Mirrors and turns (D8)", "Espejos y giros (D8)"],
  square: ["It needs a square board.", "Necesita un tablero cuadrado."],
} as const satisfies Phrases;

interface Choice {
  label: "label" | "ofRandom";
  size(): { columns: number; rows: number };
  read(): SoupSymmetry | undefined;
  write(symmetry: SoupSymmetry | undefined): void;
}

export function symmetryField(ui: Ui, { label, size, read, write }: Choice): HTMLElement {
  const [id, problemId] = [ui.id(), ui.id()];
  const options = (["none", ...SYMMETRIES] as const).map((value) =>
    ui.h("option", { value }, SYMMETRY[value]),
  );
  const isAmiss = () => (read() === "C4" || read() === "D8") && size().columns !== size().rows;
  const select = ui.h(
    "select",
    { id, "aria-invalid": isAmiss, "aria-describedby": problemId },
    ...options,
  );
  on(select, "change", () => write(SYMMETRIES.find((it) => it === select.value)));
  ui.watch(read, (symmetry) => Object.assign(select, { value: symmetry ?? "none" }));
  return ui.h(
    "div",
    { class: "field wide" },
    ui.h("label", { for: id }, SYMMETRY[label]),
    select,
    ui.h("p", { id: problemId, class: "problem", "aria-live": "polite" }, () =>
      isAmiss() ? SYMMETRY.square : "",
    ),
  );
}
