// Typing on a touch screen. bevy_egui opens the keyboard with a hidden field, but reads it only on some phones.

/** The field starts with this in it, since Android does not report a Backspace that removes nothing. */
const PADDING = " ".repeat(200);

/** Passes on each change to the field, so that a word that the keyboard corrects is corrected in the game too. */
export function followTyping(tell) {
  let before = [];
  const listen = (kind, act) =>
    addEventListener(kind, (event) => {
      if (event.target.id !== "egui_text_agent") return;
      event.stopImmediatePropagation();
      act?.(event);
    }, { capture: true });

  listen("focusin", ({ target }) => (before = [...(target.value = PADDING)]));
  listen("input", ({ target }) => {
    const now = [...target.value];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    before.slice(same).forEach(() => tell({ key: "Backspace" }));
    if (now.length > same) tell({ text: now.slice(same).join("") });
    before = now;
  });
  listen("keydown", ({ key, target }) => {
    if (key !== "Enter") return;
    tell({ key });
    target.hidden = true;
    document.querySelector("#table").focus();
  });
  for (const kind of ["keyup", "compositionstart", "compositionupdate", "compositionend"]) listen(kind);
}
