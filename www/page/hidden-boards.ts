// Keeps each of the article's boards out of the page until it can be seen. Two in three are in the
// other language or in a folded challenge, and starting them would delay the game.

export function withholdHiddenBoards(): void {
  const page = document.documentElement;
  const isHidden = (node: Node) =>
    node.parentElement?.closest(`article:not([lang=${page.lang}]), details:not([open])`);
  const withheld = new Map<Comment, Element>();
  for (const board of document.querySelectorAll("article game-of-life")) {
    if (!isHidden(board)) continue;
    const place = new Comment();
    board.replaceWith(place);
    withheld.set(place, board);
  }
  new MutationObserver(() => {
    for (const [place, board] of withheld) {
      if (isHidden(place)) continue;
      board.setAttribute("theme", page.dataset.theme ?? "auto");
      place.replaceWith(board);
      withheld.delete(place);
    }
  }).observe(page, { subtree: true, attributeFilter: ["lang", "open"] });
}
