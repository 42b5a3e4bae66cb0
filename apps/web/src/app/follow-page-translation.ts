// A browser's translator puts font elements in place of the text nodes that React holds. React
// would then update text that is no longer shown, and throw when it removes it. So an element
// gets its own nodes back as soon as React changes it, and the browser translates it afresh.

/** What the translator did to one element's children at one time. */
type Pass = MutationRecord[];

const passesOf = new WeakMap<Node, Pass[]>();
const formerParentOf = new WeakMap<Node, Node>();

/** The app itself renders no font element. */
const isShown = (pass: Pass): boolean =>
  pass.some(({ target, addedNodes }) =>
    Array.from(addedNodes).some((node) => node.nodeName === 'FONT' && node.parentNode === target),
  );

function undo({ target, addedNodes, removedNodes, previousSibling }: MutationRecord): void {
  for (const node of addedNodes) (node as ChildNode).remove();
  if (previousSibling?.parentNode === target) (previousSibling as ChildNode).after(...removedNodes);
  else (target as Element).prepend(...removedNodes);
}

function untranslate(parent: Node | undefined): void {
  const passes = parent && passesOf.get(parent);
  if (!passes) return;
  passesOf.delete(parent);
  passes.filter(isShown).flat().reverse().forEach(undo);
}

function watchTranslator(): void {
  const replacedTexts = new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (!target.parentNode) untranslate(formerParentOf.get(target));
    }
  });

  function remember(pass: Pass, parent: Node): void {
    if (!isShown(pass)) return;
    passesOf.set(parent, [...(passesOf.get(parent) ?? []).filter(isShown), pass]);
    for (const node of pass.flatMap(({ removedNodes }) => Array.from(removedNodes))) {
      formerParentOf.set(node, parent);
      replacedTexts.observe(node, { characterData: true });
    }
  }

  new MutationObserver((changes) => {
    const byParent = new Map<Node, Pass>();
    for (const change of changes) {
      const pass = byParent.get(change.target);
      if (pass) pass.push(change);
      else byParent.set(change.target, [change]);
    }
    byParent.forEach(remember);
  }).observe(document.body, { childList: true, subtree: true });
}

/** Keeps every text true, and React running, on a page that the browser translates. */
export function followPageTranslation(): void {
  watchTranslator();
  // eslint-disable-next-line @typescript-eslint/unbound-method -- Each is called on its own node
  const { insertBefore, removeChild } = Node.prototype;
  Node.prototype.insertBefore = function <T extends Node>(node: T, next: Node | null): T {
    untranslate(this);
    insertBefore.call(this, node, next);
    return node;
  };
  Node.prototype.removeChild = function <T extends Node>(child: T): T {
    untranslate(this);
    removeChild.call(this, child);
    return child;
  };
}
