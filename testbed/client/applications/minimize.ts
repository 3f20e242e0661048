const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/**
 * Shrinks a frame to its header, or restores it. Only the maximum size is set, so a minimum size in a system's
 * stylesheet wins unless it leaves out these classes. One frame stands in for core's transition.
 */
export async function collapse(frame: HTMLElement, minimized: boolean): Promise<void> {
  const passing = minimized ? "minimizing" : "maximizing";
  frame.classList.remove("minimizing", "minimized", "maximizing");
  frame.classList.add(passing);
  frame.style.maxWidth = minimized ? "200px" : "";
  frame.style.maxHeight = minimized ? "38px" : "";
  await nextFrame();
  if (minimized) frame.classList.replace(passing, "minimized");
  else frame.classList.remove(passing);
}
