// Sets the cells' attributes in bulk: a call from Python for each would cost a frame.

const looks = [];
const shown = [];
let cells;

/** Takes attributes as JSON. Returns the one character that names them from now on. */
export function defineLook(json) {
  return String.fromCharCode(looks.push(JSON.parse(json)) - 1);
}

/** Takes a look's character for each cell. */
export function setLooks(codes) {
  cells ??= [...document.querySelectorAll("#board [data-cell]")].map((at) => [at, at.dataset.cell]);
  cells.forEach(([cell, name], index) => {
    const look = looks[codes.charCodeAt(index)];
    if (look === shown[index]) return;
    for (const attribute in look) {
      const value = look[attribute];
      if (value === shown[index]?.[attribute]) continue;
      if (value === null) cell.removeAttribute(attribute);
      else cell.setAttribute(attribute, attribute === "aria-label" ? `${name}, ${value}` : value);
    }
    shown[index] = look;
  });
}
