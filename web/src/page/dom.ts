/** Makes an element. Children that are strings stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(caption: string, action: () => void, style = ""): HTMLButtonElement {
  const made = element("button", { type: "button", class: style }, caption);
  made.addEventListener("click", action);
  return made;
}
