"""The rules again, as slowly and obviously as possible, on dictionaries of (row, column)."""

from hypothesis import strategies as st

from colorlines import Board, Move

PLACES = [(row, column) for row in range(9) for column in range(9)]
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def balls_of(board):
    rows = str(board).split("\n")
    return {(r, c): rows[r][c] for r, c in PLACES if rows[r][c] != "."}


def distances(balls, start):
    found, queue = {start: 0}, [start]
    for r, c in queue:
        for step in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            if step in PLACES and step not in balls and step not in found:
                found[step] = found[r, c] + 1
                queue.append(step)
    del found[start]
    return found


def moves(balls):
    return [
        (source, target) for source in sorted(balls) for target in sorted(distances(balls, source))
    ]


def as_move(source, target):
    return Move(PLACES.index(source), PLACES.index(target))


def run(balls, place, direction):
    length = 1
    for sign in (1, -1):
        r, c = place
        while (
            balls.get((r := r + sign * direction[0], c := c + sign * direction[1])) == balls[place]
        ):
            length += 1
    return length


def longest_run(balls, place):
    return max(run(balls, place, direction) for direction in DIRECTIONS)


def lines(balls):
    return {place for place in balls if longest_run(balls, place) >= 5}


def moved(balls, source, target):
    return {place: c for place, c in balls.items() if place != source} | {target: balls[source]}


def checked(balls):
    gone = lines(balls)
    points = len(gone) + 2 * (len(gone) - 5) if gone else 0
    return {place: colour for place, colour in balls.items() if place not in gone}, points


def smart_move(balls):
    def merit(move):
        after = moved(balls, *move)
        length = longest_run(after, move[1])
        if cleared := lines(after):
            return 2, len(cleared)
        return int(length > longest_run(balls, move[0])), length

    best = max(moves(balls), key=merit, default=None)
    return best and as_move(*best)


@st.composite
def boards(draw):
    """From empty to full, and with few colours as often as many, so that lines are common."""
    colours = draw(st.sampled_from(["R", "RG", "RGB", "ROYGCBP"]))
    density = draw(st.sampled_from([0, 0.05, 0.2, 0.35, 0.5, 0.7, 0.9, 0.97, 1]))
    random = draw(st.randoms(use_true_random=True))
    cells = [random.choice(colours) if random.random() < density else "." for _ in PLACES]
    return Board.from_cells("".join(cells))
