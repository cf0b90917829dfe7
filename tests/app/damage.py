"""JSON with one part changed, for fuzzing the readers."""

from hypothesis import strategies as st

anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=12)
    | st.sampled_from(["bbb", "daily=x", "2026-02-30", "0001-01-01", "classic", 10**30]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)


@st.composite
def mutated(draw, value):
    if not value or not isinstance(value, (dict, list)) or draw(st.integers(0, 11)) == 11:
        return draw(anything)
    copy = value.copy()
    key = draw(st.sampled_from(sorted(value) if isinstance(value, dict) else range(len(value))))
    if draw(st.integers(0, 7)) == 7:
        del copy[key]
    else:
        copy[key] = draw(mutated(value[key]))
    return copy
