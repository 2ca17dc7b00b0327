// Keeps the boards of the article's other language out of the page, since starting them would delay the game.

export function withholdHiddenBoards(): void {
  const page = document.documentElement;
  const isHidden = (node: Node) => node.parentElement?.closest(`article:not([lang=${page.lang}])`);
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
  }).observe(page, { subtree: true, attributeFilter: ["lang"] });
}
