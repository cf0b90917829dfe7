let cells;
const shown = [];

/** Set many cells' attributes in one call: a call from Python for each would cost a frame. */
export function setCells(json) {
  const [attributes, changes] = JSON.parse(json);
  cells ??= document.querySelectorAll("#board [data-cell]");
  for (const [index, values] of changes) {
    attributes.forEach((name, at) => {
      if (values[at] === shown[index]?.[at]) return;
      if (values[at] === null) cells[index].removeAttribute(name);
      else cells[index].setAttribute(name, values[at]);
    });
    shown[index] = values;
  }
}
