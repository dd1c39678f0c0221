// Changes an element's content to some HTML in place, so that focus, scrolling and CSS transitions live on.

export function morph(element, html) {
  const template = document.createElement('template');
  template.innerHTML = html;
  morphChildren(element, template.content);
}

function morphChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, index) => {
    const present = old.childNodes[index];
    if (!present) {
      old.append(node);
    } else if (present.nodeName !== node.nodeName) {
      present.replaceWith(node);
    } else if (!present.isEqualNode(node)) {
      morphNode(present, node);
    }
  });
  while (old.childNodes.length > wanted.length) {
    old.lastChild.remove();
  }
}

function morphNode(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    old.data = fresh.data;
    return;
  }
  old.getAttributeNames().filter(name => !fresh.hasAttribute(name)).forEach(name => old.removeAttribute(name));
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) {
      old.setAttribute(name, value);
    }
  }
  morphChildren(old, fresh);
}
