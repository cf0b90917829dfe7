let cells;

/** Set many cells' attributes in one call: a call from Python for each would cost a frame. */
export function setCells(json) {
  const [attributes, changes] = JSON.parse(json);
  cells ??= document.querySelectorAll("#board [data-cell]");
  for (const [index, values] of changes) {
    const cell = cells[index];
    attributes.forEach((name, at) => {
      if (values[at] === null) cell.removeAttribute(name);
      else if (values[at] !== cell.getAttribute(name)) cell.setAttribute(name, values[at]);
    });
  }
}
