// Making marks in the app, as an author does.

export async function answer(app, text) {
  await app.element.getByRole("dialog").getByRole("textbox").fill(text);
  await app.keys("Enter");
}

export async function addMark(app, kind, from, to, text) {
  await app.press("Select");
  await app.drag(from, to);
  await app.press(kind);
  await answer(app, text);
}
