"""Widgets whose values live in the visitor, so that they survive page and language changes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import streamlit as st

from lsa_app.state.visitor import Visitor, visitor
from lsa_core.support.messages import Message, _

T = TypeVar("T")
Sections = dict[str, tuple[str, Callable[[Visitor], None]]]


def bound(key: str, value: object, store: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments that make a widget show `value`, and hand each change to `store`."""
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: store(st.session_state[key])}


def viewed(name: str, value: object) -> dict[str, Any]:
    """`bound` for a display control, kept in `Visitor.view`."""
    return bound(f"view-{name}", value, lambda new: show(**{name: new}))


def show(**values: object) -> None:
    visitor().view.update(values)


def current(name: str, default: T) -> T:
    """A display value. It may come from a link, so one of the wrong type counts as unset."""
    value = visitor().view.get(name)
    return value if type(value) is type(default) else default


def options_of(labels: Mapping[Any, Message | str]) -> dict[str, Any]:
    texts = {value: str(label) for value, label in labels.items()}
    return {"options": list(texts), "format_func": texts.__getitem__}


def choice(
    name: str, label: str, labels: Mapping[T, Message | str], default: T | None = None, **more: Any
) -> T:
    """A row of buttons. The labels are Markdown, so never a user's text."""
    fallback = next(iter(labels)) if default is None else default
    value = found if (found := current(name, fallback)) in labels else fallback
    st.segmented_control(label, **options_of(labels), **viewed(name, value), required=True, **more)
    return value


def switch(name: str, label: str, default: bool = False, **more: Any) -> bool:
    return st.toggle(label, **viewed(name, current(name, default)), **more)


def amount(name: str, label: str, low: int, high: int, default: int, **more: Any) -> int:
    """A slider, left out where there is nothing to choose."""
    if high <= low:
        return high
    value = min(max(current(name, default), low), high)
    return st.slider(label, low, high, **viewed(name, value), **more)


def typed(name: str, label: str, default: str = "", **more: Any) -> str:
    return st.text_input(label, **viewed(name, current(name, default)), **more) or ""


def tabs(name: str, sections: Mapping[str, tuple[str, T]]) -> T:
    """Tabs from (label, content) pairs. Returns the open one's content; no other is computed."""
    labels = {key: label for key, (label, _content) in sections.items()}
    with st.container(key=f"tabs-{name}"):
        return sections[choice(f"tab-{name}", _("Section"), labels, label_visibility="collapsed")][
            1
        ]


def fold(name: str, label: str, default: bool = False, **more: Any) -> Any:
    """An expander whose `.open` tells whether its contents need computing."""
    return st.expander(label, **viewed(f"open-{name}", current(f"open-{name}", default)), **more)


def formula(*parts: str, latex: Sequence[str] = ()) -> None:
    """The method, folded away beneath a page's subject."""
    with st.expander(_("How it is computed"), icon=":material/functions:"):
        for line in latex:
            st.latex(line)
        st.markdown("\n\n".join(parts))


def pager(name: str, total: int, size: int, of: object = None) -> int:
    """Step through `total` items. Returns the first to show; another `of` starts anew."""
    key, about = f"offset-{name}", repr(of)
    first = current(key, 0) if current(f"{key}-of", "") == about else 0
    first = min(max(first, 0), max(total - 1, 0) // size * size)
    if total > size:
        with st.container(horizontal=True, vertical_alignment="center"):
            for label, goal in ((_("Previous"), first - size), (_("Next"), first + size)):
                st.button(
                    label,
                    key=f"{key}-{goal > first}",
                    disabled=not 0 <= goal < total,
                    on_click=show,
                    kwargs={key: goal, f"{key}-of": about},
                    size="small",
                )
            last = min(first + size, total)
            st.caption(
                _("{first:,}–{last:,} of {total:,}", first=first + 1, last=last, total=total)
            )
    return first
