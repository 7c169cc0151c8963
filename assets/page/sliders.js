// The slider over a review's graph.

/**
 * On iOS a slider moves only by its thumb, which here cannot be seen. So a finger sets it anywhere.
 * @param {PointerEvent} event
 */
function followFinger({ target: input, pointerType, clientX, type, movementX, movementY }) {
  if (pointerType === "mouse" || !(input instanceof HTMLInputElement && input.type === "range")) return;
  // A finger that moves up or down is about to scroll.
  if (type === "pointermove" && Math.abs(movementY) > Math.abs(movementX)) return;
  const [{ left, width }, style] = [input.getBoundingClientRect(), getComputedStyle(input)];
  const thumb = parseFloat(style.getPropertyValue("--thumb"));
  const share = (clientX - left - thumb / 2) / (width - thumb);
  const [least, most, before] = [Number(input.min), Number(input.max), input.value];
  input.valueAsNumber = least + (style.direction === "rtl" ? 1 - share : share) * (most - least);
  if (input.value !== before) input.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("pointermove", followFinger);
document.addEventListener("pointerup", followFinger);
