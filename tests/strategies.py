"""Random rounds and marks, for the property tests."""

from hypothesis import strategies as st

from app.domain import marks
from app.domain.kinds import AnswerKey, Items, Judged, Ranked, ShareOfBest, Whole
from app.domain.rounds import Part, Puzzle, Round

# Small and round values, so that ties and coincidences are common.
points = st.sampled_from([1000, 2500, 5000, 10_000, 11_000, 15_000, 100_000])
KEYS = ("4, 2, 5", "030", "RW")
ANSWERS = ("425", "4 2 5", "42, 5", "030", "30", "rw", "r w", "x")


@st.composite
def items(draw):
    count, each = draw(st.sampled_from([1, 3, 8, 12])), draw(points)
    return Items(
        count, each, draw(st.sampled_from([None, (count + 1) * each])), draw(st.sampled_from([0, -2000]))
    )


awards = st.lists(points, min_size=1, max_size=4).map(lambda listed: tuple(sorted(listed, reverse=True)))
kinds = st.one_of(
    st.builds(Whole, points),
    st.builds(Whole, points),
    st.builds(Judged, points),
    st.builds(AnswerKey, points, st.lists(st.sampled_from(KEYS), min_size=1, max_size=2).map(tuple)),
    items(),
    st.builds(
        Ranked,
        awards,
        st.sampled_from(["lowest", "highest"]),
        st.sampled_from(["next", "skip"]),
        st.booleans(),
    ),
    st.builds(ShareOfBest, points, st.sampled_from(["lowest", "highest"])),
)


def rounds(of=kinds, most=6, least=1):
    listed = st.lists(of, min_size=least, max_size=most)
    return listed.map(lambda drawn: Round("Round", tuple(Puzzle("Puzzle", (Part(kind),)) for kind in drawn)))


def marks_for(kind, typed_answers=True):
    plain = [marks.WRONG, marks.BLANK]
    if isinstance(kind, Items):
        return st.sampled_from(plain + [marks.found(n) for n in range(kind.items + 1)])
    if isinstance(kind, ShareOfBest):
        return st.sampled_from(plain + [marks.value(v * 1000) for v in (1, 3, 10, 11)])
    if isinstance(kind, Ranked):
        return st.sampled_from(
            plain + [marks.value(v * 1000) for v in (0, 1, 2, 10, 11)[not kind.allow_zero :]]
        )
    partial = [marks.given(p) for p in (500, 1000, 10_000) if p < kind.maximum]
    answers = [marks.answer(a) for a in ANSWERS] if isinstance(kind, AnswerKey) and typed_answers else []
    return st.sampled_from([kind.full_mark, *plain, *partial, *answers])
