// A position as a picture, for the share sheet, or else the clipboard, or else a download.

const [COLUMNS, ROWS] = [7, 6];
const [CELL_PX, RIM_PX, FOOT_PX, RADIUS_PX] = [140, 20, 70, 60];

/**
 * The board after `moves`, in the colours that it has on the screen.
 * @param {string} moves
 */
function paint(moves) {
  const canvas = document.createElement("canvas");
  canvas.width = COLUMNS * CELL_PX + 2 * RIM_PX;
  canvas.height = ROWS * CELL_PX + RIM_PX + FOOT_PX;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(document.querySelector(".app") ?? document.body);
  /** @type {(name: string) => string} */
  const colour = (name) => style.getPropertyValue(`--${name}`);
  /** @type {(column: number) => number} */
  const across = (column) => RIM_PX + (column + 0.5) * CELL_PX;
  /** @type {(column: number, row: number, radius: number) => void} */
  const circle = (column, row, radius) => {
    pen.beginPath();
    pen.arc(across(column), RIM_PX + (ROWS - row - 0.5) * CELL_PX, radius, 0, 2 * Math.PI);
  };

  pen.fillStyle = colour("board");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { font: "700 40px system-ui, sans-serif", textAlign: "center", lineWidth: 5, strokeStyle: colour("mark") });
  const played = [...moves].map((digit) => Number(digit) - 1);
  for (let column = 0; column < COLUMNS; column++) {
    const turns = [...played.keys()].filter((turn) => played[turn] === column);
    for (let row = 0; row < ROWS; row++) {
      const turn = turns[row];
      pen.fillStyle = colour(turn === undefined ? "hole" : turn % 2 === 0 ? "black" : "white");
      circle(column, row, RADIUS_PX);
      pen.fill();
      if (turn !== played.length - 1) continue;
      circle(column, row, RADIUS_PX + 7);
      pen.stroke();
    }
    pen.fillStyle = colour("numbers");
    pen.fillText(String(column + 1), across(column), canvas.height - FOOT_PX / 3);
  }
  return canvas;
}

/**
 * Made without waiting, since Safari shares and copies only during the tap.
 * @param {string} moves
 */
function pictureOf(moves) {
  const bytes = Uint8Array.from(atob(paint(moves).toDataURL("image/png").split(",")[1] ?? ""), (byte) => byte.charCodeAt(0));
  return new File([bytes], `four-in-a-row-${moves.replace("-", "start")}.png`, { type: "image/png" });
}

let lastPicture = "";

/** @param {File} picture */
async function copyOrDownload(picture) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]);
    document.dispatchEvent(new CustomEvent("page:report", { detail: { shared: "copied" } }));
  } catch {
    URL.revokeObjectURL(lastPicture);
    lastPicture = URL.createObjectURL(picture);
    Object.assign(document.createElement("a"), { href: lastPicture, download: picture.name }).click();
  }
}

document.addEventListener("app:share-picture", async ({ detail: moves }) => {
  const picture = pictureOf(moves);
  try {
    await navigator.share({ files: [picture] });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copyOrDownload(picture);
  }
});
