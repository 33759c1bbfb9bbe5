"""Tell a visitor's choices from values that her browser has not yet replaced.

Each message from the browser carries the values of all widgets, and Streamlit takes any that
differs from the server's for a choice. But when the server has just changed a widget (another text
brings other settings, say), the browser may still send the value from before. So each run ends with
its number in a hidden widget, and the number that comes back says what the browser has seen.
"""

import streamlit as st

_SEEN, _RECORD = "last-run-seen", "widget-values"  # in the session state


class WidgetValues:
    def __init__(self) -> None:
        self._run = 1
        self._forgot_in = 0  # which run
        self._present: dict[str, object] = {}  # by the widget's key
        self._replaced: list[tuple[int, str, object]] = []  # in which run, the key, the old value

    def show(self, key: str, value: object) -> None:
        if key in self._present and self._present[key] != value:
            self._replaced.append((self._run, key, self._present[key]))
        self._present[key] = st.session_state[key] = value

    def is_choice(self, key: str, value: object) -> bool:
        """For a widget's callback. A choice becomes the widget's present value."""
        seen = st.session_state.get(_SEEN, self._run)
        late = [old for run, name, old in self._replaced if name == key and run > seen]
        if seen < self._forgot_in or value in (self._present[key], *late):
            return False
        self._present[key] = value
        return True

    def forget(self) -> None:
        """With no old values to go by, nothing is a choice until the browser has seen this run."""
        self._present, self._replaced, self._forgot_in = {}, [], self._run + 1

    def start_run(self) -> None:
        seen = st.session_state.get(_SEEN, 0)
        self._replaced = [entry for entry in self._replaced if entry[0] > seen]
        self._run += 1

    def end_run(self) -> None:
        st.session_state[_SEEN] = self._run
        st.number_input(_SEEN, step=1, key=_SEEN)  # static/page.css hides it


def widget_values() -> WidgetValues:
    if _RECORD not in st.session_state:
        st.session_state[_RECORD] = WidgetValues()
    return st.session_state[_RECORD]
